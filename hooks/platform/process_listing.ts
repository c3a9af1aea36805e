import type { Environment } from "../support/environment.ts";
import { type ChildLimits, runChild } from "./spawn.ts";

const LONGEST_MS = 3000;
const SHARE = 1 / 3;

/**
 * Gives the output of a command that lists processes, or "". One that hangs must leave the time to
 * close the episodes that need no listing.
 */
export function listingBy(command: string[], env: Environment, limits?: ChildLimits) {
  const timeoutMs = Math.min(LONGEST_MS, SHARE * (limits?.remainingMs ?? Infinity));
  return runChild(command, { env, limits, timeoutMs })
    .then(({ status, stdout }) => status === 0 ? stdout.toString() : "", () => "");
}
