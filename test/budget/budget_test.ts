import process from "node:process";
import { test } from "node:test";
import { Budget } from "../../mod.ts";
import { assert } from "../support/assert.ts";

const budgetOf = (totalMs: number) => new Budget({ totalMs, startedAt: Date.now(), reserveMs: 0 });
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

test("a budget counts from the start of the process, unless it is given a start", async () => {
  const totalMs = Math.floor(process.uptime() * 1000);
  const spent = new Budget({ totalMs, reserveMs: 0 });
  await spent.run({ name: "late" }, () => assert.fail("started"));
  assert.deepEqual(kinds(spent), ["late:budget_skipped"]);

  const begun = new Budget({ totalMs: 7_200_000, startedAt: Date.now() - 3_600_000, reserveMs: 0 });
  await begun.run({ name: "too long", costMs: 3_700_000 }, () => assert.fail("started"));
  const leftMs = await begun.run({ name: "fits" }, (deadline) => deadline.remainingMs) ?? 0;
  assert.equal(Math.round(leftMs / 600_000), 6);
  assert.equal(Math.round(begun.reports[1].startMs / 600_000), 6);
});
