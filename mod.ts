/**
 * capture as a library: the timeout table, the installer, the history's readers, and the budget
 * runner, which any hook can use on its own.
 *
 * @module
 */

export { MOMENTS, PROVIDERS, TIMEOUTS } from "./hooks/timeouts.ts";
export { grantedMs } from "./hooks/providers/library.ts";
export type { Moment, Provider, TimeoutRow } from "./hooks/timeouts.ts";

export { install, uninstall } from "./hooks/install/library.ts";
export { Refusal } from "./hooks/install/refusal.ts";
export type * from "./hooks/install/reports.ts";
export type { Scope } from "./hooks/bundles.ts";
export type { Runtime } from "./hooks/platform/runtime.ts";

export { brief, listEpisodes, readEpisode, search, why } from "./hooks/recall/library.ts";
export type { BriefOptions, ListOptions, SearchOptions } from "./hooks/recall/library.ts";
export { BadQuestion } from "./hooks/recall/bad_question.ts";
export type { BriefingView } from "./hooks/briefing/view.ts";
export type { Certainty, Origin, SearchHit } from "./hooks/recall/views.ts";
export type { EpisodeDetail, EpisodeSummary } from "./hooks/episode/views.ts";
export type { Checkpoint, Continuation, StoredTurn } from "./hooks/episode/records.ts";

export { Budget } from "./hooks/budget/library.ts";
export type {
  BudgetOptions,
  Failure,
  FailureKind,
  Step,
  StepReport,
} from "./hooks/budget/budget.ts";
export type { Deadline } from "./hooks/budget/deadline.ts";
