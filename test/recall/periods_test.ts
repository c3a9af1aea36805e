import { DAY_MS } from "../../hooks/support/time.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { PastSession } from "../support/past_sessions.ts";
import { type Sandbox, scenario } from "../support/sandbox.ts";

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();

/** Gives the sessions that the period lets through. Every way of asking must agree on them. */
function sessionsIn(box: Sandbox, ...period: string[]): string[] {
  const [listed, ...others] = [["log"], ["log", "--file", "src"], ["search", "lamp"]].map((words) =>
    JSON.parse(box.ok(...words, ...period, "--json"))
      .map(({ session }: { session: string }) => session).sort()
  );
  for (const other of others) assert.deepEqual(other, listed, period.join(" "));
  return listed;
}

function worked(session: PastSession, at: string, request: string): PastSession {
  session.ms = Date.parse(at);
  return session.did({ ask: request }, { write: "src/lamp.ts" }, { answer: "The lamp is done." });
}

scenario("a period holds the episodes that were active in it, whenever they began", (box) => {
  const tab = worked(new PastSession(box, { id: "tab" }), daysAgo(5), "Wire the lamp");
  worked(tab, daysAgo(0.2), "Dim the lamp");
  const short = worked(new PastSession(box, { id: "short" }), daysAgo(3), "Paint the lamp");
  box.ok("import", tab.path, short.path);
  const assertPeriods = () => {
    assert.deepEqual(sessionsIn(box, "--since", "1d"), ["tab"]);
    assert.deepEqual(sessionsIn(box, "--until", "4d"), ["tab"]);
    assert.deepEqual(sessionsIn(box, "--since", "4d", "--until", "2d"), ["short"]);
    assert.deepEqual(sessionsIn(box, "--until", "6d"), []);
  };
  assertPeriods();
  const summary = box.ok("summary", "--since", "4d", "--until", "2d");
  assertIncludes(summary, "# Work since ", " until ", "Paint the lamp");
  assertExcludes(summary, "Wire the lamp");
  assertExcludes(box.ok("summary", "--branch", "main", "--until", "4d"), "Paint the lamp");
  box.remove(`${box.store}/index`);
  assertPeriods();
});

scenario("a session that is open for days counts from its prompts, and not from its end", (box) => {
  const [busy, idle] = ["busy", "idle"].map((id) =>
    box.install().session({ id }).turn("Wire the lamp", { write: "src/lamp.ts" }, { answer: "Ok." })
  );
  for (const session of [busy, idle]) session.hook("turn");
  box.age(5 * DAY_MS);
  busy.prompt("Dim the lamp");
  assert.deepEqual(sessionsIn(box, "--since", "1d"), ["busy"]);
  for (const session of [busy, idle]) session.end();
  assert.deepEqual(sessionsIn(box, "--since", "1d"), ["busy"]);
});

scenario("a day counts to its end, and a period must not end before it begins", (box) => {
  const late = worked(
    new PastSession(box, { id: "late" }),
    "2025-03-01T23:50:00Z",
    "Wire the lamp",
  );
  box.ok("import", late.path);
  assert.deepEqual(sessionsIn(box, "--since", "2025-03-01", "--until", "2025-03-01"), ["late"]);
  assert.deepEqual(sessionsIn(box, "--until", "2025-03-01T23:00"), []);
  assert.deepEqual(sessionsIn(box, "--until", "2025-02-28"), []);
  box.install().session({ id: "now" }).play("Dim the lamp", { write: "src/lamp.ts" });
  assert.deepEqual(sessionsIn(box, "--until", "today"), ["late", "now"]);
  for (const [until, message] of [["2d", "ends before it begins"], ["soon", "no age or date"]]) {
    const { status, stderr } = box.capture(["log", "--since", "1d", "--until", until]);
    assert.equal(status, 2);
    assertIncludes(stderr, message);
  }
});
