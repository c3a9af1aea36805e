export type Runtime = "node" | "deno";
export declare const RUNTIMES: readonly Runtime[];
/** What comes before a bundle's path. Deno ignores the host project and gets no network. */
export declare const LAUNCHERS: Record<Runtime, string>;
export declare function currentRuntime(): Runtime;
/** PATH as a client would have it: where there is no Node, Deno adds a `node` that runs Deno. */
export declare function searchPath(): string[];
/** `word` as one argument of a POSIX shell command. */
export declare function shellQuote(word: string): string;
/** The shell words that run `script` on the runtime that is running now. */
export declare function launchCommand(script: string): string;
