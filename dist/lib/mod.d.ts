/**
 * capture as a library: the timeout table, the installer, the history's readers, and the budget
 * runner, which any hook can use on its own.
 *
 * @module
 */
export { MOMENTS, PROVIDERS, TIMEOUTS } from "./hooks/timeouts.js";
export { grantedMs } from "./hooks/providers/library.js";
export type { Moment, Provider, TimeoutRow } from "./hooks/timeouts.js";
export { install, uninstall } from "./hooks/install/library.js";
export { Refusal } from "./hooks/install/refusal.js";
export type * from "./hooks/install/reports.js";
export type { Scope } from "./hooks/bundles.js";
export type { Runtime } from "./hooks/platform/runtime.js";
export { brief, listEpisodes, readEpisode, search, why } from "./hooks/recall/library.js";
export type { BriefOptions, ListOptions, SearchOptions } from "./hooks/recall/library.js";
export { BadQuestion } from "./hooks/recall/bad_question.js";
export type { BriefingView } from "./hooks/briefing/view.js";
export type { Certainty, Origin, SearchHit } from "./hooks/recall/views.js";
export type { EpisodeDetail, EpisodeSummary } from "./hooks/episode/views.js";
export type { Checkpoint, Continuation, StoredTurn } from "./hooks/episode/records.js";
export { Budget } from "./hooks/budget/library.js";
export type { BudgetOptions, Failure, FailureKind, Step, StepReport, } from "./hooks/budget/budget.js";
export type { Deadline } from "./hooks/budget/deadline.js";
