import { test } from "node:test";
import { tomlFlags } from "../../hooks/install/obstacles/toml_flags.ts";
import { assert } from "../support/assert.ts";

const CASES: [toml: string, flags: string[]][] = [
  ["[features]\nhooks = false # why", ["features/hooks=false@2"]],
  ["\ufeff[ \"features\" ]\r\n\t'hooks'\t=\ttrue\r\n", ["features/hooks=true@2"]],
  ["features.hooks = false", ["features/hooks=false@1"]],
  ["features = { a = [1, 2], hooks = false }\nb = true", ["features/hooks=false@1", "b=true@2"]],
  ['[projects."/a.b"]\nhooks = false', ["projects//a.b/hooks=false@2"]],
  ['# hooks = false\nhooks = "false"', []],
  ['text = """\n[features]\nhooks = false\n"""\na = true', ["a=true@5"]],
  ["list = [\n  [true],\n  { hooks = false },\n]\n[b]\nc = true", ["b/c=true@6"]],
];

for (const [toml, flags] of CASES) {
  test(`the flags of ${JSON.stringify(toml)} are found`, () => {
    const found = tomlFlags(toml).map(({ key, value, line }) =>
      `${key.join("/")}=${value}@${line}`
    );
    assert.deepEqual(found, flags);
  });
}
