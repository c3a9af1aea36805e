// Derives what an episode leaves for the next from its journal and transcript. It never runs git.

import type { Deadline } from "../../budget/deadline.ts";
import type { Episode } from "../../episode/episode.ts";
import type { RecordOf } from "../../episode/records.ts";
import { isClientsOwnFile } from "../../providers/own_files.ts";
import type { Transcript, Turn } from "../../providers/transcript/turns.ts";
import { storedExcerpt, storedOutput } from "../../redaction/stored_text.ts";
import { settingsOf, type Store, type Workspace } from "../../store/mod.ts";
import { keepEnds } from "../../support/text.ts";
import { type Clock, isoTime, now } from "../../support/time.ts";
import { MAX_FILES } from "../checkpoint.ts";
import { isCheck, standingFailures } from "./checks/failures.ts";
import { mayWrite } from "./checks/kinds.ts";
import { type Changes, deedsOf, ownShare, parallelTo } from "./credit.ts";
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
import { finishedTasks, openTasks } from "./tasks.ts";
import { chooseTitle } from "./prose/title.ts";

const MAX_LATEST_PROMPTS = 3;
const MAX_FAILED_COMMANDS = 5;
const MAX_TASKS = 30;
const NO_CHANGES: Changes = { files: [], fileCount: 0, commits: [], commitCount: 0 };

/**
 * Gives the two records in the order in which they are appended. With a `deadline`, it also reads the
 * transcripts of parallel sessions, to tell their changes from the episode's own.
 */
export function deriveContinuation(
  { store, env, clock }: Workspace,
  episode: Episode,
  transcript: Transcript,
  deadline?: Deadline,
): [RecordOf<"turns">, RecordOf<"continuation">] {
  const at = now(clock);
  const textOff = episode.textOff || settingsOf({ store, env }).prompts === "off";
  const read = transcript.turns.filter(({ isEarlier }) => !isEarlier);
  const allOwn = withJournalPrompts(episode, read.map(redactedTurn), transcript);
  const turns = boundedTurns(allOwn);
  // A resume leaves the tasks and failures of the session's earlier episodes standing.
  const earlier = transcript.turns.filter(({ isEarlier }) => isEarlier);
  const conversation = [...earlier, ...allOwn];

  const projectFiles = projectFileLister(episode);
  const deeds = allOwn.flatMap((turn) => turn.deeds);
  const parallel = deadline && transcript.status === "read" ? parallelTo(store, episode) : [];
  const seen = episode.checkpoints.at(-1) ?? NO_CHANGES;
  const othersDeeds = deadline && seen.fileCount + seen.commitCount > 0
    ? deedsOf(store, parallel, episode, deadline)
    : [];
  const changes = changesOf(
    othersDeeds.length > 0 ? ownShare(episode, seen, deeds, othersDeeds) : seen,
    projectFiles(deeds),
  );
  // The transcript stands in when the hooks were installed in mid-session.
  const prompts = episode.prompts.length > 0
    ? episode.prompts.map(({ text }) => text)
    : requestsIn(allOwn);
  const changedNothing = changes.fileCount === 0 && changes.commitCount === 0 &&
    !episode.checkpoints.at(-1)?.missingFiles.length && !allOwn.some(hasEdits);
  const last = lastTurnOf(turns) ?? lastTurnOf(earlier.slice(-3).map(redactedTurn));
  const leftAPlan = last?.outcome === "answered" &&
    (turns.some(({ plan }) => plan) || openTasks(allOwn).length > 0);
  const isOneOff = prompts.length === 1 && (episode.headless || transcript.headless) &&
    !earlier.some(hasEdits) && !leftAPlan;
  const isMinor = changedNothing &&
    (isOneOff || prompts.every(deeds.length > 0 ? isPleasantry : isSmallTalk));
  const failures = standingFailures(conversation);
  const onlyLooked = deeds.every((deed) =>
    deed.kind === "run" && !mayWrite(deed.command) &&
    (parallel.length > 0 || !isCheck(deed.command))
  );
  const isAside = changedNothing && onlyLooked && (prompts.length === 1 || parallel.length > 0) &&
    last?.outcome === "answered" && !leftAPlan && !episode.opened.previous;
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
    isAside: (isAside && failures.length === 0) || undefined,
    lastOutcome: last?.outcome ?? null,
    planApproved: turns.findLast(({ plan }) => plan)?.plan?.approved,
    pullRequests: [...new Set(turns.flatMap(pullRequestsOf))].slice(-5),
    failedCommands: failures.slice(-MAX_FAILED_COMMANDS).map((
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
    finishedTasks: finishedTasks(turns).slice(-MAX_TASKS).map((text) => storedExcerpt(text, 150)),
    summary: summary ? storedExcerpt(summary, 4000) : null,
    highlights: highlightsOf(turns, last),
  };
}

/** Joins the files that the model's tools edited with what git saw change. */
function changesOf(
  { files: changed, fileCount, commits, commitCount }: Changes,
  edited: string[],
): Changes {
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
  return store.read(id, { conversation: "none" })?.continuation?.continues ?? id ?? null;
}
