import * as fs from "node:fs";
import * as path from "node:path";
import type { Plugin } from "esbuild";

const reExport = (name: string, module: object) =>
  `export { ${
    Object.keys(module).filter((key) => /^[a-z]\w*$/.test(key) && key !== "default").sort()
  } } from "${name}"`;

const STAND_INS: Record<string, string> = {
  // Both runtimes have the global. Imported, it would be copied property by property.
  "node:process": "export default process",
  "node:fs": reExport("node:fs", fs),
  "node:path": reExport("node:path", path),
};

/** Loads each common built-in once in a bundle, where esbuild would do so for every module. */
export const sharedBuiltins: Plugin = {
  name: "shared-builtins",
  setup(builder) {
    builder.onResolve(
      { filter: /^node:/ },
      ({ path, namespace }) =>
        path in STAND_INS && namespace !== "builtin" ? { path, namespace: "builtin" } : undefined,
    );
    builder.onLoad(
      { filter: /./, namespace: "builtin" },
      ({ path }) => ({ contents: STAND_INS[path] }),
    );
  },
};

const SLOW_TO_LOAD: Record<string, string[]> = {
  "node:child_process": ["spawn", "spawnSync"],
  "node:crypto": ["createHash", "randomBytes"],
};

/** Loads these built-ins at their first call. Together they would cost a question 5 ms. */
export const lazyBuiltins: Plugin = {
  name: "lazy-builtins",
  setup(builder) {
    builder.onResolve(
      { filter: /^node:/ },
      ({ path, kind }) =>
        path in SLOW_TO_LOAD && kind === "import-statement"
          ? { path, namespace: "lazy" }
          : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: SLOW_TO_LOAD[path]?.map((name) =>
        `export const ${name} = (...args) => require("${path}").${name}(...args);`
      ).join("\n"),
    }));
  },
};
