import { declaredMs, type HookEntry } from "../../providers/config_shape.ts";
import { type Runtime, runtimeOf } from "../../platform/runtime.ts";
import { type Moment, MOMENTS, TIMEOUTS } from "../../timeouts.ts";
import { type InstallTarget, quotedBundle, wholePathIn } from "../target.ts";

/** One way in which a configuration falls short of a complete install. */
export type Gap =
  & { moment: Moment; event: string }
  & (
    | { kind: "hook"; entry?: undefined }
    | { kind: "timeout" | "runtime" | "path" | "duplicate"; entry: HookEntry }
  );

/** `runtime` is the one asked for, if any was. */
export function findGaps(target: InstallTarget, hooks: HookEntry[], runtime?: Runtime): Gap[] {
  return MOMENTS.flatMap((moment): Gap[] => {
    const { event } = TIMEOUTS[target.provider][moment];
    const entries = hooks.filter((hook) => hook.moment === moment && hook.event === event);
    if (entries.length === 0) return [{ kind: "hook", moment, event }];
    return entries.flatMap((entry): Gap[] => {
      const first = entries.find(({ matcher }) => matcher === entry.matcher);
      if (entry !== first) return [{ kind: "duplicate", moment, event, entry }];
      const path = wholePathIn(target, entry.command);
      const faults = {
        timeout: declaredMs(target.format, entry) === undefined,
        runtime: runtime !== undefined && runtimeOf(entry.command) !== runtime,
        path: path !== undefined && path !== quotedBundle(target, moment),
      };
      return (["timeout", "runtime", "path"] as const)
        .filter((kind) => faults[kind])
        .map((kind) => ({ kind, moment, event, entry }));
    });
  });
}
