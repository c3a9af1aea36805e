import type { Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import type { Store } from "../episodes/store.ts";
import type { BundleSource } from "../install/bundle_files.ts";
import { type Arguments, type Flag, UsageError } from "./arguments.ts";
import type { Paint } from "./terminal.ts";

export const EXIT = { fine: 0, failure: 1, usage: 2, incomplete: 3 } as const;

export interface Invocation {
  args: Arguments;
  directory: string;
  place: Place;
  store: Store;
  source: BundleSource;
  paint: Paint;
  /** The shell words that run this program, as it was run now. */
  program: string;
  /** The shell command that runs `capture <words>` on this repository. */
  command(words: string): string;
}

/** What a command has to say, in both forms. Commands print nothing themselves. */
export interface Outcome {
  json: unknown;
  lines: string[];
  exit?: number;
}

export interface Command {
  summary: string;
  /** What it takes besides flags, as the help shows it. */
  operands?: string;
  flags: Record<string, Flag>;
  run(invocation: Invocation): Outcome | Promise<Outcome>;
}

export const SCOPE_FLAGS: Record<string, Flag> = {
  local: { help: "for you alone, in this repository" },
  user: { help: "for you alone, in every repository" },
};

export function scopeOf(args: Arguments): Scope {
  if (args.has("local") && args.has("user")) {
    throw new UsageError("Use --local or --user, not both.");
  }
  return args.has("local") ? "local" : args.has("user") ? "user" : "project";
}

/** The one word that a command about an episode takes. */
export function episodeReference({ words }: Arguments): string {
  const [reference] = words;
  if (reference !== undefined && words.length === 1) return reference;
  throw new UsageError("Name one episode: the start of its id from `capture log`, or `last`.");
}
