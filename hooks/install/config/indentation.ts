// Finds the indentation that a project's formatter wants, so that a new file of ours passes it.

import { join } from "node:path";
import { readStart } from "../../support/files.ts";

export const USUAL_INDENT = "  ";

const MAX_BYTES = 64 << 10;
/** These are formatted as the project's JSON is. */
const JSON_FILES = ["deno.json", "deno.jsonc", "biome.json", "biome.jsonc", "package.json"];
const PRETTIER_FILES = [
  ...["", ".json", ".json5", ".yaml", ".yml", ".toml"].map((ending) => `.prettierrc${ending}`),
  ...["js", "cjs", "mjs", "ts"].flatMap((
    type,
  ) => [`.prettierrc.${type}`, `prettier.config.${type}`]),
];
const TABS = /\b(?:useTabs|indentStyle|indent_style)["']?\s*[:=]\s*["']?(?:true|tab)\b/;
const WIDTH = /\b(?:tabWidth|indentWidth|indent_size)["']?\s*[:=]\s*([1-8])\b/;
const JSON_SECTION = /^\[(?:\*|\*\.json|\*\.\{[^}]*\bjson\b[^}]*\})\]/;

/** An example is surer than a setting, which may be meant for other kinds of file. */
export function projectIndent(root: string): string {
  const read = (name: string) => textOrNothing(join(root, name));
  const examples = JSON_FILES.map(read);
  const settings = [
    ...examples,
    ...PRETTIER_FILES.map(read),
    ...read(".editorconfig").split(/^(?=\[)/m).filter((part) => JSON_SECTION.test(part)).reverse(),
  ];
  return [...examples.map(indentOf), ...settings.map(indentSetBy)].find(Boolean) ?? USUAL_INDENT;
}

/** Gives the indentation of the first key that begins a line. */
export function indentOf(json: string): string | undefined {
  return /^(\t| {1,8})"/m.exec(json)?.[1];
}

export function indentedJson(value: unknown, indent: string): string {
  return JSON.stringify(value, null, indent) + "\n";
}

function indentSetBy(settings: string): string | undefined {
  if (TABS.test(settings)) return "\t";
  const width = WIDTH.exec(settings)?.[1];
  return width && " ".repeat(Number(width));
}

function textOrNothing(path: string): string {
  try {
    return readStart(path, MAX_BYTES)?.toString() ?? "";
  } catch {
    // A matter of style is no reason to refuse an install.
    return "";
  }
}
