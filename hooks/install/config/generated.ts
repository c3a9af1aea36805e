import { configOf, hookItem } from "../../providers/config_shape.ts";
import type { JsonObject } from "../../support/json.ts";
import type { Runtime } from "../../platform/runtime.ts";
import { type Moment, MOMENTS, TIMEOUTS } from "../../timeouts.ts";
import { hookCommand, type InstallTarget } from "../target.ts";

/** Gives the table's timeout, in the provider's unit. */
export function timeoutValue({ provider, format }: InstallTarget, moment: Moment): number {
  return TIMEOUTS[provider][moment].timeoutMs / format.timeoutUnitMs;
}

/** Makes capture's item for an event's list. */
export function generatedItem(
  target: InstallTarget,
  moment: Moment,
  runtime: Runtime,
  timed = true,
): JsonObject {
  const command = hookCommand(target, moment, runtime);
  const timeout = timed ? timeoutValue(target, moment) : undefined;
  return hookItem(target.format, { moment, command, timeout });
}

/** Makes a whole configuration. The one without timeouts is what install knows how to upgrade. */
export function generatedConfig(target: InstallTarget, runtime: Runtime, timed = true): JsonObject {
  const items = MOMENTS.map((moment): [string, JsonObject] => [
    TIMEOUTS[target.provider][moment].event,
    generatedItem(target, moment, runtime, timed),
  ]);
  return configOf(target.format, items);
}
