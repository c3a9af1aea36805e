import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

export interface Result {
  status: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
  ms: number;
}

export interface Launch {
  cwd: string;
  /** All that the process gets. */
  env: Record<string, string>;
  /** Written, and then the pipe is closed. With `null`, the caller does both. */
  input?: string | Uint8Array | null;
  /** In a process group of its own, as most clients start a hook. */
  detached?: boolean;
}

export interface Running {
  child: ChildProcess;
  done: Promise<Result>;
}

export function start([program = "", ...args]: string[], launch: Launch): Running {
  const { input = "", ...options } = launch;
  const began = performance.now();
  const child = spawn(program, args, options);
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => output.stdout += text);
  child.stderr.setEncoding("utf8").on("data", (text) => output.stderr += text);
  // A process may rightly stop reading early.
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const done = new Promise<Result>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => {
      child.stdin.destroy();
      resolve({ status, signal, ...output, ms: performance.now() - began });
    });
  });
  return { child, done };
}

export function run(command: string[], { cwd, env, input }: Launch): Result {
  // Deno's spawnSync adds `env` to this process's environment, where Node's replaces it.
  const variables = Object.entries(env).map((entry) => entry.join("="));
  const [program = "", ...args] = process.versions.deno
    ? ["/usr/bin/env", "-i", ...variables, ...command]
    : command;
  const began = performance.now();
  const options = { cwd, env, input: input ?? "", encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, signal, stdout, stderr } = spawnSync(program, args, options);
  return { status, signal, stdout, stderr, ms: performance.now() - began };
}

export { sleep };

export async function until(what: string, holds: () => unknown, limitMs = 30_000): Promise<void> {
  const giveUpAt = Date.now() + limitMs;
  while (!holds()) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting until ${what}`);
    await sleep(10);
  }
}

/** A process that has died and not been collected does not count. */
export function isRunning(pid: number): boolean {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" });
  return /^[^Z\s]/.test(stdout.trim());
}

export function pidsIn(path: string): number[] {
  try {
    return readFileSync(path, "utf8").split("\n").filter(Boolean).map(Number);
  } catch {
    return [];
  }
}

/** Goes before a command so that file modes bind it, as they do not bind root. */
export const BOUND_BY_MODES = process.getuid?.() === 0
  ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
  : [];
