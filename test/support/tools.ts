// The programs that the tests run.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import process from "node:process";
import type { Runtime } from "../../mod.ts";
import { ROOT } from "./paths.ts";

/** Unless a test names a runtime, the bundles run under the one that runs the tests. */
export const OWN_RUNTIME: Runtime = process.versions.deno ? "deno" : "node";

export const EXECUTABLES: Record<Runtime, string> = {
  node: OWN_RUNTIME === "node"
    ? process.execPath
    : execFileSync("node", ["-p", "process.execPath"], { encoding: "utf8" }).trim(),
  deno: OWN_RUNTIME === "deno" ? process.execPath : denoBinary(),
};

/** The package's launcher is a Node script, which puts the binary beside itself on its first run. */
function denoBinary(): string {
  const beside = join(ROOT, "node_modules/deno/deno");
  if (fs.existsSync(beside)) return fs.realpathSync(beside);
  const launcher = join(ROOT, "node_modules/.bin/deno");
  return execFileSync(launcher, ["eval", "console.log(Deno.execPath())"], { encoding: "utf8" })
    .trim();
}

export const NO_TOOLS = "TEST_TOOLS is not set";

/**
 * TEST_TOOLS names a folder whose bin/ has git 2.54 or later, lefthook and Node 24. The tests and measurements
 * that need one are skipped if it is not set.
 */
export function newer(program: "git" | "lefthook" | "node"): string | undefined {
  return process.env.TEST_TOOLS ? join(process.env.TEST_TOOLS, "bin", program) : undefined;
}
