// A runtime that is on PATH, and cannot run the hooks.

import { existsSync } from "node:fs";
import { test } from "node:test";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { examine, runFixes, verdict } from "../support/doctor.ts";
import { EXECUTABLES, inSandbox, type Sandbox, scenario } from "../support/sandbox.ts";

function assertQuotedAndMended(box: Sandbox, ...words: string[]): void {
  const { status, stdout } = box.capture(["install", "--runtime", "deno"]);
  assert.equal(status, 1);
  assertIncludes(stdout, ...words);
  assertExcludes(stdout, "u001b", "on PATH");
  const examination = examine(box);
  assert.deepEqual(verdict(examination), [1, "error runtime_failing", "warning never_fired"]);
  assertIncludes(examination.findings[0]?.message ?? "", ...words);
  runFixes(box, examination);
  box.session().play("Recorded at last");
  assert.deepEqual([verdict(examine(box)), box.log().length], [[0], 1]);
}

test(
  "Deno's refusal of a checkout under /dev/shm is quoted",
  { skip: !existsSync("/dev/shm") },
  () =>
    inSandbox({ parent: "/dev/shm", runtime: "deno" }, (box) => {
      assertQuotedAndMended(box, "Requires all access to");
    }),
);

scenario("Deno's refusal of an .npmrc is quoted with its cause", (box) => {
  box.write("../home/.npmrc", "@shop:registry=${UNSET}\n");
  assertQuotedAndMended(box, "Failed to resolve .npmrc", "scope 'shop'");
}, { runtime: "node" });

scenario("Node's error is quoted without its stack trace", (box) => {
  box.write("../shim/node", `#!/bin/sh\nexec '${EXECUTABLES.node}' -r ./absent.cjs "$@"\n`, 0o755);
  const env = { PATH: `${box.path("../shim")}:${box.env.PATH}` };
  const { stdout } = box.capture(["install", "--runtime", "node"], { env });
  assertIncludes(stdout, "FAILED: Error: Cannot find module './absent.cjs'");
  assertExcludes(stdout, "    at ", "throw err");
});
