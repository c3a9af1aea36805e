import type { JsonObject } from "../support/json.ts";
import type { Runtime } from "../support/runtime.ts";
import { type Moment, MOMENTS, TIMEOUTS } from "../timeouts.ts";
import { hookCommand, type Site } from "./site.ts";

/** The table's timeout, in the provider's unit. */
export function timeoutValue({ provider, format }: Site, moment: Moment): number {
  return TIMEOUTS[provider][moment].timeoutMs / format.timeoutUnitMs;
}

/** What goes into an event's list. */
export function generatedItem(
  site: Site,
  moment: Moment,
  runtime: Runtime,
  timed = true,
): JsonObject {
  const { commandKey, timeoutKey, grouped, named } = site.format;
  const entry = {
    ...(named && { name: `capture-${moment}` }),
    type: "command",
    [commandKey]: hookCommand(site, moment, runtime),
    ...(timed && { [timeoutKey]: timeoutValue(site, moment) }),
  };
  return grouped ? { hooks: [entry] } : entry;
}

/** A whole configuration. Without timeouts, it is the shape that install upgrades. */
export function generatedConfig(site: Site, runtime: Runtime, timed = true): JsonObject {
  const hooks = MOMENTS.map((moment) =>
    [TIMEOUTS[site.provider][moment].event, [generatedItem(site, moment, runtime, timed)]] as const
  );
  return { ...site.format.preamble, hooks: Object.fromEntries(hooks) };
}
