import process from "node:process";
import { test } from "node:test";
import { Budget } from "../mod.ts";
import { assert } from "./support/assert.ts";

/** A budget with `ms` left, however long this process has run. */
const budgetOf = (ms: number) =>
  new Budget({ totalMs: process.uptime() * 1000 + ms, reserveMs: 0 });
const forever = () => new Promise<never>(() => {});
const kinds = (budget: Budget) => budget.failures.map(({ step, kind }) => `${step}:${kind}`);

test("a step that fits gives its value", async () => {
  const budget = budgetOf(60_000);
  assert.equal(await budget.run({ name: "now" }, () => 1), 1);
  assert.equal(await budget.run({ name: "later" }, () => Promise.resolve(2)), 2);
  assert.deepEqual(budget.reports.map(({ status }) => status), ["done", "done"]);
});

test("a step whose cost does not fit its share is never started", async () => {
  const budget = budgetOf(60_000);
  await budget.run({ name: "big", costMs: 40_000, share: 0.5 }, () => assert.fail("started"));
  assert.deepEqual(kinds(budget), ["big:budget_skipped"]);
});

test("a step that runs over is stopped and signalled, and the next still runs", async () => {
  const budget = budgetOf(60_000);
  let signal: AbortSignal | undefined;
  await budget.run({ name: "hangs", limitMs: 20 }, (deadline) => {
    signal = deadline.signal;
    return forever();
  });
  await budget.run({ name: "spins", limitMs: 20 }, (deadline) => {
    for (;;) deadline.check();
  });
  assert.equal(await budget.run({ name: "next" }, () => "ran"), "ran");
  assert.equal(signal?.aborted, true);
  assert.deepEqual(kinds(budget), ["hangs:budget_exceeded", "spins:budget_exceeded"]);
});

test("an error becomes a typed failure", async () => {
  const budget = budgetOf(60_000);
  await budget.run({ name: "rejects" }, () => Promise.reject(new Error("no disk")));
  assert.deepEqual(budget.failures, [{ step: "rejects", kind: "failed", detail: "no disk" }]);
});

test("termination stops the running step, and starts no other", async () => {
  const budget = budgetOf(60_000);
  const running = budget.run({ name: "first" }, forever);
  budget.terminate("SIGTERM");
  await running;
  await budget.run({ name: "second" }, () => assert.fail("started"));
  assert.deepEqual(kinds(budget), ["first:terminated", "second:terminated"]);
});

test("the reserve grows with the time that the process took to get here", () => {
  const elapsedMs = process.uptime() * 1000;
  assert.ok(new Budget({ totalMs: 10_000 }).reserveMs > elapsedMs / 2);
});
