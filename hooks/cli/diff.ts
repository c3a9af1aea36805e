import { isAbsolute } from "node:path";
import { createTwoFilesPatch } from "diff";
import type { Change } from "../install/reports.ts";
import { displayPath } from "../install/target.ts";
import { visible } from "../support/text.ts";

/** Gives a path as it is printed: from `root` if it is inside, and safe for a terminal. */
export function shownPath(root: string, path: string): string {
  return visible(displayPath(root, path));
}

/** Describes a change for `--json`: what happens to the file, without its contents. */
export function changeSummary({ kind, path, before, after }: Change) {
  return {
    kind,
    path,
    action: before === undefined ? "create" : after === undefined ? "delete" : "update",
  };
}

/** Makes a unified diff. Bundles are only named, since their diffs would bury the rest. */
export function diffLines(root: string, changes: Change[]): string[] {
  return changes.flatMap((change) => {
    const { kind, before, after } = change;
    const path = shownPath(root, change.path);
    if (kind === "bundle") return [`# ${changeSummary(change).action} ${path}`];
    const name = (side: string, text: string | undefined) =>
      text === undefined ? "/dev/null" : isAbsolute(path) ? path : `${side}/${path}`;
    const patch = createTwoFilesPatch(
      name("a", before),
      name("b", after),
      before ?? "",
      after ?? "",
      undefined,
      undefined,
      { context: 3 },
    );
    // Tabs and line ends are part of the patch; any other control could only be in a comment.
    return patch.slice(patch.indexOf("--- "), -1).split("\n").map((line) =>
      line.replace(/[^\t\r]+/g, visible)
    );
  });
}
