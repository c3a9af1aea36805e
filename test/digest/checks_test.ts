import { PROVIDERS } from "../../mod.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { scenario } from "../support/sandbox.ts";
import { claudeTool, type Deed } from "../support/transcripts.ts";

const HEADING = "Checks whose last run failed";
const fails = (run: string, output = "FAIL cart_test: expected 3, got 4") => ({
  run,
  exit: 1,
  output,
});
const passes = (run: string) => ({ run, exit: 0, output: "12 passed" });
const EDIT = { write: "src/cart.ts" };

/** What the model did, and the commands that still fail after it. */
const CASES: Record<string, [Deed[], string[]]> = {
  "a rerun with more options passes": [
    [fails("npm test"), EDIT, passes("npm test -- --verbose")],
    [],
  ],
  "a rerun behind a pipe passes": [[fails("npm test"), EDIT, passes("npm test | tail -30")], []],
  "the runner itself passes": [[fails("npm test"), passes("cd . && CI=1 npx vitest run")], []],
  "the whole suite passes after one file failed": [
    [fails("uv run pytest tests/test_cart.py -x"), passes("python -m pytest")],
    [],
  ],
  "only another package passes": [
    [fails("go test ./cart/..."), passes("go test ./mail/...")],
    ["go test ./cart/..."],
  ],
  "only another kind of check passes": [[fails("cargo test"), passes("cargo clippy")], [
    "cargo test",
  ]],
  "probes fail": [[
    { run: "ls nowhere", exit: 2 },
    fails("which ruby", ""),
    fails("grep -r total src", ""),
    fails("sed -n 1,5q,p README.md", "sed: extra characters after command"),
  ], []],
  "the checker is not installed": [
    [{ run: "ruff check", exit: 127, output: "ruff: not found" }],
    [],
  ],
  "a pipe hides the exit code": [
    [{ run: "npm test 2>&1 | tail -20", exit: 0, output: "Tests: 2 failed, 10 passed" }],
    ["npm test 2>&1 | tail -20"],
  ],
  "a passing report counts no failures": [
    [{ run: "npm test 2>&1 | tail -20", exit: 0, output: "# pass 12\n# fail 0\n0 failed" }],
    [],
  ],
  "the suite dies of a signal": [[{ run: "npm test", exit: 137, output: "Killed" }], ["npm test"]],
  "the shell puts a rerun in the background": [
    [fails("npm test"), { run: "npm test > out.log 2>&1 &", exit: 0 }],
    ["npm test"],
  ],
  "a commit follows": [[fails("npm run lint"), passes("git commit -am 'Sum the cart'")], []],
};

// The cases take turns among the providers, whose readers all give the same turns.
Object.entries(CASES).forEach(([name, [deeds, standing]], index) => {
  const provider = PROVIDERS[index % PROVIDERS.length] ?? "claude-code";
  scenario(`when ${name}, ${standing.length ? "the" : "no"} failure is listed`, (box) => {
    const briefing = box.install(provider).session({ provider })
      .turn("Sum up the cart", ...deeds, { answer: "That is all from me." }).quit();
    assert.deepEqual(
      box.show().continuation?.failedCommands.map(({ command }) => command),
      standing,
    );
    if (standing.length === 0) assertExcludes(briefing, HEADING);
    else assertIncludes(briefing, `${HEADING}:\n- \`${standing[0]}\``);
  });
});

scenario("a failure that a pipe hid is not said to have exited 0", (box) => {
  const briefing = box.install().session()
    .turn("Sum up the cart", { run: "pytest | tail", exit: 0, output: "FAILED test_cart.py" })
    .quit();
  assertIncludes(briefing, "`pytest | tail` reported a failure: FAILED test_cart.py");
});

scenario("only an edit of the project puts a failure in doubt", (box) => {
  const caveat = "(not run again after later edits)";
  const briefingAfter = (write: string) =>
    box.session().turn("Sum up the cart", fails("npm test"), { write }).quit();
  box.install();
  assertIncludes(briefingAfter("src/cart.ts"), `\`npm test\` exited 1 ${caveat}`);
  assertIncludes(briefingAfter("../tmp/probe.ts"), "`npm test` exited 1: FAIL");
});

scenario("a failure is left out once the work has moved on past it", (box) => {
  const briefing = box.install().session()
    .turn("Sum up the cart", fails("npm test"), { answer: "I had a look." })
    .turn("Restyle the header", { write: "header.css" }, { answer: "It is blue." })
    .turn("Restyle the footer", { write: "footer.css" }, { answer: "It is grey." }).quit();
  assertExcludes(briefing, "npm test");
});

scenario("a launch in the background is no success, and its later report counts", (box) => {
  const launch = (id: string) =>
    claudeTool(id, "Bash", { command: `npm test -- --shard=${id}`, run_in_background: true }, {}, {
      backgroundTaskId: `task-${id}`,
    });
  const report = (id: string, code: number) => ({
    type: "attachment",
    attachment: {
      type: "queued_command",
      prompt: `<task-notification>\n<tool-use-id>${id}</tool-use-id>\n` +
        `<summary>The command ended with exit code ${code}</summary>\n</task-notification>`,
    },
  });
  const standingAfter = (...lines: object[]) => {
    box.session().turn("Sum up the cart", fails("npm test")).wrote(...lines).quit();
    return box.show().continuation?.failedCommands.map(({ command }) => command);
  };
  box.install();
  assert.deepEqual(standingAfter(...launch("1")), ["npm test"]);
  assert.deepEqual(standingAfter(...launch("2"), report("2", 1)), ["npm test -- --shard=2"]);
  assert.deepEqual(standingAfter(...launch("3"), report("3", 0)), []);
});

scenario("Gemini CLI: a signal and a move to the background are no success", (box) => {
  const ran = (id: string, output: string) => ({
    id,
    type: "gemini",
    content: "",
    toolCalls: [{
      id,
      name: "run_shell_command",
      args: { command: "npm test" },
      status: "success",
      result: [{ functionResponse: { response: { output } } }],
    }],
  });
  const briefing = box.install("gemini").session({ provider: "gemini" }).turn("Sum up the cart")
    .wrote(
      ran("a", "Output: (empty)\nSignal: 9"),
      ran("b", "Command moved to background (PID: 7)."),
    )
    .quit();
  assertIncludes(briefing, "`npm test` exited 137");
});
