// The bundles are committed to other people's projects, and must not fail their checks.

const COMMENTS = [
  "// @generated",
  "// @ts-nocheck",
  "// deno-lint-ignore-file",
  "// deno-fmt-ignore-file",
  "// biome-ignore-all lint: generated",
  "// biome-ignore-all assist: generated",
  "/* eslint-disable */",
  // ESLint reports a directive that suppresses nothing, so it gets a rule that every bundle breaks.
  '/* eslint max-lines: ["warn", 99] */',
  // These two hold for the next statement.
  "// biome-ignore format: generated",
  "// prettier-ignore",
];

/** Wraps a CommonJS bundle in one statement, since Prettier can skip a statement but not a file. */
export function withOptOuts(code: string): string {
  // In a function of its own, the bundle's "use strict" still holds.
  return `${COMMENTS.join("\n")}\n{(function () {\n${code}})();}\n`;
}
