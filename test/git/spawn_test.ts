// A program with input goes through node:child_process. One without may take a shorter way.

import process from "node:process";
import { test } from "node:test";
import { Deadline } from "../../hooks/budget/deadline.ts";
import { runChild } from "../../hooks/platform/spawn.ts";
import { assert } from "../support/assert.ts";
import { isRunning, pidsIn, until } from "../support/processes.ts";
import { scenario } from "../support/sandbox.ts";

const env = { PATH: process.env.PATH, WORD: "žluť = a b", UNSET: undefined };

for (const [way, input] of [["guarded", undefined], ["with input", []]] as const) {
  const shell = (script: string, limits?: Deadline) =>
    runChild(["sh", "-c", script], { env, input, limits });

  test(`${way}: a program gets its variables, and its long output arrives whole`, async () => {
    const { status, stdout, stderr } = await shell(
      'seq 200000; printf %s "$WORD${UNSET-}" >&2; exit 3',
    );
    const lines = Array.from({ length: 200_000 }, (_, index) => `${index + 1}\n`);
    assert.deepEqual([status, stderr], [3, env.WORD]);
    assert.ok(stdout.toString() === lines.join(""));
  });

  test(`${way}: an argument is never cut short at a NUL`, () =>
    assert.rejects(shell("true\0; false"), /null bytes/));

  scenario(`${way}: a program is stopped with its step`, async (box) => {
    const [deadline, list] = [new Deadline(Infinity), box.path("pids")];
    const result = shell(`echo $$ > '${list}'; exec sleep 60`, deadline);
    await until("it runs", () => pidsIn(list).length > 0);
    deadline.stop();
    await assert.rejects(result, /did not answer in time/);
    await until("it is gone", () => !pidsIn(list).some(isRunning));
  }, { git: "none" });
}
