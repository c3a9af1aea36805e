import { Deadline } from "./deadline.js";
/** Why a step did not happen. */
export type FailureKind = "budget_skipped" | "budget_exceeded" | "terminated" | "failed";
/** Work that did not happen, and why. */
export interface Failure {
    step: string;
    kind: FailureKind;
    /** The cause, in words for a person. */
    detail: string;
    /** The cause, for a program, if the step named one. */
    code?: string;
}
/** A step throws this to fail with a `code`. */
export declare class StepFailure extends Error {
    readonly code: string;
    constructor(code: string, detail: string);
}
/** An optional piece of work. */
export interface Step {
    name: string;
    /** The step is skipped unless it can have this long. Default 0. */
    costMs?: number;
    /** The part of the remaining time that it may use, from 0 to 1. Default 1. */
    share?: number;
    /** The longest that it may run, however much time remains. */
    limitMs?: number;
}
/** What became of a step. `startMs` counts from the start of the budget. */
export interface StepReport {
    step: string;
    startMs: number;
    ms: number;
    status: "done" | FailureKind;
    detail?: string;
    code?: string;
}
export interface BudgetOptions {
    /** All the time that there is, counted from `startedAt`. */
    totalMs: number;
    /**
     * When the time began to run, as `Date.now()` gives it. The default is the start of the process,
     * since that is when a client starts timing a hook. A long-lived process passes its own.
     */
    startedAt?: number;
    /** Time kept back for what must follow the steps. By default it grows with a slow start. */
    reserveMs?: number;
}
export declare function failuresOf(reports: readonly StepReport[]): Failure[];
/**
 * Runs optional steps inside a limited time. A step never throws: it gives its value or, by its
 * deadline, `undefined` and a typed failure. Synchronous work must call `deadline.check()` to be
 * stopped. Steps may overlap. library.ts has the version that checks its arguments.
 */
export declare class Budget {
    #private;
    readonly totalMs: number;
    readonly reserveMs: number;
    /** One report for each step, in the order in which they began. */
    readonly reports: StepReport[];
    constructor({ totalMs, startedAt, reserveMs }: BudgetOptions);
    /** Makes a budget whose time begins now, and not with the process. */
    static fromNow(totalMs: number): Budget;
    /** The time since the budget began. */
    get elapsedMs(): number;
    /** The time left for steps. */
    get remainingMs(): number;
    get failures(): Failure[];
    /** Stops the running steps at once, and starts no more. */
    terminate(detail: string): void;
    run<T>(step: Step, work: (deadline: Deadline) => T | Promise<T>): Promise<T | undefined>;
}
