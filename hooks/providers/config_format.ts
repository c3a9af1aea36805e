import { handlerIn, type Scope } from "../bundles.ts";
import { asObject, asText, isObject, type JsonObject } from "../support/json.ts";
import type { Moment } from "../timeouts.ts";

/** Keys and indexes that lead to a JSON value. */
export type JsonPath = (string | number)[];

/** Something in a configuration that makes the provider refuse the file. */
export interface Objection {
  path: JsonPath;
  reason: string;
}

/** How one provider's hooks are configured. */
export interface ConfigFormat {
  /** Our file in each scope that the provider has: from the repository's root, or absolute. */
  files: Partial<Record<Scope, () => string>>;
  /** All worktrees read the local file of the main checkout. */
  localInMainCheckout?: boolean;
  /** Further files that may hold hooks or turn them off. */
  otherFiles?(scope: Scope, root: string): string[];
  /** Paths whose presence suggests that a repository is used with this provider. */
  traces: readonly string[];
  /** What the person has to do before the provider runs new hooks. */
  trustStep: string;

  /** What a new file holds before `hooks`. */
  preamble?: JsonObject;
  /** Whether an event lists groups, `{hooks: [entry]}`, or the entries themselves. */
  grouped: boolean;
  /** Whether entries take a name, which the client then shows in place of the command. */
  named?: boolean;
  commandKey: string;
  timeoutKey: string;
  timeoutUnitMs: number;
  /** What it makes of a timeout that is no positive number. If it runs the hook, null is absent. */
  badTimeout: "drops the hook" | { givesMs: number };
  /** A variable that limits the end hook, and stands in for a timeout that is not declared. */
  endTimeoutVariable?: string;
  tolerates: { comments: boolean; bom: boolean };

  /** The shell words that run a bundle from the root of whichever clone this is. */
  inProject(launcher: string, bundle: string): string;
  /** The variable that those words rely on. */
  rootVariable?: string;
  /** Wraps the command that launches a bundle, and is one command itself. */
  guard?(launch: string, runtime: string): string;
  /** Rules of its own, beyond the common shape. */
  objection?(config: JsonObject): Objection | undefined;
  /** The setting in `config` that turns hooks off. */
  disabledBy?(config: JsonObject, ownHooks: HookEntry[]): JsonPath | undefined;
  /** What the tool that capture succeeds wrote, and where its scripts are. */
  predecessor?: { config: JsonObject; scripts: string };
}

/** One hook in a configuration, ours or not. */
export interface HookEntry {
  event: string;
  path: JsonPath;
  name: unknown;
  /** The occasions that its group is limited to, or "" for all. */
  matcher: string;
  command: string;
  /** As written: it may be absent, or no number. */
  timeout: unknown;
  /** Set if the command runs one of our handlers. */
  moment: Moment | undefined;
}

export function listHooks(format: ConfigFormat, config: unknown): HookEntry[] {
  return Object.entries(asObject(asObject(config).hooks)).flatMap(([event, items]) =>
    children(items, ["hooks", event])
      .flatMap((item) => {
        const matcher = asText(item.value.matcher)?.replace(/^\*$/, "") ?? "";
        const entries = "hooks" in item.value
          ? children(item.value.hooks, [...item.path, "hooks"])
          : [item];
        return entries.map((entry) => ({ ...entry, matcher }));
      })
      .map(({ value, path, matcher }) => {
        const text = value[format.commandKey] ?? value.command ?? value.url ?? value.prompt;
        const command = typeof text === "string" ? text : "";
        const moment = handlerIn(command);
        const written = value[format.timeoutKey];
        const timeout = format.badTimeout === "drops the hook" ? written : written ?? undefined;
        return { event, path, name: value.name, matcher, command, timeout, moment };
      })
  );
}

function children(list: unknown, path: JsonPath): { value: JsonObject; path: JsonPath }[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((value, index) => isObject(value) ? [{ value, path: [...path, index] }] : []);
}

/** An entry's timeout in milliseconds, if it has one that counts. */
export function declaredMs(format: ConfigFormat, { timeout }: HookEntry): number | undefined {
  return typeof timeout === "number" && timeout > 0 ? timeout * format.timeoutUnitMs : undefined;
}

export function disabledByFlag(config: JsonObject): JsonPath | undefined {
  return config.disableAllHooks === true ? ["disableAllHooks"] : undefined;
}
