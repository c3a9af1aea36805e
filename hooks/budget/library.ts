// The library's Budget. It checks its arguments here, so that the hooks' bundles carry no checks.

import {
  A_NUMBER,
  A_STRING,
  checkObject,
  checkValue,
  MILLISECONDS,
  type Rule,
} from "../support/argument_checks.ts";
import { Budget as UncheckedBudget, type BudgetOptions, type Step } from "./budget.ts";
import type { Deadline } from "./deadline.ts";

const A_TIME: Rule = ["a time as Date.now() gives it", Number.isFinite];
const A_FUNCTION: Rule = ["a function", (value) => typeof value === "function"];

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
export class Budget extends UncheckedBudget {
  constructor(options: BudgetOptions) {
    checkObject("new Budget()", options, {
      example: "{ totalMs: 1500 }",
      fields: { totalMs: MILLISECONDS, startedAt: A_TIME, reserveMs: MILLISECONDS },
      required: ["totalMs"],
    });
    super(options);
  }

  /** Makes a budget whose time begins now, and not with the process. */
  static override fromNow(totalMs: number): Budget {
    checkValue("Budget.fromNow()", "totalMs", totalMs, MILLISECONDS);
    return new Budget({ totalMs, startedAt: Date.now() });
  }

  /** Stops the running steps at once, and starts no more. */
  override terminate(detail: string): void {
    checkValue("budget.terminate()", "the reason", detail, A_STRING);
    super.terminate(detail);
  }

  override run<T>(
    step: Step,
    work: (deadline: Deadline) => T | Promise<T>,
  ): Promise<T | undefined> {
    checkObject("budget.run()", step, {
      example: '{ name: "upload", costMs: 200 }',
      fields: { name: A_STRING, costMs: MILLISECONDS, share: A_NUMBER, limitMs: MILLISECONDS },
      required: ["name"],
      // A caller may keep its own data with each step.
      ignored: "any",
    });
    checkValue("budget.run()", "the work", work, A_FUNCTION);
    return super.run(step, work);
  }
}
