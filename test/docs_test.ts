import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withTimeoutTable } from "../build/table.ts";
import { FINDING_CODES } from "../hooks/doctor/finding.ts";
import { assert, assertIncludes } from "./support/assert.ts";
import { ROOT, scenario } from "./support/sandbox.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

test("the providers page has today's timeout table", () => {
  const page = read("docs/providers.md");
  assertIncludes(page, "| claude-code | SessionEnd |");
  assert.equal(page, withTimeoutTable(page));
});

test("the troubleshooting page has a section for each finding", () => {
  assertIncludes(read("docs/troubleshooting.md"), ...FINDING_CODES.map((code) => `## \`${code}\``));
});

scenario("the command reference has every command and option", (box) => {
  const commands = [...box.ok("--help").matchAll(/^ {2}([\w-]+)/gm)].map(([, name = ""]) => name);
  assert.equal(commands.length, 21);
  for (const name of commands) {
    const options = box.ok(name, "--help").match(/--[\w-]+/g) ?? [];
    assertIncludes(read("docs/commands.md"), `\`${name}`, ...options);
  }
});

test("every file that the architecture page names is there", () => {
  const paths = read("docs/architecture.md").match(/(?<=[`/])(?:hooks|build|test)\/[\w/]+\.ts/g) ??
    [];
  assert.ok(paths.length > 0);
  assert.deepEqual(paths.filter((path) => !existsSync(join(ROOT, path))), []);
});
