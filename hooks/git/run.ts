// How git is spawned: every git process of capture's starts here. platform/spawn.ts then makes
// sure that the process does not outlive the hook.

import type { Deadline } from "../budget/deadline.ts";
import { NULL_DEVICE } from "../platform/files/directories.ts";
import { runChild } from "../platform/spawn.ts";
import { runAndWait } from "../platform/spawn_sync.ts";
import type { Environment } from "../support/environment.ts";
import type { Repository } from "./repository.ts";

const COMMAND_TIMEOUT_MS = 5000;

/** These overrule the person's settings, which would change what git prints or start a daemon. */
const SETTINGS = [
  "core.fsmonitor=false",
  "core.quotePath=false",
  "color.ui=never",
  "color.diff=never",
  "i18n.logOutputEncoding=UTF-8",
  "log.showRoot=true",
  "log.showSignature=false",
  "log.mailmap=false",
  "log.follow=false",
  "log.diffMerges=separate",
  `diff.orderFile=${NULL_DEVICE}`,
  "diff.relative=false",
  "status.branch=false",
  "status.showStash=false",
];

/** A partial clone fetches what it lacks. An older git knows only the second way to forbid that. */
const VARIABLES = { LC_ALL: "C", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };

/** Where git runs, with which variables, and until when. */
export interface GitCall {
  repository: Repository;
  env: Environment;
  deadline: Deadline;
}

/**
 * Runs git, and leaves its exit status to the caller. The output is its standard error if it failed.
 * Git dies at the deadline, or with the hook.
 */
export async function tryGit(call: GitCall, args: string[]) {
  const { command, env } = gitCommand(call.repository.root, args, call.env);
  const { status, stdout, stderr } = await runChild(command, { env, limits: call.deadline });
  return { status, output: status === 0 ? stdout.toString() : stderr };
}

/**
 * Runs git, and gives its output.
 * @throws If git fails.
 */
export async function runGit(call: GitCall, args: string[]): Promise<string> {
  return (await feedGit(call, args)).toString();
}

/** The same with `input`, and with the output as bytes. */
export async function feedGit(call: GitCall, args: string[], input?: Iterable<string>) {
  const { command, env } = gitCommand(call.repository.root, args, call.env);
  const timeoutMs = input && call.deadline.remainingMs;
  const options = { env, limits: call.deadline, timeoutMs, input };
  const { status, stdout, stderr } = await runChild(command, options);
  if (status === 0) return stdout;
  throw new Error(`git ${args[0]} exited with ${status}: ${stderr.trim().split("\n", 1)[0]}`);
}

/** Runs git with the person's own settings and credentials. Only this may use the network. */
export function gitOnRemote({ repository, env, deadline }: GitCall, args: string[]) {
  return runChild(["git", "-C", repository.root, ...args], {
    env: { ...withoutLocation(env), LC_ALL: "C" },
    limits: deadline,
    timeoutMs: deadline.remainingMs,
    input: [],
  });
}

/** Waits for git, and gives its output if it succeeded. This is for commands, not for hooks. */
export function gitAnswer(root: string, args: string[], env: Environment): string | undefined {
  const git = gitCommand(root, args, env);
  const options = { cwd: root, env: git.env, timeoutMs: COMMAND_TIMEOUT_MS };
  const { status, stdout } = runAndWait(git.command, options);
  return status === 0 ? stdout : undefined;
}

export function gitSucceeds(root: string, args: string[], env: Environment): boolean {
  return gitAnswer(root, args, env) !== undefined;
}

function gitCommand(root: string, args: string[], inherited: Environment) {
  // Without optional locks git leaves its index alone.
  const options = ["--no-optional-locks", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  // With --git-dir or GIT_DIR, git would skip its check of who owns the repository.
  const location = ["-C", root, `--work-tree=${root}`];
  const env = { ...withoutLocation(inherited), ...VARIABLES };
  return { command: ["git", ...options, ...location, ...args], env };
}

function withoutLocation(inherited: Environment): Environment {
  const { GIT_DIR: _dir, GIT_COMMON_DIR: _common, GIT_INDEX_FILE: _index, ...env } = inherited;
  return env;
}
