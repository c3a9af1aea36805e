// Derives what an episode leaves for the next from its journal and transcript. It never runs git.

import type { Episode } from "../../episode/episode.ts";
import type { RecordOf } from "../../episode/records.ts";
import { isClientsOwnFile } from "../../providers/own_files.ts";
import type { Transcript, Turn } from "../../providers/transcript/turns.ts";
import { storedExcerpt, storedOutput } from "../../redaction/stored_text.ts";
import type { Store, Workspace } from "../../store/mod.ts";
import { promptsAreOff } from "../../support/environment.ts";
import { keepEnds } from "../../support/text.ts";
import { type Clock, isoTime, now } from "../../support/time.ts";
import { MAX_FILES } from "../checkpoint.ts";
import { standingFailures } from "./checks/failures.ts";
import { highlightsOf } from "./prose/highlights.ts";
import { withJournalPrompts } from "./journal_turns.ts";
import { projectFileLister } from "./project_files.ts";
import { carriesOn, isPleasantry, isSmallTalk, saysSomething } from "./prose/prompt_kinds.ts";
import {
  boundedTurns,
  pullRequestsOf,
  redactedTurn,
  storedCommand,
  storedTurns,
} from "./stored_turns.ts";
import { hasEdits } from "./steps.ts";
import { openTasks } from "./tasks.ts";
import { chooseTitle } from "./prose/title.ts";

const MAX_LATEST_PROMPTS = 3;
const MAX_FAILED_COMMANDS = 5;
const MAX_TASKS = 30;

/** Gives the two records in the order in which they are appended. */
export function deriveContinuation(
  { store, env, clock }: Workspace,
  episode: Episode,
  transcript: Transcript,
): [RecordOf<"turns">, RecordOf<"continuation">] {
  const at = now(clock);
  const textOff = episode.textOff || promptsAreOff(env);
  const read = transcript.turns.filter(({ isEarlier }) => !isEarlier);
  const allOwn = withJournalPrompts(episode, read.map(redactedTurn), transcript);
  const turns = boundedTurns(allOwn);
  // A resume leaves the tasks and failures of the session's earlier episodes standing.
  const earlier = transcript.turns.filter(({ isEarlier }) => isEarlier);
  const conversation = [...earlier, ...allOwn];

  const projectFiles = projectFileLister(episode);
  const changes = changesOf(episode, projectFiles(allOwn.flatMap(({ deeds }) => deeds)));
  // The transcript stands in when the hooks were installed in mid-session.
  const prompts = episode.prompts.length > 0
    ? episode.prompts.map(({ text }) => text)
    : requestsIn(allOwn);
  const changedNothing = changes.fileCount === 0 && changes.commitCount === 0 &&
    !episode.checkpoints.at(-1)?.missingFiles.length && !allOwn.some(hasEdits);
  const hasActed = allOwn.some(({ deeds }) => deeds.length > 0);
  const isOneOff = prompts.length === 1 && (episode.headless || transcript.headless) &&
    !earlier.some(hasEdits);
  const isMinor = changedNothing &&
    (isOneOff || prompts.every(hasActed ? isPleasantry : isSmallTalk));
  const last = lastTurnOf(turns) ?? lastTurnOf(earlier.slice(-3).map(redactedTurn));
  const { status, truncated, model, tokens } = transcript;

  return [{
    type: "turns",
    at,
    turns: storedTurns(turns, { fallbackAt: episode.opened.at, textOff, projectFiles }),
  }, {
    type: "continuation",
    at,
    ...(textOff
      ? proseOf([], [], undefined)
      : proseOf(turns, conversation, last, transcript.title)),
    ...changes,
    lastOutcome: last?.outcome ?? null,
    planApproved: turns.findLast(({ plan }) => plan)?.plan?.approved,
    pullRequests: [...new Set(turns.flatMap(pullRequestsOf))].slice(-5),
    failedCommands: standingFailures(conversation).slice(-MAX_FAILED_COMMANDS).map((
      { run, laterEdits },
    ) => ({
      command: storedCommand(run.command, 500),
      exitCode: run.exitCode ?? -1,
      output: storedOutput(run.output, 800),
      editedSince: projectFiles(laterEdits).length > 0 || undefined,
    })),
    model: model ? storedExcerpt(model, 80) : null,
    tokens: tokens ?? null,
    transcript: { status, truncated },
    weight: prompts.length === 0 ? "none" : isMinor ? "minor" : "work",
    lastActiveAt: lastActiveAt(episode, read, clock),
    continues: continuedEpisode(store, episode, prompts),
  }];
}

