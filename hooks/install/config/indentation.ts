import { join } from "node:path";
import { orUnknown } from "../../support/errors.ts";
import { readStart } from "../../support/files.ts";

export const USUAL_INDENT = "  ";

/** Whichever formatter a project has, it has formatted these, so its settings need not be read. */
const EXAMPLES = ["deno.json", "deno.jsonc", "biome.json", "biome.jsonc", "package.json"];

/** Finds how a project indents JSON, so that a new file of ours passes its formatter. */
export function projectIndent(root: string): string {
  const startOf = (name: string) => orUnknown(() => readStart(join(root, name), 4096)) ?? "";
  return indentOf(EXAMPLES.map(startOf).join("\n"));
}

/** Gives the indentation of the first key that begins a line. */
export function indentOf(json: string): string {
  return /^(\t| {1,8})"/m.exec(json)?.[1] ?? USUAL_INDENT;
}

export function indentedJson(value: unknown, indent: string): string {
  return JSON.stringify(value, null, indent) + "\n";
}
