// Taking our hooks out usually gives the original back by itself. Where it cannot, as with a file
// that was `{}`, install leaves the difference beside the bundles. It holds none of the settings.

import { join } from "node:path";
import { diffChars } from "diff";
import { readText } from "../support/files.ts";
import { shortHash } from "../support/hash.ts";
import { asObject, asObjects, formatJson, parseObject } from "../support/json.ts";
import { flag, list, number, optional, shape, text } from "../support/shape.ts";
import type { Change } from "./reports.ts";
import { isBare } from "./config_file.ts";
import type { JsonDocument } from "./json_document.ts";
import { addToEvent, unmerge } from "./merge.ts";
import type { Site } from "./site.ts";

interface Patch {
  at: number;
  cut: number;
  put: string;
}

export interface Undo {
  /** Our hooks replaced those of the tool that capture succeeds. */
  predecessor?: boolean;
  /** The hash of the text that the patches apply to. */
  base?: string;
  patches?: Patch[];
}

const isUndo = shape<Undo>({
  predecessor: optional(flag),
  base: optional(text),
  patches: optional(list(shape<Patch>({ at: number, cut: number, put: text }))),
});

function undoPath({ bundleDirectory, provider }: Site): string {
  return join(bundleDirectory, `undo-${provider}.json`);
}

export function readUndo(site: Site): Undo {
  const undo: unknown = parseObject(readText(undoPath(site))?.trim() ?? "");
  return isUndo(undo) ? undo : {};
}

/** Stores `undo`, or removes the stored one. */
export function undoChange(site: Site, undo: Undo | undefined): Change {
  const path = undoPath(site);
  return { kind: "undo", path, before: readText(path), after: undo && formatJson(undo) };
}

/** What uninstall will need, beyond `merged`, to give back `original`. */
export function undoFor(site: Site, original: string, merged: JsonDocument): Undo | undefined {
  const base = restore(site, merged, {});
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

/** The file without our hooks, or nothing if there should be no file. */
export function restore(site: Site, document: JsonDocument, undo: Undo): string | undefined {
  const { format } = site;
  const stripped = unmerge(format, document);
  const base = isBare(format, stripped) ? undefined : stripped.text;

  if (undo.predecessor && format.predecessor) {
    const { config } = format.predecessor;
    if (base === undefined) return formatJson(config);
    return Object.entries(asObject(config.hooks))
      .reduce((edited, [event, items]) => addToEvent(edited, event, asObjects(items)[0]), stripped)
      .text;
  }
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
