// Writes everything that is generated from the source. With --check, fails if any of it is stale.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, stop } from "esbuild";
import { CLI_FILE, HANDLER_FILES } from "../hooks/bundles.ts";
import { digestOf } from "../hooks/install/bundle_files.ts";
import { readText } from "../hooks/support/files.ts";
import { type Moment, MOMENTS } from "../hooks/timeouts.ts";
import { sharedBuiltins } from "./builtins.ts";
import { declarations } from "./declarations.ts";
import { tableProblems, withTimeoutTable } from "./table.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const GENERATED_DIRECTORIES = ["dist", "build/lib"];
const PROVIDERS_PAGE = "docs/providers.md";
const BUNDLED_PACKAGES = { "jsonc-parser": "LICENSE.md", diff: "LICENSE" };

const HANDLER_ENTRIES: Record<Moment, string> = {
  prompt: "hooks/handlers/prompt.ts",
  start: "hooks/handlers/session_start.ts",
  compact: "hooks/handlers/pre_compact.ts",
  end: "hooks/handlers/session_end.ts",
};

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const { version } = JSON.parse(read("package.json")) as { version: string };

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    mainFields: ["module", "main"],
    // A lazy import becomes a require, which does not wake Node's module loader.
    supported: { "dynamic-import": false },
    // The paths in the output's comments must not depend on where node_modules really is.
    preserveSymlinks: true,
    plugins: [sharedBuiltins],
    ...options,
    write: false,
  });
  return `// capture ${version}, MIT licence. Generated from ${entry}: do not edit.\n${
    outputFiles[0]?.text
  }`;
}

function notices(): string {
  return Object.entries(BUNDLED_PACKAGES)
    .map(([name, file]) =>
      `\n/* This file includes ${name}:\n\n${read(`node_modules/${name}/${file}`).trim()}\n*/\n`
    )
    .join("").replaceAll("\r", "");
}

async function generate(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const digests: Record<string, string> = {};
  for (const moment of MOMENTS) {
    const text = await bundle(HANDLER_ENTRIES[moment]);
    files.set(`dist/${HANDLER_FILES[moment]}`, text);
    digests[HANDLER_FILES[moment]] = digestOf(text);
  }
  const cli = await bundle("hooks/cli/main.ts", {
    define: { RELEASE: JSON.stringify({ version, digests }) },
  });
  files.set(`dist/${CLI_FILE}`, `#!/usr/bin/env node\n${cli}${notices()}`);
  files.set(
    "build/lib/mod.js",
    await bundle("mod.ts", { format: "esm", supported: {} }) + notices(),
  );
  for (const [path, text] of declarations(ROOT)) files.set(`build/lib/${path}`, text);
  files.set(PROVIDERS_PAGE, withTimeoutTable(read(PROVIDERS_PAGE)));
  return files;
}

function filesIn(directory: string): string[] {
  if (!existsSync(join(ROOT, directory))) return [];
  return readdirSync(join(ROOT, directory), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${directory}/${entry.name}`) : [`${directory}/${entry.name}`]
  );
}

function fail(lines: string[]): never {
  console.error(lines.join("\n"));
  process.exit(1);
}

const problems = tableProblems();
if (problems.length > 0) fail(problems);

const files = await generate();
await stop();
const stale = [...new Set([...files.keys(), ...GENERATED_DIRECTORIES.flatMap(filesIn)])]
  .filter((path) => readText(join(ROOT, path)) !== files.get(path));

if (process.argv.includes("--check")) {
  if (stale.length > 0) {
    fail([...stale.map((path) => `${path} is stale.`), "Run `npm run bundle`."]);
  }
} else {
  for (const path of stale) {
    const [target, text] = [join(ROOT, path), files.get(path)];
    rmSync(target, { force: true });
    if (text === undefined) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    console.log(`${path}  ${Math.ceil(text.length / 1024)} KB`);
  }
}
