import { Budget as UncheckedBudget, type BudgetOptions, type Step } from "./budget.js";
import type { Deadline } from "./deadline.js";
/**
 * Runs optional steps inside a limited time. A step never throws: it gives its value or, by its
 * deadline, `undefined` and a typed failure. Synchronous work must call `deadline.check()` to be
 * stopped. Steps may overlap. Only an argument of the wrong type throws, with a `TypeError`.
 *
 * ```ts
 * const budget = new Budget({ totalMs: 1500 });
 * process.on("SIGTERM", () => budget.terminate("SIGTERM"));
 * await budget.run({ name: "upload", costMs: 200 }, ({ signal }) => upload({ signal }));
 * console.log(budget.failures);
 * ```
 */
export declare class Budget extends UncheckedBudget {
    constructor(options: BudgetOptions);
    /** Makes a budget whose time begins now, and not with the process. */
    static fromNow(totalMs: number): Budget;
    /** Stops the running steps at once, and starts no more. */
    terminate(detail: string): void;
    run<T>(step: Step, work: (deadline: Deadline) => T | Promise<T>): Promise<T | undefined>;
}
