import { declaredMs, type HookEntry } from "../providers/config_format.ts";
import type { Runtime } from "../support/runtime.ts";
import { type Moment, MOMENTS, TIMEOUTS } from "../timeouts.ts";
import { quotedBundle, runtimeOf, type Site } from "./site.ts";

/** One way in which a configuration falls short of a complete install. */
export type Gap =
  & { moment: Moment; event: string }
  & (
    | { kind: "hook"; entry?: undefined }
    | { kind: "timeout" | "runtime" | "path" | "duplicate"; entry: HookEntry }
  );

/** `runtime` is the one asked for, if any was. */
export function findGaps(site: Site, hooks: HookEntry[], runtime?: Runtime): Gap[] {
  return MOMENTS.flatMap((moment): Gap[] => {
    const { event } = TIMEOUTS[site.provider][moment];
    const [entry, ...extras] = hooks.filter((hook) =>
      hook.moment === moment && hook.event === event
    );
    if (!entry) return [{ kind: "hook", moment, event }];
    const faults = {
      timeout: declaredMs(site.format, entry) === undefined,
      runtime: runtime !== undefined && runtimeOf(entry.command) !== runtime,
      path: pointsElsewhere(site, moment, entry.command),
    };
    return [
      ...(["timeout", "runtime", "path"] as const)
        .filter((kind) => faults[kind])
        .map((kind) => ({ kind, moment, event, entry })),
      ...extras.map((entry) => ({ kind: "duplicate" as const, moment, event, entry })),
    ];
  });
}

/** Outside the project scope, commands hold a whole path, which a moved clone leaves behind. */
function pointsElsewhere(site: Site, moment: Moment, command: string): boolean {
  const namesWholePath = / '?\/[^]*\.cjs'? [\w-]+ (?:local|user)$/.test(command.slice(-5000));
  return site.scope !== "project" && namesWholePath &&
    !command.includes(quotedBundle(site, moment));
}
