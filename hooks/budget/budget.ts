import { uptimeMs } from "../platform/uptime.ts";
import { errorMessage } from "../support/errors.ts";
import { Deadline, DeadlinePassed } from "./deadline.ts";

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
export class StepFailure extends Error {
  readonly code: string;

  constructor(code: string, detail: string) {
    super(detail);
    this.code = code;
  }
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

const BASE_RESERVE_MS = 150;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function failuresOf(reports: readonly StepReport[]): Failure[] {
  return reports.flatMap(({ step, status, detail = "", code }) =>
    status === "done" ? [] : [{ step, kind: status, detail, ...(code && { code }) }]
  );
}

/**
 * Runs optional steps inside a limited time. A step never throws: it gives its value or, by its
 * deadline, `undefined` and a typed failure. Synchronous work must call `deadline.check()` to be
 * stopped. Steps may overlap. library.ts has the version that checks its arguments.
 */
export class Budget {
  readonly totalMs: number;
  readonly reserveMs: number;
  /** One report for each step, in the order in which they began. */
  readonly reports: StepReport[] = [];
  readonly #running = new Set<(detail: string) => void>();
  readonly #startUptimeMs: number;
  #terminatedBy: string | undefined;

  constructor({ totalMs, startedAt, reserveMs }: BudgetOptions) {
    this.totalMs = totalMs;
    this.#startUptimeMs = startedAt === undefined ? 0 : uptimeMs() - (Date.now() - startedAt);
    // A machine that was slow to start the runtime will be slow to sync and exit.
    this.reserveMs = reserveMs ?? Math.round(BASE_RESERVE_MS + this.elapsedMs / 2);
  }

  /** Makes a budget whose time begins now, and not with the process. */
  static fromNow(totalMs: number): Budget {
    return new Budget({ totalMs, startedAt: Date.now() });
  }

  /** The time since the budget began. */
  get elapsedMs(): number {
    return uptimeMs() - this.#startUptimeMs;
  }

  /** The time left for steps. */
  get remainingMs(): number {
    return Math.max(0, this.totalMs - this.reserveMs - this.elapsedMs);
  }

  get failures(): Failure[] {
    return failuresOf(this.reports);
  }

  /** Stops the running steps at once, and starts no more. */
  terminate(detail: string): void {
    this.#terminatedBy = detail;
    for (const stop of this.#running) stop(detail);
  }

  run<T>(step: Step, work: (deadline: Deadline) => T | Promise<T>): Promise<T | undefined> {
    const { name, costMs = 0, share = 1, limitMs = LONGEST_TIMER_MS } = step;
    const startMs = Math.round(this.elapsedMs);
    const allowedMs = Math.floor(Math.min(this.remainingMs * share, limitMs));
    const report: StepReport = { step: name, startMs, ms: 0, status: "terminated" };
    this.reports.push(report);

    if (this.#terminatedBy !== undefined) {
      report.detail = this.#terminatedBy;
      return Promise.resolve(undefined);
    }
    if (allowedMs === 0 || allowedMs < costMs) {
      report.status = "budget_skipped";
      report.detail = `needs ${costMs} ms, had ${allowedMs} ms of a ${this.totalMs} ms budget`;
      return Promise.resolve(undefined);
    }

    return new Promise((resolve) => {
      const deadline = new Deadline(this.#startUptimeMs + startMs + allowedMs);
      const finish = (status: StepReport["status"], detail?: string, value?: T) => {
        if (!this.#running.delete(terminate)) return;
        deadline.stop();
        Object.assign(report, { status, detail, ms: Math.round(this.elapsedMs) - startMs });
        resolve(value);
      };
      const terminate = (detail: string) => finish("terminated", detail);
      const expire = () => finish("budget_exceeded", `stopped at its ${allowedMs} ms deadline`);
      const fail = (error: unknown) => {
        if (error instanceof DeadlinePassed) return expire();
        if (error instanceof StepFailure && this.#running.has(terminate)) report.code = error.code;
        finish("failed", errorMessage(error));
      };
      this.#running.add(terminate);
      try {
        const result = work(deadline);
        // The first timer of a process is slow to set up, so finished work sets none.
        if (!isThenable(result)) return finish("done", undefined, result);
        const timer = setTimeout(expire, deadline.remainingMs);
        deadline.onStop(() => clearTimeout(timer));
        result.then((value) => finish("done", undefined, value), fail);
      } catch (error) {
        fail(error);
      }
    });
  }
}

function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === "function";
}
