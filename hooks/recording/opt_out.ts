// Marks the spans of a session in which recording or prompts were off. The client's transcript has
// them all the same, and `import` or a later hook would otherwise read them from there.

import type { Episode } from "../episode/episode.ts";
import { firstEpisodeId } from "../episode/ids.ts";
import type { RecordOf } from "../episode/records.ts";
import { withheldBy } from "../episode/withholding/marks.ts";
import { spansOf } from "../episode/withholding/spans.ts";
import { justAfter } from "../providers/transcript/entry_time.ts";
import {
  addMarks,
  addStoresMarks,
  addUsersMarks,
  latestEpisode,
  marksOf,
  pausedAt,
  settingsOf,
  type Workspace,
} from "../store/mod.ts";
import { hooksAreDisabled } from "../support/environment.ts";
import { EARLIEST, later, now } from "../support/time.ts";
import type { HookRun } from "./hook_run.ts";

type Out = RecordOf<"opted">["out"];
type OptingHook = Pick<HookRun, "store" | "env" | "clock" | "event" | "moment" | "beganAt">;

const STRICTEST_LAST: Out[] = ["nothing", "prompts", "recording"];

/** Marks any change in what the person has opted out of, and gives what that is now. */
export function followOptOut(hook: OptingHook, onError: (error: unknown) => void): Out {
  const out = optedOut(hook);
  try {
    markChange(hook, out);
  } catch (error) {
    onError(error);
  }
  return out;
}

function markChange(hook: OptingHook, out: Out): void {
  const { moment, event, beganAt, clock } = hook;
  const beginsTurn = moment === "start" || moment === "prompt";
  if (out === "nothing" && !beginsTurn) return;

  const key = firstEpisodeId(event);
  const last = marksOf(hook, key).filter((mark) => mark.type === "opted").findLast(({ until }) =>
    !until
  );
  const was = last?.out ?? "nothing";
  // An end may have been overtaken by a resume that has opted in.
  if (moment === "end" && last?.out === "nothing") return;
  const marks: RecordOf<"opted">[] = [];
  const mark = (out: Out, since: string) =>
    marks.push({ type: "opted", at: now(clock), out, since });
  if (STRICTEST_LAST.indexOf(out) > STRICTEST_LAST.indexOf(was)) {
    mark(out, earliestOptOut(hook, last));
  } else if (
    beginsTurn && out !== was && !staysTextOff(hook, out)
  ) {
    mark(out, beganAt);
  }
  if (moment === "end") mark("nothing", now(clock));
  if (marks.length > 0) keep(hook, key, marks, out);
}

function optedOut(hook: OptingHook): Out {
  // This holds even if the settings cannot be read.
  if (hooksAreDisabled(hook.env)) return "recording";
  const { recording, prompts } = settingsOf(hook);
  return recording === "off" ? "recording" : prompts === "off" ? "prompts" : "nothing";
}

/** Any hook may be the first to see an opt-out. It then holds from when it was last known not to. */
function earliestOptOut(hook: OptingHook, last: RecordOf<"opted"> | undefined): string {
  const { store, env, event, moment, beganAt } = hook;
  if (moment === "start" && event.occasion === "resume") return beganAt;
  const seenAt = latestEpisode(store, event, { conversation: "prompts" })?.lastSeenAt;
  const since = [
    seenAt && justAfter(seenAt),
    last?.since,
    hooksAreDisabled(env) ? undefined : pausedAt(store),
  ].reduce<string>(later, EARLIEST);
  return since < beganAt ? since : beganAt;
}

/** Another scope's hook may have turned prompts off, with a variable that this one lacks. */
function staysTextOff({ store, event }: OptingHook, out: Out): boolean {
  const latest = out === "nothing"
    ? latestEpisode(store, event, { conversation: "none" })
    : undefined;
  return !!latest?.textOff && !latest.ended && event.occasion !== "resume";
}

/** While recording is off, the project is left alone unless the user's home cannot be written. */
function keep(hook: OptingHook, key: string, marks: RecordOf<"opted">[], out: Out): void {
  try {
    addUsersMarks(hook, key, marks);
    if (out === "recording") return;
  } catch {
    // The store's copy has to do.
  }
  addStoresMarks(hook.store, key, marks);
}

/** Marks an episode that was stored with prompts off, though no hook of this release saw that. */
export function markTextless(workspace: Workspace, episode: Episode): void {
  const [key, at] = [firstEpisodeId(episode.opened), now(workspace.clock)];
  const { textless } = withheldBy(marksOf(workspace, key));
  // A hook's own mark says more exactly from when.
  const marks = spansOf(episode, [], at)
    .filter(({ from, until }) =>
      from < until && !textless.some((each) => each.from < until && from < each.until)
    )
    .map(({ from: since, until }) =>
      ({ type: "opted", at, out: "prompts", since, until }) as const
    );
  addMarks(workspace, key, marks, false);
}
