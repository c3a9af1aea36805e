// Writes everything that is generated from the source. With --check it writes nothing, and fails if a
// file is stale.

import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { stop } from "esbuild";
import { readText } from "../hooks/support/files.ts";
import { generate } from "./generate.ts";
import { tableProblems } from "./table.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

function filesIn(directory: string): string[] {
  if (!existsSync(join(ROOT, directory))) return [];
  return readdirSync(join(ROOT, directory), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${directory}/${entry.name}`) : [`${directory}/${entry.name}`]
  );
}

/** Lists the files that differ from what the source gives. One with no text should not exist. */
async function staleFiles(): Promise<{ path: string; text: string | undefined }[]> {
  const files = await generate(ROOT);
  return [...new Set([...files.keys(), ...filesIn("dist")])]
    .map((path) => ({ path, text: files.get(path) }))
    .filter(({ path, text }) => readText(join(ROOT, path)) !== text);
}

async function writeStaleFiles(): Promise<void> {
  for (const { path, text } of await staleFiles()) {
    const target = join(ROOT, path);
    rmSync(target, { force: true });
    if (text === undefined) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    console.log(`${path}  ${Math.ceil(text.length / 1024)} KB`);
  }
}

async function check(): Promise<string[]> {
  const problems = (await staleFiles()).map(({ path }) => `${path} is stale.`);
  return problems.length > 0 ? [...problems, "Run `npm run bundle`."] : [];
}

const problems = tableProblems();
if (problems.length === 0) {
  if (process.argv.includes("--check")) problems.push(...await check());
  else await writeStaleFiles();
}
await stop();
if (problems.length > 0) {
  console.error(problems.join("\n"));
  process.exit(1);
}
