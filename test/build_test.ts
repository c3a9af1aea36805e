import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withTimeoutTable } from "../build/table.ts";
import { FINDING_CODES } from "../hooks/doctor/finding.ts";
import { PROVIDERS } from "../mod.ts";
import { assert, assertExcludes, assertIncludes } from "./support/assert.ts";
import { DIST, ROOT, type Sandbox, scenario, succeeded } from "./support/sandbox.ts";
import { installedHooks } from "./support/session.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** A copy of the source in which the end of Claude Code has `timeoutMs`. */
function checkout(box: Sandbox, timeoutMs: string) {
  const cwd = box.path("../checkout");
  for (
    const name of ["hooks", "build", "dist", "docs", "mod.ts", "package.json", "tsconfig.json"]
  ) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const table = read("hooks/timeouts.ts").replace(
    /(?<=event: "SessionEnd", timeoutMs: )[\d_]+/,
    timeoutMs,
  );
  box.write(join(cwd, "hooks/timeouts.ts"), table);
  const bundle = (...args: string[]) =>
    box.run(["node_modules/.bin/tsx", "build/bundle.ts", ...args], { cwd });
  return { bundle, dist: join(cwd, "dist") };
}

scenario("one number in the table sets both the configuration and the end's budget", (box) => {
  const { bundle, dist } = checkout(box, "17_000");
  const check = bundle("--check");
  assert.equal(check.status, 1);
  assertIncludes(
    check.stderr,
    "dist/capture-session-end.cjs is stale",
    "docs/providers.md is stale",
  );

  succeeded(bundle());
  succeeded(box.capture(["install"], { dist }));
  assert.equal(installedHooks(box, "claude-code", "end")[0]?.timeout, 17);
  // The configuration allows more, so only the handler's own copy can give this budget.
  box.editJson(".claude/settings.json", ({ hooks }) => hooks.SessionEnd[0].hooks[0].timeout = 60);
  box.session().end();
  assert.equal(box.show().end?.budgetMs, 17_000);
});

scenario("the bundles come out the same in another directory", (box) => {
  succeeded(checkout(box, "$&").bundle("--check"));
});

scenario("a timeout above the provider's cap fails the build", (box) => {
  const { status, stderr } = checkout(box, "61_000").bundle();
  assert.equal(status, 1);
  assertIncludes(
    stderr,
    "claude-code SessionEnd, 61000 ms, is above the provider's cap of 60000 ms",
  );
});

test("dist has four handlers and the command line, which load only built-ins and no network", () => {
  const names = readdirSync(DIST);
  assert.equal(names.length, 5);
  for (const name of names) {
    assert.match(name, /\.cjs$/);
    const loads = [...read(`dist/${name}`).matchAll(/(?<![\w#])(?:require|import)\(([^)]*)\)/g)];
    assert.ok(loads.length > 0);
    for (const [, module = ""] of loads) {
      assert.match(module, /^"node:(fs|path|os|util|crypto|child_process)"$/);
    }
  }
});

test("the episode and budget code names no provider", () => {
  for (const directory of ["hooks/episodes", "hooks/budget"]) {
    for (const name of readdirSync(join(ROOT, directory))) {
      assertExcludes(read(`${directory}/${name}`).toLowerCase(), "claude", ...PROVIDERS);
    }
  }
});

test("the providers page has today's timeout table", () => {
  const page = read("docs/providers.md");
  assertIncludes(page, "| claude-code | SessionEnd |");
  assert.equal(page, withTimeoutTable(page));
});

test("the troubleshooting page has a section for each finding", () => {
  assertIncludes(read("docs/troubleshooting.md"), ...FINDING_CODES.map((code) => `## \`${code}\``));
});

scenario("the command reference has every command and option", (box) => {
  const commands = [...box.ok("--help").matchAll(/^ {2}(\w+)/gm)].map(([, name = ""]) => name);
  assert.equal(commands.length, 12);
  for (const name of commands) {
    const options = box.ok(name, "--help").match(/--[\w-]+/g) ?? [];
    assertIncludes(read("docs/commands.md"), `\`${name}`, ...options);
  }
});
