import { type Scope, scopeIn, SCOPES } from "../bundles.ts";
import { numberFromEnv } from "../support/environment.ts";
import { readTail } from "../support/files.ts";
import { parseObject } from "../support/json.ts";
import { grantedMs, type Provider, TIMEOUTS } from "../timeouts.ts";
import { declaredMs, type HookEntry, listHooks } from "./config_format.ts";
import { CONFIG_FORMATS, configPaths, MAX_CONFIG_BYTES } from "./config_formats.ts";

/** The running end hook. */
export interface EndHook {
  /** Whose configuration names it. */
  host: Provider;
  /** Who runs it. */
  caller: Provider;
  scope: Scope;
  /** Where a repository's configuration may be, the likeliest first. */
  roots: string[];
}

export interface EndBudget {
  ms: number;
  /** `table`, `provider`, `configuration`, or the name of a variable. */
  setBy: string;
}

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** The time that this end hook really has: the lowest of all that limits it. */
export function endBudget(hook: EndHook): EndBudget {
  const row = TIMEOUTS[hook.caller].end;
  const variable = CONFIG_FORMATS[hook.caller].endTimeoutVariable ?? "";
  const overrideMs = (variable && numberFromEnv(variable)) || undefined;
  const entry = entryInForce(hook);
  const configuredMs = entry &&
    (declaredMs(CONFIG_FORMATS[hook.host], entry) ?? overrideMs ?? row.defaultMs);

  const limits: [string, number | undefined][] = [
    ["provider", grantedMs(row, Infinity)],
    ["table", row.timeoutMs],
    [variable, overrideMs],
    ["configuration", configuredMs],
    ["CAPTURE_END_BUDGET_MS", numberFromEnv("CAPTURE_END_BUDGET_MS")],
  ];
  return limits
    .map(([setBy, ms = Infinity]) => ({ setBy, ms }))
    .reduce((lowest, limit) => limit.ms < lowest.ms ? limit : lowest);
}

/** Where one command stands in several files, it runs once, as the most specific has it. */
function entryInForce({ host, scope, roots }: EndHook): HookEntry | undefined {
  const paths = SCOPES.flatMap((each) => roots.flatMap((root) => configPaths(host, each, root)));
  for (const path of new Set(paths)) {
    const entry = hooksIn(host, path).find(({ moment, command }) =>
      moment === "end" && scopeIn(command) === scope
    );
    if (entry) return entry;
  }
}

function hooksIn(host: Provider, path: string): HookEntry[] {
  const format = CONFIG_FORMATS[host];
  try {
    // Trimming takes a byte order mark off too.
    const text = readTail(path, MAX_CONFIG_BYTES)?.bytes.toString().trim();
    if (!text) return [];
    const json = format.tolerates.comments ? text.replace(STRING_OR_COMMENT, "$1") : text;
    return listHooks(format, parseObject(json));
  } catch {
    // A file that cannot be read did not start this hook.
    return [];
  }
}
