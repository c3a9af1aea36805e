import { type TimeoutRow } from "../timeouts.js";
/**
 * The time that a hook really gets when it declares `declaredMs`, or else the row's own timeout.
 * @throws {TypeError} If `row` is no row of the table.
 */
export declare function grantedMs(row: TimeoutRow, declaredMs?: number): number;
