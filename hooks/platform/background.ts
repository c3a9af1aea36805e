// Programs that may outlive this one, and the processes above it.

import { spawn, spawnSync } from "node:child_process";
import process from "node:process";
import type { Environment } from "../support/environment.ts";
import { currentRuntime, LAUNCHERS } from "./runtime.ts";
import { programPath } from "./windows/programs.ts";

/** A hook manager puts a few shells and itself between git and the command that it runs. */
const MAX_ANCESTORS = 6;

/** Runs a bundle again on this runtime, as {@linkcode runApart} does. */
export function runAgainApart(
  scriptAndArgs: string[],
  env: Environment,
  waitMs: number,
): Promise<number | undefined> {
  const options = LAUNCHERS[currentRuntime()].split(" ").slice(1);
  return runApart([process.execPath, ...options, ...scriptAndArgs], env, waitMs);
}

/**
 * Runs a program with no terminal, and waits for it no longer than `waitMs`. It gives the exit
 * status, or `undefined` if the program goes on by itself.
 */
export function runApart(
  [program = "", ...args]: string[],
  env: Environment,
  waitMs: number,
): Promise<number | undefined> {
  const child = spawn(program, args, {
    env,
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), waitMs);
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    }).on("exit", (status) => {
      clearTimeout(timer);
      resolve(status ?? 1);
    }).on("spawn", () => child.unref());
  });
}

/** Yields the command lines of a process and of those above it. Without `ps` there are none. */
export function* commandLinesFrom(pid: number, env: Environment): Generator<string> {
  const ps = programPath("ps", env);
  for (let next = `${pid}`, left = MAX_ANCESTORS; ps && left > 0; left--) {
    const { stdout } = spawnSync(ps, ["-ww", "-o", "ppid=", "-o", "args=", "-p", next], {
      env,
      encoding: "utf8",
    });
    const [, parent, line] = /(\d+) +(.*)/.exec(stdout ?? "") ?? [];
    if (!parent || !line) return;
    yield line;
    next = parent;
  }
}
