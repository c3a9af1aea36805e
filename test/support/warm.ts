// Calls the shipped bundles in a process that has them loaded, which spares a runtime's start for
// each call. The tests are synchronous, so they wait for it on a named pipe.

import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { launchWords, type Runtime, RUNTIMES } from "../../hooks/platform/runtime.ts";
import { CACHE, DIST, ROOT } from "./paths.ts";
import type { Launch, Result } from "./processes.ts";
import { EXECUTABLES } from "./tools.ts";

interface Host {
  folder: string;
  requests: number;
  answers: number;
  /** For warm_relay.sh. */
  replies: number;
}

const READ_BY_THE_RUNTIME = /^(NODE_|LD_|LC_|TZ$)/;
const NEWLINE = 10;
const buffer = Buffer.alloc(1 << 16);
const idleHosts: Record<Runtime, Host[]> = { node: [], deno: [] };

/**
 * Calls the bundle at `script`, unless a process of its own could behave otherwise. With `relays`,
 * the hooks that it starts are called warm too.
 */
export function callWarm(
  runtime: Runtime,
  [script = "", ...args]: string[],
  { cwd, env, input }: Launch,
  relays = false,
): Result | undefined {
  const bundle = join(DIST, basename(script));
  if (Object.keys(env).some((name) => READ_BY_THE_RUNTIME.test(name))) return undefined;
  if (script !== bundle && !haveSameBytes(script, bundle)) return undefined;

  const host = idleHosts[runtime].pop() ?? startHost(runtime);
  if (relays) env = { ...env, PATH: `${host.folder}:${env.PATH}` };
  const request = { bundle, script, args, cwd, env, input: Buffer.from(input ?? "").toString() };
  fs.writeFileSync(host.requests, `${JSON.stringify(request)}\n`);
  let answer: string;
  while ((answer = nextLine(host)) === "\n") fs.writeSync(host.replies, `${takeRelayed(host)}\n`);
  idleHosts[runtime].push(host);
  return JSON.parse(answer);
}

function haveSameBytes(first: string, second: string): boolean {
  try {
    return fs.readFileSync(first).equals(fs.readFileSync(second));
  } catch {
    return false;
  }
}

function nextLine({ answers }: Host): string {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const size = fs.readSync(answers, buffer);
    if (size === 0) throw new Error("The warm process has died");
    chunks.push(Buffer.from(buffer.subarray(0, size)));
  }
  return Buffer.concat(chunks).toString();
}

function takeRelayed({ folder }: Host): boolean {
  const read = (name: string) => fs.readFileSync(join(folder, name), "utf8");
  const [runtime, cwd = "", ...words] = read("words").split("\0").slice(0, -1) as [
    Runtime,
    ...string[],
  ];
  const launcher = launchWords("", runtime).slice(1, -1);
  const [script = "", ...args] = words.slice(launcher.length);
  const variables = read("variables").matchAll(/([^=\0]+)=([^\0]*)/g);
  const env = Object.fromEntries(Array.from(variables, ([, name, value]) => [name, value]));
  return launcher.every((word, at) => word === words[at]) &&
    !!callWarm(runtime, [resolve(cwd, script), ...args], { cwd, env, input: read("input") });
}

/**
 * A host has a hook's permissions, and neither a sandbox's variables nor its directory, so a bundle
 * that reaches past its argument fails a test. It ends when this process closes its input.
 */
function startHost(runtime: Runtime): Host {
  const folder = fs.mkdtempSync(join(tmpdir(), "capture-warm-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  for (const name of RUNTIMES) {
    fs.symlinkSync(join(ROOT, "test/support/warm_relay.sh"), join(folder, name));
  }
  execFileSync("mkfifo", ["requests", "answers", "replies"], { cwd: folder });
  const [input, requests] = endsOf(join(folder, "requests"));
  const [answers, output] = endsOf(join(folder, "answers"));
  const [, ...args] = launchWords(join(ROOT, "test/support/warm_host.mjs"), runtime);
  spawn(EXECUTABLES[runtime], args, {
    cwd: "/",
    env: { DENO_DIR: join(CACHE, "deno"), DENO_NO_UPDATE_CHECK: "1" },
    stdio: [input, output, "inherit"],
  }).unref();
  for (const fd of [input, output]) fs.closeSync(fd);
  return { folder, requests, answers, replies: fs.openSync(join(folder, "replies"), "r+") };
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
