import process from "node:process";
import type { Provider } from "../../mod.ts";
import { assert, assertIncludes } from "../support/assert.ts";
import { withoutTimeouts } from "../support/predecessor.ts";
import { until } from "../support/processes.ts";
import { failureKinds, type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";
import { CONFIGS } from "../support/session.ts";

const OVERRIDE = "CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS";
const declaring = (timeout: number) => (text: string) =>
  text.replace(/(?<="timeout(Sec)?": )\d+/g, `${timeout}`);
const same = (text: string) => text;

const BUDGETS: [string, Provider, (settings: string) => string, Record<string, string>, number][] =
  [
    ["the table", "claude-code", same, {}, 10_000],
    ["a longer timeout", "claude-code", declaring(45), {}, 10_000],
    ["a shorter timeout", "claude-code", declaring(4), {}, 4000],
    ["no timeout", "claude-code", withoutTimeouts, {}, 1500],
    [
      "no timeout, with a BOM and CRLF",
      "claude-code",
      (text) => "\ufeff" + withoutTimeouts(text).replaceAll("\n", "\r\n"),
      {},
      1500,
    ],
    ["the override", "claude-code", same, { [OVERRIDE]: "700" }, 700],
    ["the override and no timeout", "claude-code", withoutTimeouts, { [OVERRIDE]: "5000" }, 5000],
    ["an override of 0", "claude-code", same, { [OVERRIDE]: "0" }, 10_000],
    [
      "a budget variable that is no number",
      "claude-code",
      same,
      { CAPTURE_END_BUDGET_MS: "soon" },
      10_000,
    ],
    [
      "a budget variable above the table",
      "claude-code",
      same,
      { CAPTURE_END_BUDGET_MS: "99000" },
      10_000,
    ],
    ["a timeout above the cap", "codex", declaring(30), {}, 3000],
    ["no timeout", "codex", withoutTimeouts, {}, 1000],
    [
      "milliseconds and a comment",
      "gemini",
      (text) => `// "a" comment\n${declaring(2500)(text)}`,
      {},
      2500,
    ],
    ["another provider's override", "gemini", same, { [OVERRIDE]: "700" }, 10_000],
    ["the exit limit", "copilot", same, {}, 1500],
  ];

for (const [what, provider, edit, env, budgetMs] of BUDGETS) {
  scenario(`${provider} with ${what} has an end budget of ${budgetMs} ms`, (box) => {
    const file = CONFIGS[provider].project;
    box.install(provider).write(file, edit(box.read(file)));
    box.session({ provider }).end({ env });
    assert.equal(box.show().end?.budgetMs, budgetMs);
  });
}

scenario("the same command in the local settings runs on the local timeout", (box) => {
  box.install().write(
    ".claude/settings.local.json",
    declaring(2)(box.read(".claude/settings.json")),
  );
  box.session().end();
  assert.equal(box.show().end?.budgetMs, 2000);
});

function working(box: Sandbox) {
  const session = box.install().session();
  session.start();
  session.prompt("Speed up the parser");
  return session.did({ write: "parser.ts" }, { answer: "It is twice as fast." });
}

scenarioOnBoth(
  "a hanging git is stopped, and does not take the continuation's share",
  async (box) => {
    const git = box.hangingGit();
    working(box).end({ env: { ...git.env, CAPTURE_END_BUDGET_MS: "4000" } });
    const episode = box.show();
    assert.deepEqual(failureKinds(episode), ["checkpoint:budget_exceeded"]);
    assert.deepEqual(episode.continuation?.files, ["parser.ts"]);
    assert.equal(git.pids().length, 2);
    await git.gone();
  },
);

scenarioOnBoth("a git that fails is a typed failure that says why", (box) => {
  const session = working(box);
  box.write(".git/index", "not an index");
  session.end();
  const episode = box.show();
  assert.deepEqual(failureKinds(episode), ["checkpoint:failed"]);
  assert.match(episode.failures[0]?.detail ?? "", /^git status exited with 128: .*index/);
  assert.equal(episode.continuation?.lastAnswer, "It is twice as fast.");
});

for (const target of ["the hook", "its group"]) {
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    scenarioOnBoth(
      `${signal} to ${target} leaves a closed episode, no child, and work for the next start`,
      async (box) => {
        const git = box.hangingGit();
        const { child, done } = working(box).spawn("end", {}, { env: git.env, detached: true });
        await until("git runs", () => git.pids().length === 2);
        assert.equal(box.show().state, "closed");
        process.kill((child.pid ?? NaN) * (target === "the hook" ? 1 : -1), signal);
        assert.equal((await done).status, signal === "SIGTERM" ? 0 : null);
        await git.gone();

        const terminated = ["checkpoint:terminated", "continuation:terminated"];
        const cut = box.show();
        assert.deepEqual(failureKinds(cut), terminated);
        assert.equal(cut.end !== null, signal === "SIGTERM");
        assertIncludes(box.session().start(), "Speed up the parser", "parser.ts", "twice as fast");
        assert.deepEqual(failureKinds(box.show(cut.id)), terminated);
        assert.equal(box.show(cut.id).continuation?.goal, "Speed up the parser");
      },
    );
  }
}

scenario("a skipped continuation is completed by the next start, and the failure stays", (box) => {
  working(box).end({ env: { CAPTURE_END_BUDGET_MS: "0" } });
  const { id } = box.show();
  assertIncludes(box.session().start(), "Speed up the parser", "twice as fast");
  assert.deepEqual(failureKinds(box.show(id)), [
    "checkpoint:budget_skipped",
    "continuation:budget_skipped",
  ]);
  assert.equal(box.show(id).continuation?.completedLater, true);
});

scenarioOnBoth(
  "a start during another session's end is briefed, and leaves that end alone",
  async (box) => {
    const git = box.hangingGit();
    const { child, done } = working(box).spawn("end", {}, { env: git.env });
    await until("git runs", () => git.pids().length === 2);
    const { id, failures } = box.show();
    assert.deepEqual(failures, []);
    assertIncludes(box.session().start(), "Speed up the parser");
    child.kill("SIGTERM");
    await done;
    assert.equal(box.show(id).outcome, "ended");
  },
);
