import { Deadline } from "../budget/deadline.ts";
import { clientIsAlive } from "../episodes/client.ts";
import {
  CHECKPOINT_STEP,
  CONTINUATION_STEP,
  endFailures,
  isBeingSealed,
  leftItsTree,
} from "../episodes/end_steps.ts";
import { type Episode, shortId } from "../episodes/episode.ts";
import { episodesOf, take } from "../episodes/history.ts";
import type { Sealed } from "../episodes/records.ts";
import { unsettledEpisodes } from "../episodes/recovery.ts";
import { endedAt, transcriptFailures } from "../episodes/views.ts";
import { CONFIG_FORMATS } from "../providers/config_formats.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { count, oneLine } from "../support/text.ts";
import { ago, duration } from "../support/time.ts";
import { type Provider, PROVIDERS, TIMEOUTS } from "../timeouts.ts";
import { editCommand, type Finding, type Patient } from "./finding.ts";
import type { Surveyed } from "./survey.ts";

const RECENT_ENDS = 10;
/** One or two sessions without a result are a crash; this many in a row are a pattern. */
const STOPPED_AFTER = 3;

/** What the recorded episodes say about the hooks. */
export async function historyFindings(patient: Patient, configs: Surveyed[]): Promise<Finding[]> {
  const byProvider = PROVIDERS.flatMap((provider) => {
    const ours = configs.find(({ site, hasOurs }) => hasOurs && site.provider === provider);
    if (!ours) return [];
    const recent = take(episodesOf(patient.store, { provider }), 5 * RECENT_ENDS);
    if (recent.length === 0) return [neverFired(patient, provider)];
    const closed = recent
      .filter((episode) => episode.ended && !isBeingSealed(episode))
      .sort((a, b) => Date.parse(endedAt(b) ?? "") - Date.parse(endedAt(a) ?? ""));
    return [
      ...writerStopped(patient, provider, closed),
      ...stepsSkipped(patient, ours, closed),
      ...unrecognisedTranscript(patient, provider, closed),
    ];
  });
  return [...await unclosedEpisodes(patient), ...byProvider];
}

async function unclosedEpisodes({ store, command }: Patient): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const episode of unsettledEpisodes(store)) {
    if (episode.ended || await clientIsAlive(episode, new Deadline(Infinity))) continue;
    findings.push({
      code: "unclosed_episode",
      severity: "warning",
      message: `Episode ${shortId(episode.id)}, last heard from ${
        ago(episode.lastSeenAt)
      }, is open and its client is gone.`,
      fix: command("doctor --fix"),
    });
  }
  return findings;
}

function neverFired({ command }: Patient, provider: Provider): Finding {
  return {
    code: "never_fired",
    severity: "warning",
    message: `${
      PROTOCOLS[provider].title
    }'s hooks are configured, but have never been seen firing here.`,
    fix: `${command("log")}  # after you ${CONFIG_FORMATS[provider].trustStep}, and run a session`,
  };
}

function writerStopped({ command }: Patient, provider: Provider, closed: Episode[]): Finding[] {
  // A window that was opened and killed had nothing to write.
  const latest = closed
    .filter(({ ended, prompts }) => ended?.outcome === "ended" || prompts.length > 0)
    .slice(0, STOPPED_AFTER);
  if (latest.length < STOPPED_AFTER) return [];
  const lacksCheckpoint = (episode: Episode) =>
    episode.head !== undefined && episode.checkpoints.length === 0 && !leftItsTree(episode);
  const lacksContinuation = (episode: Episode) =>
    episode.ended?.outcome === "interrupted" ||
    endFailures(episode).some(({ step }) => step === CONTINUATION_STEP.name);
  const lacking = [
    ...(latest.every(lacksCheckpoint) ? ["checkpoint"] : []),
    ...(latest.every(lacksContinuation) ? ["continuation"] : []),
  ];
  if (lacking.length === 0) return [];
  const [failure] = latest.flatMap(endFailures);
  const cause = failure
    ? `${failure.kind}: ${oneLine(failure.detail)}`
    : "the end hook did not run";
  return [{
    code: "writer_stopped",
    severity: "error",
    message: `The last ${STOPPED_AFTER} ${PROTOCOLS[provider].title} sessions ended with no ${
      lacking.join(" and no ")
    } (${cause}).`,
    fix: `${
      command(`show ${shortId(latest[0]?.id ?? "")}`)
    }  # remove the cause; the next healthy end clears this`,
  }];
}

function stepsSkipped(patient: Patient, { site }: Surveyed, closed: Episode[]): Finding[] {
  const ends = closed.filter(({ ended }) => ended?.outcome === "ended").slice(0, RECENT_ENDS);
  const ranOut = (episode: Episode) => endFailures(episode).some(({ kind }) => kind !== "failed");
  const [latest] = ends;
  if (!latest?.ended || !ranOut(latest)) return [];
  const { budgetMs } = latest.ended;
  const enoughMs = enoughFor(latest.sealed, budgetMs);
  const { provider, format, configPath } = site;
  const setBy = latest.sealed?.budgetSetBy ?? "";
  const show = patient.command(`show ${shortId(latest.id)}`);
  const timeout = Math.max(enoughMs, TIMEOUTS[provider].end.timeoutMs) / format.timeoutUnitMs;
  return [{
    code: "steps_skipped",
    severity: "warning",
    message:
      `${ends.filter(ranOut).length} of the last ${
        count(ends.length, `${PROTOCOLS[provider].title} end`)
      } ran out of time, ` +
      `the latest in a budget of ${duration(budgetMs)}. A timeout of about ${
        duration(enoughMs)
      } would have been enough.`,
    fix: /^[A-Z_]+$/.test(setBy)
      ? `unset ${setBy}`
      : setBy === "configuration"
      ? editCommand(configPath, undefined, `give the end hook "${format.timeoutKey}": ${timeout}`)
      : `${show}  # the budget cannot be raised; see which step was slow`,
  }];
}

/** An estimate: a step that was cut short is taken to need as long again. */
function enoughFor(sealed: Sealed | undefined, budgetMs: number): number {
  const stepMs = Math.max(CHECKPOINT_STEP.costMs, ...sealed?.steps.map(({ ms }) => 2 * ms) ?? []);
  const neededMs = sealed
    ? (sealed.steps[0]?.startMs ?? 0) + sealed.reserveMs + stepMs / CHECKPOINT_STEP.share
    : 2 * budgetMs;
  return Math.ceil(Math.max(neededMs, budgetMs + 1) / 1000) * 1000;
}

function unrecognisedTranscript(
  { command }: Patient,
  provider: Provider,
  closed: Episode[],
): Finding[] {
  const latest = closed.find(({ prompts, continuation }) => prompts.length > 0 && continuation);
  if (!latest || transcriptFailures(latest).length === 0) return [];
  return [{
    code: "transcript_unrecognised",
    severity: "warning",
    message: `No line of ${
      PROTOCOLS[provider].title
    }'s last transcript was recognised, so briefings lack its answers, tasks and commands.`,
    fix: `${command("doctor --fix")}  # from a newer release of capture`,
  }];
}
