// What the page holds. gather.ts makes it, and the code in browser/ shows it.

import type { Finding } from "../doctor/finding.ts";
import type { HookStats } from "../doctor/stats.ts";
import type { Commit, FailedCommand, StoredTurn, Task } from "../episode/records.ts";
import type { EpisodeSummary, NoteView } from "../episode/views.ts";

export interface PageData {
  /** The name of the project's folder. */
  project: string;
  writtenAt: string;
  /** The options that chose the episodes, as they were typed. */
  filters: string[];
  /** Older episodes pass the filters too, and were left out. */
  isCut: boolean;
  /** The names that people know the providers by. */
  clients: Record<string, string>;
  /** Both lists have the latest first. */
  threads: PageThread[];
  episodes: PageEpisode[];
  hooks: HookStats[];
  findings: Finding[];
}

export interface PageThread {
  key: string;
  name: string;
  /** The branch that it was made from. */
  parent: string | null;
}

export interface PageEpisode extends EpisodeSummary {
  /** The key of its thread. */
  thread: string;
  resumeCommand: string | null;
  turns: StoredTurn[];
  /** The turns between the first and the latest ones were not stored. */
  hasGap: boolean;
  notes: NoteView[];
  files: string[];
  fileCount: number;
  commits: Commit[];
  pullRequests: string[];
  tasks: Task[];
  failedChecks: FailedCommand[];
  /** It is null if there would be none, and absent if it was not worked out. */
  briefing?: string | null;
  /** The slowest run of each of its hooks. */
  hookTimes: Pick<HookStats, "event" | "worstMs" | "budgetMs">[];
}
