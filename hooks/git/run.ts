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

const LOCATION = ["GIT_DIR", "GIT_COMMON_DIR", "GIT_INDEX_FILE"];
/** A side repository must not inherit these. It is lent the settings among them one by one. */
const PROJECTS_OWN = [
  "GIT_WORK_TREE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_QUARANTINE_PATH",
  "GIT_SHALLOW_FILE",
  "GIT_CONFIG_COUNT",
  "GIT_CONFIG_PARAMETERS",
];

/** Where git runs, with which variables, and until when. */
export interface GitCall {
  repository: Repository;
  env: Environment;
  deadline: Deadline;
  /** A bare repository to work in, in place of the project's. */
  gitDir?: string;
}

/**
 * Runs git, and leaves its exit status to the caller. The output is its standard error if it failed.
 * Git dies at the deadline, or with the hook.
 */
export async function tryGit(call: GitCall, args: string[]) {
  const { command, env } = gitCommand(call.repository.root, args, call.env, call.gitDir);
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
  const { command, env } = gitCommand(call.repository.root, args, call.env, call.gitDir);
  const timeoutMs = input && call.deadline.remainingMs;
  const options = { env, limits: call.deadline, timeoutMs, input };
  const { status, stdout, stderr } = await runChild(command, options);
  if (status === 0) return stdout;
  throw new Error(`git ${args[0]} exited with ${status}: ${stderr.trim().split("\n", 1)[0]}`);
}

/**
 * Runs git with the person's credentials, and the variables that lend it their `settings`. Only this
 * may use the network. It runs in the project's folder, from which a relative URL is meant.
 */
export function gitOnRemote(
  call: GitCall,
  args: string[],
  settings: Environment,
  input: string[] = [],
) {
  const { repository: { root }, gitDir, env, deadline } = call;
  return runChild(["git", ...locationOf(root, gitDir), ...args], {
    env: { ...withoutLocation(env, gitDir), ...settings, LC_ALL: "C" },
    limits: deadline,
    timeoutMs: deadline.remainingMs,
    input,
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

function gitCommand(root: string, args: string[], inherited: Environment, gitDir?: string) {
  // Without optional locks git leaves its index alone.
  const options = ["--no-optional-locks", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const env = { ...withoutLocation(inherited, gitDir), ...VARIABLES };
  return { command: ["git", ...options, ...locationOf(root, gitDir), ...args], env };
}

function locationOf(root: string, gitDir: string | undefined): string[] {
  // With --git-dir or GIT_DIR, git would skip its check of who owns the project's repository.
  return ["-C", root, gitDir ? `--git-dir=${gitDir}` : `--work-tree=${root}`];
}

function withoutLocation(inherited: Environment, gitDir: string | undefined): Environment {
  const env = { ...inherited };
  for (const name of [...LOCATION, ...gitDir ? PROJECTS_OWN : []]) delete env[name];
  return env;
}
