import { basename, delimiter } from "node:path";
import process from "node:process";

export type Runtime = "node" | "deno";

export const RUNTIMES: readonly Runtime[] = ["node", "deno"];

/** What comes before a bundle's path. Deno ignores the host project and gets no network. */
export const LAUNCHERS: Record<Runtime, string> = {
  node: "node",
  deno: "deno run --no-config --allow-read --allow-write --allow-env --allow-run --allow-sys",
};

export function currentRuntime(): Runtime {
  return process.versions.deno ? "deno" : "node";
}

/** PATH as a client would have it: where there is no Node, Deno adds a `node` that runs Deno. */
export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter)
    .filter((directory) => basename(directory) !== "node_compat_bin");
}

/** `word` as one argument of a POSIX shell command. */
export function shellQuote(word: string): string {
  return /^[\w./+:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The shell words that run `script` on the runtime that is running now. */
export function launchCommand(script: string): string {
  return `${LAUNCHERS[currentRuntime()]} ${shellQuote(script)}`;
}