/** Gives the parts of a continuation that hold prose, all of which `prompts off` keeps out. */
function proseOf(turns: Turn[], conversation: Turn[], last: Turn | undefined, title?: string) {
  const prompts = requestsIn(turns);
  const [goal = prompts[0], ...followUps] = prompts.filter(saysSomething);
  const summary = conversation.findLast((turn) => turn.summary)?.summary;
  const answer = last?.outcome === "answered" ? last.answer ?? last.plan?.text : undefined;
  return {
    title: chooseTitle(turns, title && storedExcerpt(title, 1000)) ?? null,
    goal: goal ? keepEnds(goal, 2000) : null,
    latestPrompts: followUps
      .filter((text, index) => text !== (followUps[index + 1] ?? goal))
      .slice(-MAX_LATEST_PROMPTS)
      .map((text) => keepEnds(text, 1000)),
    lastAnswer: answer ? keepEnds(answer, 3000) : null,
    tasks: openTasks(conversation).slice(0, MAX_TASKS).map(({ text, status }) => ({
      text: storedExcerpt(text, 300),
      status,
    })),
    summary: summary ? storedExcerpt(summary, 4000) : null,
    highlights: highlightsOf(turns, last),
  };
}

/** Joins the files that the model's tools edited with what git saw change. */
function changesOf({ checkpoints }: Episode, edited: string[]) {
  const { files: changed = [], fileCount = 0, commits = [], commitCount = 0 } =
    checkpoints.at(-1) ??
      {};
  const seenByGit = changed.filter((path) => !isClientsOwnFile(path));
  const files = [...new Set([...edited, ...seenByGit])];
  return {
    files: files.slice(0, MAX_FILES),
    fileCount: Math.max(files.length, fileCount - (changed.length - seenByGit.length)),
    commits,
    commitCount,
  };
}

function requestsIn(turns: Turn[]): string[] {
  return turns.flatMap(({ said }) => said)
    .filter(({ kind }) => kind === "request" || kind === "interjection")
    .map(({ text }) => text);
}

/** Finds the turn with which the work stopped. Closing thanks and empty turns do not count. */
function lastTurnOf(turns: Turn[]): Turn | undefined {
  return turns.findLast(({ said, deeds, answer, remark, plan }) =>
    deeds.length > 0 ||
    (said.length > 0 ? !said.every(({ text }) => isPleasantry(text)) : answer ?? remark ?? plan)
  ) ?? turns.findLast(({ answer }) => answer);
}

/** Gives the time of the last prompt or answer. A window may stay open, idle, long after that. */
function lastActiveAt(episode: Episode, turns: Turn[], clock: Clock): string {
  const askedAt = episode.prompts.at(-1)?.at ?? episode.opened.at;
  const answeredMs = Date.parse(turns.findLast(({ lastAt }) => lastAt)?.lastAt ?? "");
  return answeredMs > Date.parse(askedAt) && answeredMs <= clock() ? isoTime(answeredMs) : askedAt;
}

/** Links to the episode that began this work. A copy of its words would survive `forget`. */
function continuedEpisode(store: Store, episode: Episode, prompts: string[]): string | null {
  const briefedOn = episode.briefings.find(({ from }) => from !== episode.id)?.from;
  const id = episode.opened.previous ?? (carriesOn(prompts) ? briefedOn : undefined);
  return store.read(id, { skipConversation: true })?.continuation?.continues ?? id ?? null;
}
