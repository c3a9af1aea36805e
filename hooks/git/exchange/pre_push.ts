// What git tells its pre-push hook, and what only its command line does.

import { runAndWait } from "../../platform/spawn_sync.ts";
import type { Environment } from "../../support/environment.ts";
import { type GitCall, tryGit } from "../run.ts";

const DRY_RUN = /^(?:--dr[\w-]*|-[vqfud46]*n[a-z46]*)$/;
const DELETION = /^(?:--de[a-z]*|-[vqfun46]*d[a-z46]*)$/;
const TAKES_VALUE = /^(?:-o|--push-option|--repo|--receive-pack|--exec|--recurse-submodules)$/;

/** A hook manager puts a few shells and itself between git and the command that it runs. */
const MAX_ANCESTORS = 6;
const PS_TIMEOUT_MS = 5000;

/** Gives the words after `git push` in the nearest such command above a process, if `ps` tells. */
export function pushArgumentsAbove(pid: number, env: Environment): string[] | undefined {
  for (let left = MAX_ANCESTORS; pid && left > 0; left--) {
    const ps = ["ps", "-ww", "-o", "ppid=", "-o", "args=", "-p", `${pid}`];
    const { stdout } = runAndWait(ps, { cwd: ".", env, timeoutMs: PS_TIMEOUT_MS });
    const [, parent, line = ""] = /(\d+) +(.*)/.exec(stdout) ?? [];
    pid = Number(parent);
    const words = /(?:^|\/)git(?: .*?)? push( .*|$)/.exec(line)?.[1];
    if (words !== undefined) return words.match(/\S+/g) ?? [];
  }
}

/** Git runs the hook for a dry run too. */
export function isDryRun(args: string[] = []): boolean {
  return args.some((word) => DRY_RUN.test(word));
}

export interface PushEvent {
  remote: string;
  /** The hook's input. It is empty if no ref will move, or another part of the hook has read it. */
  input: string;
  args: string[] | undefined;
  current: string | null | undefined;
}

/** Gives the local branches that a push is about. In doubt, a branch is not among them. */
export async function pushedBranches(call: GitCall, event: PushEvent): Promise<string[]> {
  const { remote, input, args, current } = event;
  const branchesOf = (ref: string) =>
    ref === "HEAD" || ref === "@" ? current ?? [] : /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? [];
  const refs = input.match(/^\S+/gm) ?? [];
  if (refs.length > 0) return refs.flatMap(branchesOf);
  if (!args || args.some((word) => DELETION.test(word))) return [];

  const exists = async (ref: string) =>
    (await tryGit(call, ["show-ref", "--verify", ref])).status === 0;
  const [, ...refspecs] = args.filter((word, index) =>
    !word.startsWith("-") && !TAKES_VALUE.test(args[index - 1] ?? "")
  );
  if (refspecs.length === 0) {
    const isMeant = current && !args.includes("--tags");
    return isMeant && await exists(`refs/remotes/${remote}/${current}`) ? [current] : [];
  }
  const named = refspecs.map((refspec) => refspec.replace(/^\+|:.*/g, ""))
    .flatMap((source) =>
      branchesOf(/^(?:HEAD$|@$|refs\/)/.test(source) ? source : `refs/heads/${source}`)
    );
  const found = await Promise.all(named.map((branch) => exists(`refs/heads/${branch}`)));
  return named.filter((_, index) => found[index]);
}
