import { declaredMs } from "../../providers/config_files.ts";
import type { HookEntry } from "../../providers/config_shape.ts";
import { type Runtime, runtimeOf } from "../../platform/runtime.ts";
import { type Moment, MOMENTS, TIMEOUTS } from "../../timeouts.ts";
import { type InstallTarget, quotedBundle, wholePathIn } from "../target.ts";

/** An install is complete with these. */
export const REQUIRED_MOMENTS = MOMENTS.filter((moment): boolean => moment !== "turn");

export const WHY_OPTIONAL =
  "It is optional: without it, turns are recorded later and none is lost.";

/** One way in which a configuration falls short of what install writes. */
export type Gap =
  & { moment: Moment; event: string; isOptional?: boolean }
  & (
    | { kind: "hook"; entry?: undefined }
    | { kind: "timeout" | "runtime" | "path" | "duplicate"; entry: HookEntry }
  );

/** `runtime` is the one asked for, if any was. */
export function findGaps(target: InstallTarget, hooks: HookEntry[], runtime?: Runtime): Gap[] {
  const rows = TIMEOUTS[target.provider];
  const entriesAt = (moment: Moment) =>
    hooks.filter((hook) => hook.moment === moment && hook.event === rows[moment].event);
  const isOptional = REQUIRED_MOMENTS.every((moment) => entriesAt(moment).length > 0);
  return MOMENTS.flatMap((moment): Gap[] => {
    const [{ event }, entries] = [rows[moment], entriesAt(moment)];
    if (entries.length === 0) return [{ kind: "hook", moment, event, isOptional }];
    return entries.flatMap((entry): Gap[] => {
      const first = entries.find(({ matcher }) => matcher === entry.matcher);
      if (entry !== first) return [{ kind: "duplicate", moment, event, entry }];
      const path = wholePathIn(target, entry.command);
      const faults = {
        timeout: declaredMs(target.format, entry.timeout) === undefined,
        runtime: runtime !== undefined && runtimeOf(entry.command) !== runtime,
        path: path !== undefined && path !== quotedBundle(target, moment),
      };
      return (["timeout", "runtime", "path"] as const)
        .filter((kind) => faults[kind])
        .map((kind) => ({ kind, moment, event, entry }));
    });
  });
}
