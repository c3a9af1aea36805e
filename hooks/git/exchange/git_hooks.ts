// What git tells its hooks about a push, and what only its command line does.

import { ancestorsFrom } from "../../platform/ancestors.ts";
import type { Environment } from "../../support/environment.ts";
import { type GitCall, runGit, tryGit } from "../run.ts";

const GIT = /^"?(?:.*[\\/])?git(?:\.exe)?"? /;
const VERB = /(?:^| )(push|fetch|pull)(?: (.*)|$)/;
const SENDS_NOTHING = /^(?:--no-veri\w*|--dr[\w-]*|-[vqfud46]*n[a-z46]*)$/;
const DELETION = /^(?:--de[a-z]*|-[vqfun46]*d[a-z46]*)$/;
const TAKES_VALUE = /^(?:-o|--push-option|--repo|--receive-pack|--exec|--recurse-submodules)$/;

/** A hook manager puts a few shells and itself between git and the command that it runs. */
const MAX_ANCESTORS = 8;

export interface GitProcess {
  pid: number;
  /** It has none unless it is one of the three that reach a remote. */
  verb?: string;
  args: string[];
}

/**
 * Finds the git that runs a hook, followed by those that started it, as `git pull` starts
 * `git fetch`. It gives `undefined` if the system does not list processes.
 */
export async function gitsAbove(pid: number, env: Environment): Promise<GitProcess[] | undefined> {
  const gits: GitProcess[] = [];
  let seen = 0;
  for await (const { pid: each, commandLine = "" } of ancestorsFrom(pid, env)) {
    const isGit = GIT.test(commandLine);
    if (isGit) {
      const [, verb, words] = VERB.exec(commandLine.replace(/^.*?git(?:\.exe)?"? /, "")) ?? [];
      gits.push({ pid: each, verb, args: words?.replaceAll('"', "").match(/\S+/g) ?? [] });
    }
    if (++seen === MAX_ANCESTORS || (gits.length > 0 && !isGit)) break;
  }
  return seen > 0 ? gits : undefined;
}

/** Git runs pre-push for a dry run too, and reference-transaction under `--no-verify`. */
export function sendsNothing(args: string[] = []): boolean {
  return args.some((word) => SENDS_NOTHING.test(word));
}

/** Git also fetches by itself: in its upkeep, and each time that a partial clone lacks a file. */
export function bringsBranches({ verb, args }: GitProcess): boolean {
  return (verb === "fetch" || verb === "pull") &&
    !args.some((word) => ["--stdin", "--prefetch", "--dry-run"].includes(word));
}

function refspecsIn(args: string[]): string[] {
  return args.filter((word, index) =>
    !word.startsWith("-") && !TAKES_VALUE.test(args[index - 1] ?? "")
  ).slice(1).map((refspec) => refspec.replace(/^\+/, ""));
}

/** Gives the branch that a refspec's source would name. */
function branchIn(source: string, current: string | null | undefined): string {
  return source === "HEAD" || source === "@" ? current ?? "" : source.replace(/^refs\/heads\//, "");
}

export interface Push {
  remote: string;
  args: string[] | undefined;
  current: string | null | undefined;
}

/** Finds the local branch that a push has put on the remote as `name`, at `commit`. */
export async function sourceOf(
  call: GitCall,
  { remote, args = [], current }: Push,
  { name, commit }: { name: string; commit: string },
): Promise<string | undefined> {
  const format = "--format=%(refname:lstrip=2) %(upstream)";
  const listing = await runGit(call, ["for-each-ref", format, "--points-at", commit, "refs/heads"]);
  const upstreams = new Map(listing.split("\n").map((line) => line.split(" ") as [string, string]));
  const [source] = refspecsIn(args).map((refspec) => refspec.split(":"))
    .find(([, target]) => target?.replace(/^refs\/heads\//, "") === name) ?? [];
  // With push.default=upstream, a branch goes under another name without a refspec.
  const isUpstream = refspecsIn(args).length === 0 &&
    upstreams.get(current ?? "") === `refs/remotes/${remote}/${name}`;
  const branch = branchIn(source ?? (isUpstream ? "HEAD" : name), current);
  return branch && upstreams.has(branch) ? branch : undefined;
}

/**
 * Gives the local branches that a pre-push hook is run for. In doubt, a branch is not among them.
 * `input` is empty if no ref will move, or another part of the hook has read it.
 */
export async function branchesAboutToGo(
  call: GitCall,
  { remote, args, current }: Push,
  input: string,
): Promise<string[]> {
  const exists = async (ref: string) =>
    (await tryGit(call, ["show-ref", "--verify", ref])).status === 0;
  let sources: string[] = input.match(/^\S+/gm) ?? [];
  if (sources.length === 0 && args && !args.some((word) => DELETION.test(word))) {
    sources = refspecsIn(args).map((refspec) => refspec.replace(/:.*/, ""));
    const isPlain = sources.length === 0 && !args.includes("--tags");
    if (isPlain && await exists(`refs/remotes/${remote}/${current}`)) sources = ["HEAD"];
  }
  const named = sources.map((source) => branchIn(source, current));
  const found = await Promise.all(named.map((branch) => exists(`refs/heads/${branch}`)));
  return named.filter((_, index) => found[index]);
}
