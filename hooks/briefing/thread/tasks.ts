// Follows tasks through a thread. One stays open until a later episode finishes or replaces it.

import type { EpisodeWithContinuation } from "../../episode/episode.ts";
import type { Task } from "../../episode/records.ts";
import { speaksOfRest } from "../../digest/prose/cues.ts";
import { stemsOf } from "../../digest/prose/stems.ts";
import { shortHash } from "../../support/hash.ts";
import { type Clock, DAY_MS, msSince } from "../../support/time.ts";
import { recallOf } from "./members.ts";

/** If the work went on, a task has probably been done or dropped after this long. */
const STALE_AFTER_MS = 14 * DAY_MS;
/** A text names a task if it has this share of the task's words. */
const ENOUGH_SHARED = 0.6;
const LONGEST_ORDER = 200;

export interface ThreadTask extends Task {
  /** Names the task in later records, which must hold none of its words. */
  key: string;
  episode: string;
  at: string;
  isOpen: boolean;
}

/** Lists the tasks that `episodes`, the latest first, left open at their own ends. */
export function tasksOf(episodes: EpisodeWithContinuation[], clock: Clock): ThreadTask[] {
  const closed = new Set(episodes.flatMap((episode) => recallOf(episode)?.closedTasks ?? []));
  return episodes.flatMap((episode, index) => {
    const { id, continuation: { tasks, lastActiveAt: at } } = episode;
    const later = episodes.slice(0, index);
    const isStale = later.length > 0 && msSince(at, clock) > STALE_AFTER_MS;
    // A resumed session's own list is the earlier one, brought up to date.
    const isResumed = later.some(({ opened, continuation }) =>
      opened.session === episode.opened.session && continuation.transcript.status === "read"
    );
    return tasks.map((task) => {
      const key = shortHash(id, task.text).slice(0, 10);
      const isOver = isStale || isResumed || closed.has(key) ||
        later.some((other) => takesOver(other, task));
      return { ...task, key, episode: id, at, isOpen: !isOver };
    });
  });
}

/** Whether an episode has the task in a list of its own, or changed files and reports it. */
export function takesOver({ continuation }: EpisodeWithContinuation, task: Task): boolean {
  const { tasks, finishedTasks = [], commits, fileCount, highlights = [] } = continuation;
  const stems = stemsOf(task.text);
  const names = (text: string) => {
    const other = stemsOf(text);
    const shared = stems.filter((stem) => other.includes(stem));
    // "Step 2" is not "Step 1", however much else they share.
    const hasNumbers = stems.every((stem) => !/^\d/.test(stem) || shared.includes(stem));
    return text === task.text ||
      (shared.length > 0 && shared.length >= stems.length * ENOUGH_SHARED && hasNumbers);
  };
  if ([...tasks.map(({ text }) => text), ...finishedTasks].some(names)) return true;
  if (commits.some(({ subject }) => names(subject))) return true;
  if (fileCount === 0) return false;

  const naming = highlights.filter(({ text }) => names(text));
  const reports = naming.filter(({ part }) => part === "answer" || part === "earlier");
  if (reports.length > 0) return !speaksOfRest(reports.at(-1)?.text ?? "");
  // An order that was carried out is no highlight.
  const requests = [
    continuation.title,
    ...continuation.latestPrompts.map((text) => text.slice(0, LONGEST_ORDER)),
  ];
  return continuation.lastOutcome === "answered" &&
    (requests.some((text) => names(text ?? "")) || naming.some(({ part }) => part === "said"));
}
