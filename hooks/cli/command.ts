import type { Scope } from "../bundles.ts";
import type { DoctorContext } from "../doctor/finding.ts";
import type { Launch } from "../platform/launch.ts";
import type { Asker } from "../recall/search/indexer.ts";
import { type Arguments, type Flag, UsageError } from "./arguments.ts";
import type { Paint } from "./terminal.ts";

export const EXIT = { fine: 0, failure: 1, usage: 2, incomplete: 3 } as const;

interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

/** One call of the command line. */
export interface CommandLaunch extends Launch {
  readonly stdin: NodeJS.ReadableStream & { isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  /** Runs work that a signal must not end in the midst of synchronous code. */
  withSignalsDeferred?<T>(work: () => T | Promise<T>): Promise<T>;
}

export interface Invocation extends DoctorContext {
  launch: CommandLaunch;
  args: Arguments;
  /** Opened for reading. A command that changes the history passes it through `forChanges`. */
  workspace: Required<Asker>;
  paint: Paint;
  /** The shell words that run this program, as it was run now. */
  program: string;
}

/** What a command has to say, in both forms. Commands print nothing themselves. */
export interface Outcome {
  json: unknown;
  lines: string[];
  /** A remark that is no part of the result. It goes to standard error. */
  aside?: string;
  exit?: number;
}

export interface Command {
  summary: string;
  /** What it takes besides flags, as the help shows it. */
  operands?: string;
  flags: Record<string, Flag>;
  /** It makes temporary files, so a signal must not end it before it has removed them. */
  defersSignals?: boolean;
  /** It uses the history, so a clone that release 0.3.4 shared from is moved over first. */
  readsHistory?: boolean;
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

/** Gives the one word that names a command's episode. */
export function episodeReference({ words }: Arguments): string {
  const [reference] = words;
  if (reference !== undefined && words.length === 1) return reference;
  throw new UsageError("Name one episode: the start of its id from `capture log`, or `last`.");
}
