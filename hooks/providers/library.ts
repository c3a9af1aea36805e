// The library's grantedMs. It checks its arguments here, so that the hooks' bundles carry no checks.

import { checkObject, checkValue, MILLISECONDS } from "../support/argument_checks.ts";
import { grantedMs as uncheckedGrantedMs, type TimeoutRow } from "../timeouts.ts";

/**
 * The time that a hook really gets when it declares `declaredMs`, or else the row's own timeout.
 * @throws {TypeError} If `row` is no row of the table.
 */
export function grantedMs(row: TimeoutRow, declaredMs?: number): number {
  checkObject("grantedMs()", row, {
    example: "TIMEOUTS.codex.end",
    fields: { timeoutMs: MILLISECONDS, capMs: MILLISECONDS, exitLimitMs: MILLISECONDS },
    required: ["timeoutMs"],
    ignored: "any",
  });
  if (declaredMs !== undefined) checkValue("grantedMs()", "declaredMs", declaredMs, MILLISECONDS);
  return uncheckedGrantedMs(row, declaredMs);
}
