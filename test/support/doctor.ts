// Runs `doctor` and its fixes as a person would.

import type { Finding } from "../../hooks/doctor/finding.ts";
import { assert } from "./assert.ts";
import { type Overrides, type Sandbox, succeeded } from "./sandbox.ts";

export interface Examination {
  status: number | null;
  findings: Finding[];
}

/** `wrapper` is a command that runs `doctor`, for example as another user. */
export function examine(box: Sandbox, wrapper: string[] = [], overrides?: Overrides): Examination {
  const args = ["doctor", "--json"];
  const { status, stdout, stderr } = wrapper.length > 0
    ? box.run([...wrapper, ...box.cli(args, overrides?.dist)], overrides)
    : box.capture(args, overrides);
  assert.equal(stderr, "");
  return { status, findings: JSON.parse(stdout).findings };
}

/** Gives the exit code, and each finding as `severity code`. */
export function verdict({ status, findings }: Examination): [number | null, ...string[]] {
  return [status, ...findings.map(({ severity, code }) => `${severity} ${code}`)];
}

/** Runs each finding's fix. The editor that a fix opens deletes the line that it is opened at. */
export function runFixes(box: Sandbox, { findings }: Examination, overrides: Overrides = {}): void {
  const EDITOR = box.write("../editor", '#!/bin/sh\nsed -i "${1#+}d" "$2"\n', 0o755);
  const env = { EDITOR, ...overrides.env };
  for (const { fix } of findings) succeeded(box.run(["/bin/sh", "-c", fix], { ...overrides, env }));
}
