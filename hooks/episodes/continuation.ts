import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Deadline } from "../budget/deadline.ts";
import { Activity } from "../providers/activity.ts";
import {
  readTranscript,
  type Transcript,
  type TranscriptSource,
} from "../providers/transcripts.ts";
import { promptsAreOff } from "../support/environment.ts";
import { isoTime, now } from "../support/time.ts";
import { isProvider } from "../timeouts.ts";
import { MAX_FILES } from "./checkpoint.ts";
import type { Episode } from "./episode.ts";
import { carriesOn, isPleasantry, isSmallTalk, saysSomething } from "./prompt_kinds.ts";
import type { Continuation, RecordOf } from "./records.ts";
import type { Store } from "./store.ts";
import { storedExcerpt, storedOutput } from "./stored_text.ts";
import { withheldBefore } from "./withheld.ts";

const MAX_LATEST_PROMPTS = 3;
const MAX_FAILED_COMMANDS = 5;
const MAX_TASKS = 30;

export const NO_TRANSCRIPT: Transcript = {
  activity: new Activity(),
  status: "missing",
  truncated: false,
};

export function transcriptSource(store: Store, episode: Episode): TranscriptSource | undefined {
  const { provider, transcriptOffset: offset = 0, at: startedAt } = episode.opened;
  if (!isProvider(provider)) return undefined;
  const earliest = withheldBefore(store, episode);
  return { provider, path: episode.transcript, offset, earliest, startedAt };
}

/** The episode's transcript as it is now. */
export function currentTranscript(store: Store, episode: Episode, deadline: Deadline): Transcript {
  const source = transcriptSource(store, episode);
  return source ? readTranscript(source, deadline) : NO_TRANSCRIPT;
}

/** Puts together what the journal and the transcript recorded. It never looks at git itself. */
export function deriveContinuation(
  store: Store,
  episode: Episode,
  { activity, status, truncated }: Transcript,
): RecordOf<"continuation"> {
  const textOff = episode.textOff || promptsAreOff();
  const prose = (text: string | undefined, length: number) =>
    textOff || !text ? null : storedExcerpt(text, length);

  // The transcript stands in when the hooks were installed in mid-session.
  const prompts = episode.prompts.length > 0
    ? episode.prompts.map(({ text }) => text)
    : activity.prompts;
  const requests = prompts.filter(saysSomething);
  const [goal = prompts[0], ...followUps] = requests;

  const checkpoint = episode.checkpoints.at(-1);
  const seenByGit = checkpoint?.files ?? [];
  const edited = [...activity.edits].slice(-MAX_FILES).reverse();
  const files = [...new Set([...edited.map((path) => projectPath(episode, path)), ...seenByGit])];
  const fileCount = Math.max(files.length, checkpoint?.fileCount ?? 0, activity.edits.size);
  const changedNothing = fileCount === 0 && !checkpoint?.commitCount &&
    !checkpoint?.missingFiles.length;
  const headless = episode.headless || activity.headless;
  const onlyTalked = prompts.every(activity.acted ? isPleasantry : isSmallTalk);
  const isMinor = changedNothing && ((prompts.length === 1 && headless) || onlyTalked);

  return {
    type: "continuation",
    at: now(),
    goal: prose(goal, 2000),
    latestPrompts: followUps
      .filter((text, index) => text !== (followUps[index + 1] ?? goal))
      .slice(-MAX_LATEST_PROMPTS)
      .flatMap((text) => prose(text, 1000) ?? []),
    lastAnswer: prose(activity.answer, 3000),
    files: files.slice(0, MAX_FILES),
    fileCount,
    commits: checkpoint?.commits ?? [],
    commitCount: checkpoint?.commitCount ?? 0,
    failedCommands: [...activity.failedCommands.values()].slice(-MAX_FAILED_COMMANDS).map((
      run,
    ) => ({
      command: storedExcerpt(run.command, 500),
      exitCode: run.exitCode,
      output: storedOutput(run.output, 800),
    })),
    tasks: activity.unfinishedTasks.slice(0, MAX_TASKS).map(({ text, status }) => ({
      text: storedExcerpt(text, 300),
      status,
    })),
    summary: prose(activity.summary, 4000),
    model: activity.model ? storedExcerpt(activity.model, 80) : null,
    tokens: activity.tokens ?? null,
    transcript: { status, truncated },
    weight: prompts.length === 0 ? "none" : isMinor ? "minor" : "work",
    lastActiveAt: lastActiveAt(episode, activity),
    continues: continuedEpisode(store, episode, prompts),
  };
}

/** A window that stood idle until it was closed does not hold the newest work. */
function lastActiveAt(episode: Episode, { lastAnswerAt }: Activity): string {
  const askedAt = episode.prompts.at(-1)?.at ?? episode.opened.at;
  const answeredMs = Date.parse(lastAnswerAt ?? "");
  return answeredMs > Date.parse(askedAt) && answeredMs <= Date.now()
    ? isoTime(answeredMs)
    : askedAt;
}

/** A link and not a copy, so that forgetting an episode removes its words everywhere. */
function continuedEpisode(store: Store, episode: Episode, prompts: string[]): string | null {
  const briefedOn = episode.briefings.find(({ from }) => from !== episode.id)?.from;
  const id = episode.opened.previous ?? (carriesOn(prompts) ? briefedOn : undefined);
  const earlier: Continuation | undefined = store.read(id, { skipPrompts: true })?.continuation;
  return earlier?.continues ?? id ?? null;
}

/** From the top of the working tree, for a file inside it. */
function projectPath({ worktree = sep, cwd = worktree }: Episode, path: string): string {
  const inside = (absolute: string) =>
    absolute.startsWith(worktree + sep) ? absolute.slice(worktree.length + 1) : undefined;
  const absolute = resolve(cwd, path);
  return storedExcerpt(inside(absolute) ?? inside(throughLinks(absolute)) ?? absolute, 1000);
}

function throughLinks(path: string): string {
  try {
    return join(realpathSync.native(dirname(path)), basename(path));
  } catch {
    return path;
  }
}
