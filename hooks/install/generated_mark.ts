// Marks a project's bundles as generated, so that reviews fold them and git keeps their line ends.

import { join } from "node:path";
import { readText } from "../support/files.ts";
import type { Change } from "./reports.ts";

const MARK = "* linguist-generated=true -text";

/** Adds the mark or takes it out. Any other line of the file is the person's own, and stays. */
export function markChange(bundleDirectory: string, marked: boolean): Change {
  const path = join(bundleDirectory, ".gitattributes");
  const before = readText(path);
  const lines = before?.split(/(?<=\n)/) ?? [];
  const others = lines.filter((line) => line.trim() !== MARK);
  const isMarked = others.length < lines.length;
  // The mark goes first, so that the person's lines overrule it.
  const wanted = [...(marked ? [`${MARK}\n`] : []), ...others].join("") || undefined;
  return { kind: "attributes", path, before, after: isMarked === marked ? before : wanted };
}
