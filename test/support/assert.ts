// The one place that knows which library the tests assert with.

import assert from "node:assert/strict";

export { assert };

export function assertIncludes(text: string, ...parts: string[]): void {
  for (const part of parts) {
    assert.ok(text.includes(part), `Expected ${JSON.stringify(part)} in:\n${text}`);
  }
}

export function assertExcludes(text: string, ...parts: string[]): void {
  for (const part of parts) {
    assert.ok(!text.includes(part), `Unexpected ${JSON.stringify(part)} in:\n${text}`);
  }
}
