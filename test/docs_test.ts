import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { withTimeoutTable } from "../build/table.ts";
import { FINDING_CODES } from "../hooks/doctor/finding.ts";
import { TIMEOUTS } from "../hooks/timeouts.ts";
import { assert, assertIncludes } from "./support/assert.ts";
import { ROOT, scenario } from "./support/sandbox.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const withoutCodeBlocks = (path: string) => read(path).replace(/^```[^]*?^```$/gm, "");

/** Gives the anchors that GitHub makes of a page's headings. */
function anchorsOf(path: string): string[] {
  return [...withoutCodeBlocks(path).matchAll(/^#+ (.+)/gm)]
    .map(([, heading = ""]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

test("the providers page has today's timeout table", () => {
  const page = read("docs/providers.md");
  assertIncludes(page, "| copilot | 10 s | 10 s | 20 s | 10 s (budget 1.5 s) | 10 s |");
  assert.equal(page, withTimeoutTable(page));
});

test("the providers page names every event", () => {
  const events = Object.values(TIMEOUTS).flatMap((rows) => Object.values(rows));
  assertIncludes(read("docs/providers.md"), ...events.map(({ event }) => `\`${event}\``));
});

test("the troubleshooting page has a section for each finding", () => {
  assertIncludes(read("docs/troubleshooting.md"), ...FINDING_CODES.map((code) => `## \`${code}\``));
});

scenario("the command reference has every command and option", (box) => {
  const commands = [...box.ok("--help").matchAll(/^ {2}([\w-]+)/gm)].map(([, name = ""]) => name);
  assert.equal(commands.length, 22);
  for (const name of commands) {
    const options = box.ok(name, "--help").match(/--[\w-]+/g) ?? [];
    assertIncludes(read("docs/commands.md"), `\`${name}`, ...options);
  }
});

test("every file that the contributors' page names is there", () => {
  const paths = read("docs/contributing.md").match(/(?<=[`/])(?:hooks|build|test)\/[\w/]+\.ts/g) ??
    [];
  assert.ok(paths.length > 0);
  assert.deepEqual(paths.filter((path) => !existsSync(join(ROOT, path))), []);
});

test("every relative link and anchor resolves", () => {
  const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const pages = ["README.md", "CHANGELOG.md", ...manual.map((name) => join("docs", name))];
  const links = pages.flatMap((page) =>
    [...withoutCodeBlocks(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
      .map(([, path, anchor]) => ({
        page,
        target: path ? join(dirname(page), path) : page,
        anchor,
      }))
  );
  assert.ok(links.some(({ anchor }) => anchor));
  const broken = links.filter(({ target, anchor }) =>
    !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  );
  assert.deepEqual(broken, []);
});
