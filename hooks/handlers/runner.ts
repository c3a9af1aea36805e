import process from "node:process";
import { SCOPES } from "../bundles.ts";
import { elapsedMs } from "../budget/deadline.ts";
import { storeAt } from "../episodes/adoption.ts";
import { logProblem } from "../episodes/hook_log.ts";
import { findPlace } from "../episodes/place.ts";
import { readEvent } from "../providers/protocols.ts";
import { hooksAreDisabled } from "../support/environment.ts";
import { errorMessage } from "../support/errors.ts";
import { isoTime } from "../support/time.ts";
import { isProvider, type Moment } from "../timeouts.ts";
import type { Hook } from "./hook.ts";
import { readPayload } from "./payload.ts";
import { placeOf } from "./whereabouts.ts";

/**
 * Runs a bundle as `<bundle> [provider] [scope]`, with the payload on standard input. Whatever
 * happens, it exits 0: other codes block a prompt or alarm the person.
 */
export async function runHook(
  moment: Moment,
  handle: (hook: Hook) => void | Promise<void>,
): Promise<never> {
  const [host = "claude-code", scopeName] = process.argv.slice(2);
  const beganAt = isoTime(Date.now() - elapsedMs());
  let storeDirectory: string | undefined;
  const complain = (error: unknown) => {
    const problem = { provider: host, moment, message: errorMessage(error) };
    logProblem(storeDirectory ?? findPlace(process.cwd()).store, problem);
  };
  const giveUp = (error: unknown) => {
    try {
      complain(error);
    } finally {
      process.exit(0);
    }
  };
  process.on("uncaughtException", giveUp);

  try {
    // Read even when disabled, so that the client's write does not fail.
    const payload = await readPayload();
    if (!isProvider(host)) throw new Error("the command names an unknown provider");
    const event = hooksAreDisabled() ? undefined : readEvent(host, payload);
    if (event) {
      const place = placeOf(event);
      storeDirectory = place.store;
      const scope = SCOPES.find((scope) => scope === scopeName) ?? "project";
      const store = storeAt(place);
      await handle({ moment, host, scope, event, place, store, beganAt, complain });
    }
  } catch (error) {
    if (!hooksAreDisabled()) giveUp(error);
  }
  process.exit(0);
}
