// A runtime passes over text five times as fast as over code. So a bundle can keep as text what only
// a lazy `import()` leads to, and compile that when it is needed.

import { basename } from "node:path";
import { build, type BuildOptions, type Plugin, transform } from "esbuild";

const CHUNK = /^\.\/[\w-]+\.js$/;

/** Very long lines stall editors and diffs. */
export const MINIFIED = { minify: true, lineLimit: 500 };

/** Gives the plugin with which `entry` is bundled so. `options` apply to all its source. */
export async function deferredImports(entry: string, options: BuildOptions): Promise<Plugin> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    format: "esm",
    splitting: true,
    supported: {},
    outdir: "chunks",
    metafile: true,
    write: false,
  });
  const chunks = new Map(outputFiles.map(({ path, text }) => [`./${basename(path)}`, text]));
  const main = `./${basename(entry, ".ts")}.js`;
  const importsOf = (chunk: string) =>
    metafile.outputs[`chunks/${basename(chunk)}`]?.imports
      .map(({ kind, path }) => ({ kind, name: path.replace(/^chunks\//, "./") })) ?? [];
  const atStart = new Set([main]);
  for (const chunk of atStart) {
    for (const { kind, name } of importsOf(chunk)) {
      if (kind === "import-statement") atStart.add(name);
    }
  }

  return {
    name: "deferred-imports",
    setup(builder) {
      builder.onResolve({ filter: /./ }, ({ path, kind }) => {
        if (kind === "entry-point") return { path: main, namespace: "chunk" };
        return CHUNK.test(path) ? { path, namespace: "chunk" } : undefined;
      });
      builder.onLoad({ filter: /./, namespace: "chunk" }, async ({ path }) => ({
        contents: atStart.has(path)
          ? chunks.get(path)
          : await asText(chunks.get(path)!, new Set(importsOf(path).map(({ name }) => name))),
      }));
    },
  };
}

/** Makes a CommonJS module that compiles `code`, and hands it what it imports. */
async function asText(esm: string, imports: Set<string>): Promise<string> {
  const supported = { "dynamic-import": false };
  const { code } = await transform(esm, {
    ...MINIFIED,
    format: "cjs",
    target: "node20",
    supported,
  });
  const loaders = Array.from(imports, (name) => `"${name}": () => require("${name}")`);
  const text = inAscii(code).replace(/[\\`]|\$(?=\{)/g, "\\$&");
  return `const loaders = { ${loaders.join(", ")} };
    require("node:vm").compileFunction(\`"use strict";\n${text}\`, ["module", "require"])(
      module,
      (name) => loaders[name](),
    );`;
}

/** A script in pure ASCII loads quicker. esbuild escapes strings, but not regular expressions. */
export function inAscii(code: string): string {
  return code.replace(
    /[\x80-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
