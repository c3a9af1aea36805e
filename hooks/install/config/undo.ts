// Taking capture's hooks out usually restores a file's original bytes. Where it would not, as with
// a file that was `{}`, install saves the difference beside the bundles. That holds no settings.

import { diffChars } from "diff";
import { eventPath } from "../../providers/config_shape.ts";
import { readText } from "../../support/files.ts";
import { shortHash } from "../../support/hash.ts";
import { formatJson, parseObject } from "../../support/json.ts";
import { flag, list, number, optional, shape, text } from "../../support/shape.ts";
import type { Change } from "../reports.ts";
import { type ConfigFile, isBare } from "./config_file.ts";
import { indentedJson, USUAL_INDENT } from "./indentation.ts";
import type { JsonDocument } from "./json_document.ts";
import { unmerge } from "./merge.ts";
import type { InstallTarget } from "../target.ts";

interface Patch {
  at: number;
  cut: number;
  put: string;
}

export interface Undo {
  /** Install replaced the hooks of the shell tool that came before capture. */
  predecessor?: boolean;
  /** The hash of the text that the patches apply to. */
  base?: string;
  patches?: Patch[];
}

const isUndo = shape({
  predecessor: optional(flag),
  base: optional(text),
  patches: optional(list(shape({ at: number, cut: number, put: text }))),
});

export function readUndo({ undoPath }: InstallTarget): Undo {
  const undo: unknown = parseObject(readText(undoPath)?.trim() ?? "");
  return isUndo(undo) ? undo : {};
}

/** Stores `undo`, or removes the stored one. */
export function undoChange(target: InstallTarget, undo?: Undo, indent = USUAL_INDENT): Change {
  const path = target.undoPath;
  return { kind: "undo", path, before: readText(path), after: undo && indentedJson(undo, indent) };
}

/** Stores what uninstall will need, beyond `merged`, to give back the file as it was without capture. */
export function undoOfMerge(
  target: InstallTarget,
  file: ConfigFile,
  merged: JsonDocument,
  indent: string,
): Change[] {
  const stored = readUndo(target);
  const original = file.ownHooks.length > 0 ? restore(target, file.document, stored) : file.text;
  if (original === undefined || original === restore(target, merged, stored)) return [];
  if (stored.predecessor && file.ownHooks.length > 0) return [];
  return [undoChange(target, undoBetween(restore(target, merged, {}), original), indent)];
}

/** Gives the patches that turn `base` into `original`, if the two differ. */
export function undoBetween(base: string | undefined, original: string): Undo | undefined {
  if (base === original) return undefined;
  const patches: Patch[] = [];
  let at = 0;
  for (const { added, removed, value } of diffChars(base ?? "", original)) {
    if (added || removed) {
      patches.push({ at, cut: removed ? value.length : 0, put: added ? value : "" });
    }
    if (!removed) at += value.length;
  }
  return { base: hashOf(base), patches };
}

/** Gives the file without capture's hooks, or `undefined` if there should be no file. */
export function restore(
  target: InstallTarget,
  document: JsonDocument,
  undo: Undo,
): string | undefined {
  const { format } = target;
  const stripped = unmerge(format, document);
  const base = isBare(format, stripped) ? undefined : stripped.text;

  if (undo.predecessor && format.predecessor) {
    const { config } = format.predecessor;
    if (base === undefined) return formatJson(config);
    return Object.entries(config.hooks)
      .reduce((edited, [event, [item]]) => edited.append(eventPath(event), item), stripped)
      .text;
  }
  return patched(base, undo);
}

export function patched(base: string | undefined, undo: Undo): string | undefined {
  // After later edits the patches no longer fit, and all that is lost is an empty container.
  if (undo.base !== hashOf(base)) return base;
  return (undo.patches ?? []).reduce(
    (text, { at, cut, put }) => text.slice(0, at) + put + text.slice(at + cut),
    base ?? "",
  );
}

function hashOf(text: string | undefined): string {
  return shortHash(text ?? "");
}
