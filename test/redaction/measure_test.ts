// Measures the two figures on redaction in docs/performance.md.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { redact } from "../../hooks/redaction/redact.ts";
import { assert } from "../support/assert.ts";
import { ROOT } from "../support/sandbox.ts";
import { isCaught, samplesOf, textOf } from "./made_up.ts";
import { SECRET_FORMS } from "./secret_forms.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** These packages are the same on every platform, and the lock file pins them. */
const PACKAGES = [
  "@secretlint",
  "@types/node",
  "diff",
  "esbuild/lib",
  "fast-check",
  "jsonc-parser",
  "typescript",
  "undici-types",
];
const KEYWORD = /pass|pwd|secret|token|key|credential|auth/i;

/** A longer line is minified. */
const LONGEST_LINE = 500;

test("at least 95% of made-up secrets are caught whole", (context) => {
  assert.ok(SECRET_FORMS.length >= 200);
  const samples = SEEDS.flatMap((seed) => samplesOf(SECRET_FORMS, seed));
  const missed = samples.filter((sample) => !isCaught(sample)).map(textOf);
  context.diagnostic(
    `${missed.length} of ${samples.length} missed, in ${SECRET_FORMS.length} forms`,
  );
  assert.ok(missed.length <= samples.length * 0.05, missed.join("\n"));
});

test("under 0.3% of real source's lines with a keyword change", (context) => {
  let lines = 0;
  const changed: string[] = [];
  for (const source of PACKAGES.flatMap(sourcesOf)) {
    const kept = new Set(redact(source).split("\n"));
    for (const line of source.split("\n")) {
      if (line.length > LONGEST_LINE || !KEYWORD.test(line)) continue;
      lines++;
      if (!kept.has(line)) changed.push(line);
    }
  }
  context.diagnostic(`${changed.length} of ${lines} lines changed`);
  assert.ok(lines > 5000);
  assert.ok(changed.length < lines * 0.003, changed.join("\n"));
});

function sourcesOf(name: string): string[] {
  const folder = join(ROOT, "node_modules", name);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.[cm]?[jt]s$/.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"));
}
