import { readFileSync } from "node:fs";
import { type Plugin, transform } from "esbuild";

/** These export only functions, which run only on text that has their cues. */
const DEFERRED = [
  ...["joins", "layouts", "names", "value_shapes", "values"],
  ...["codes", "passwords", "seed_phrases", "strong_words", "replies", "traces"],
];
const IMPORT = /^import \{([^}]*)\} from .*\n/gm;
const EXPORTS = /^export \{([^}]*)\};\n/m;

/**
 * Keeps the rules of redaction that few prompts need as text, and compiles each file at its first call.
 * A runtime passes over text five times as fast as over code, and every prompt would wait for that.
 */
export const deferredRules: Plugin = {
  name: "deferred-rules",
  setup(builder) {
    const filter = new RegExp(`[\\\\/]redaction[\\\\/](\\w+[\\\\/])?(${DEFERRED.join("|")})\\.ts$`);
    builder.onLoad({ filter }, async ({ path }) => {
      const options = { loader: "ts", format: "esm", target: "node20" } as const;
      return { contents: deferred((await transform(readFileSync(path, "utf8"), options)).code) };
    });
  },
};

function deferred(code: string): string {
  const imports = [...code.matchAll(IMPORT)];
  const imported = imports.flatMap(([, names = ""]) => names.match(/\w+/g) ?? []);
  const exported = EXPORTS.exec(code)?.[1]?.match(/\w+/g) ?? [];
  const other = exported.find((name) => !code.includes(`function ${name}(`));
  if (other) throw new Error(`${other} cannot be deferred, since it is no function.`);
  const body = `"use strict";\n${code.replace(IMPORT, "").replace(EXPORTS, "return {$1};")}`;
  return `${imports.map(([line]) => line).join("")}
    let rules;
    function compiled() {
      return rules ??= require("node:vm").compileFunction(
        \`${body.replace(/[\\`]|\$(?=\{)/g, "\\$&")}\`,
        ${JSON.stringify(imported)},
      )(${imported});
    }
    ${
    exported.map((name) => `export const ${name} = (...args) => compiled().${name}(...args);`)
      .join("\n")
  }`;
}
