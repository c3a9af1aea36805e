// Calls the shipped bundles in a process that has them loaded, which spares a runtime's start for
// each call. The tests are synchronous, so they wait for it on a named pipe.

import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { launchWords, type Runtime } from "../../hooks/platform/runtime.ts";
import { CACHE, DIST, ROOT } from "./paths.ts";
import type { Launch, Result } from "./processes.ts";
import { EXECUTABLES } from "./tools.ts";

const NEWLINE = 10;
const buffer = Buffer.alloc(1 << 16);
const hosts = new Map<Runtime, { requests: number; answers: number }>();

/** `script` is the path at which the bundle is told that it lies. */
export function callWarm(
  runtime: Runtime,
  script: string,
  args: string[],
  { cwd, env, input }: Launch,
): Result {
  const host = hosts.get(runtime) ?? startHost(runtime);
  hosts.set(runtime, host);
  const bundle = join(DIST, basename(script));
  const request = { bundle, script, args, cwd, env, input: Buffer.from(input ?? "").toString() };
  fs.writeFileSync(host.requests, `${JSON.stringify(request)}\n`);
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const size = fs.readSync(host.answers, buffer);
    if (size === 0) {
      hosts.delete(runtime);
      throw new Error(`The warm process died in ${basename(script)} ${args.join(" ")}`);
    }
    chunks.push(Buffer.from(buffer.subarray(0, size)));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/**
 * The host has a hook's permissions, and neither a sandbox's variables nor its directory, so a bundle
 * that reaches past its argument fails a test. It ends when this process closes its input.
 */
function startHost(runtime: Runtime) {
  const cwd = fs.mkdtempSync(join(tmpdir(), "capture-warm-"));
  execFileSync("mkfifo", ["requests", "answers"], { cwd });
  const [input, requests] = endsOf(join(cwd, "requests"));
  const [answers, output] = endsOf(join(cwd, "answers"));
  const [, ...args] = launchWords(join(ROOT, "test/support/warm_host.mjs"), runtime);
  spawn(EXECUTABLES[runtime], args, {
    cwd: "/",
    env: { DENO_DIR: join(CACHE, "deno"), DENO_NO_UPDATE_CHECK: "1" },
    stdio: [input, output, "inherit"],
  }).unref();
  for (const fd of [input, output]) fs.closeSync(fd);
  fs.rmSync(cwd, { recursive: true });
  return { requests, answers };
}

function endsOf(pipe: string): [reading: number, writing: number] {
  // Opening one end waits for the other, unless the pipe is already open both ways.
  const both = fs.openSync(pipe, "r+");
  try {
    return [fs.openSync(pipe, "r"), fs.openSync(pipe, "w")];
  } finally {
    fs.closeSync(both);
  }
}
