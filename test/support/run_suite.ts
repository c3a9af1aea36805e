// npm run test:node [-- <flags for node --test> <test files>]
// Compiles the test files once and runs them under plain Node. Under tsx, each takes a second to load.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { build, type Plugin, stop } from "esbuild";
import { CACHE, DIST, ROOT } from "./paths.ts";

const TESTS = join(ROOT, "test");
const USUAL_FLAGS = ["--enable-source-maps", "--test-reporter=spec", "--test-concurrency=4"];

/** Compiled code finds its neighbours as its source would, and loads dist/ as it ships. */
const AS_IF_IN_PLACE: Plugin = {
  name: "as if in place",
  setup(build) {
    build.onResolve({ filter: /\/dist\// }, ({ path, resolveDir }) => {
      const target = resolve(resolveDir, path);
      return target.startsWith(DIST) ? { path: pathToFileURL(target).href, external: true } : null;
    });
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
      const contents = readFileSync(path, "utf8").replace(
        /\bimport\.meta\.(url|filename|dirname)\b/g,
        (_, key: keyof typeof meta) => JSON.stringify(meta[key]),
      );
      return { contents, loader: "ts" };
    });
  },
};

function testsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return path.endsWith("_test.ts") ? [path] : [];
    return path === join(TESTS, "clients") ? [] : testsUnder(path);
  });
}

const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith("-"));
const named = args.filter((arg) => !arg.startsWith("-"));

// Node starts the files in the order of their names. With the largest first, none runs alone at the end.
const entryPoints = (named.length > 0 ? named : testsUnder(TESTS))
  .sort((a, b) => statSync(b).size - statSync(a).size)
  .map((path, rank) => ({
    in: path,
    out: `${`${rank}`.padStart(3, "0")}-${relative(TESTS, path).replace(/\W/g, "-")}`,
  }));

mkdirSync(CACHE, { recursive: true });
const outdir = mkdtempSync(join(CACHE, "suite-"));
try {
  await build({
    entryPoints,
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    packages: "external",
    platform: "node",
    target: `node${process.versions.node}`,
    format: "esm",
    keepNames: true,
    sourcemap: true,
    sourcesContent: false,
    plugins: [AS_IF_IN_PLACE],
  });
  await stop();
  const compiled = entryPoints.map(({ out }) => join(outdir, `${out}.mjs`));
  const { status } = spawnSync(
    process.execPath,
    ["--test", ...USUAL_FLAGS, ...flags, ...compiled],
    // Node reads these certificates as it starts, and no test uses the network.
    { stdio: "inherit", env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined } },
  );
  process.exitCode = status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
