/**
 * capture as a library: the timeout table, the installer, the episode reader, and the budget
 * runner, which any hook can use on its own.
 *
 * @module
 */
export { grantedMs, MOMENTS, PROVIDERS, TIMEOUTS } from "./hooks/timeouts.js";
export type { Moment, Provider, TimeoutRow } from "./hooks/timeouts.js";
export { install, uninstall } from "./hooks/install/library.js";
export { Refusal } from "./hooks/install/refusal.js";
export type * from "./hooks/install/reports.js";
export type { Scope } from "./hooks/bundles.js";
export type { Runtime } from "./hooks/platform/runtime.js";
export { listEpisodes, readEpisode } from "./hooks/recall/library.js";
export type { ListOptions } from "./hooks/recall/library.js";
export type { EpisodeDetail, EpisodeSummary } from "./hooks/episode/views.js";
export type { Checkpoint, Continuation, StoredTurn } from "./hooks/episode/records.js";
export { Budget } from "./hooks/budget/budget.js";
export type { BudgetOptions, Failure, FailureKind, Step, StepReport, } from "./hooks/budget/budget.js";
export type { Deadline } from "./hooks/budget/deadline.js";
