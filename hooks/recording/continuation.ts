import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Episode } from "../episode/episode.ts";
import type { Continuation, RecordOf } from "../episode/records.ts";
import type { Activity } from "../providers/activity.ts";
import type { Transcript } from "../providers/transcripts.ts";
import { storedExcerpt, storedOutput } from "../redaction/stored_text.ts";
import type { Store, Workspace } from "../store/mod.ts";
import { promptsAreOff } from "../support/environment.ts";
import { type Clock, isoTime, now } from "../support/time.ts";
import { MAX_FILES } from "./checkpoint.ts";
import { carriesOn, isPleasantry, isSmallTalk, saysSomething } from "./prompt_kinds.ts";

const MAX_LATEST_PROMPTS = 3;
const MAX_FAILED_COMMANDS = 5;
const MAX_TASKS = 30;

/** Puts together what the journal and the transcript recorded. It never looks at git itself. */
export function deriveContinuation(
  { store, env, clock }: Workspace,
  episode: Episode,
  { activity, status, truncated }: Transcript,
): RecordOf<"continuation"> {
  const textOff = episode.textOff || promptsAreOff(env);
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
    at: now(clock),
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
    lastActiveAt: lastActiveAt(episode, activity, clock),
    continues: continuedEpisode(store, episode, prompts),
  };
}

/** Gives the time of the last prompt or answer. A window may stay open, idle, long after that. */
function lastActiveAt(episode: Episode, { lastAnswerAt }: Activity, clock: Clock): string {
  const askedAt = episode.prompts.at(-1)?.at ?? episode.opened.at;
  const answeredMs = Date.parse(lastAnswerAt ?? "");
  return answeredMs > Date.parse(askedAt) && answeredMs <= clock() ? isoTime(answeredMs) : askedAt;
}

/** Links to the episode that began this work. A copy of its words would survive `forget`. */
function continuedEpisode(store: Store, episode: Episode, prompts: string[]): string | null {
  const briefedOn = episode.briefings.find(({ from }) => from !== episode.id)?.from;
  const id = episode.opened.previous ?? (carriesOn(prompts) ? briefedOn : undefined);
  const earlier: Continuation | undefined = store.read(id, { skipPrompts: true })?.continuation;
  return earlier?.continues ?? id ?? null;
}

/** Makes a path relative to the top of the working tree, if the file is inside it. */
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
