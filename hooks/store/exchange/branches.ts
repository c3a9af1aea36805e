// What other clones know of a branch. A branch's log does not travel with it, so this stands in.

import { shortHash } from "../../support/hash.ts";
import { type Checked, list, nullable, number, shape, text } from "../../support/shape.ts";
import type { Store } from "../store.ts";
import { syncFiles } from "./files.ts";

export type BranchOrigin = Checked<typeof isBranchOrigin>;
export const isBranchOrigin = shape({
  name: text,
  formerNames: list(text),
  /** When it was made. It is null if the clone that tells this got the branch from elsewhere. */
  madeMs: nullable(number),
  /** The branch from which it was made. */
  parent: nullable(text),
});

function fileOf(name: string): string {
  return `branches/${shortHash("branch", name)}.json`;
}

export function pulledOrigin(store: Store, name: string): BranchOrigin | undefined {
  const origin = syncFiles(store).read(fileOf(name));
  return isBranchOrigin(origin) ? origin : undefined;
}

/** Of several branches that have had one name, the youngest counts. */
export function savePulledOrigin(store: Store, origin: BranchOrigin): void {
  const knownMs = pulledOrigin(store, origin.name)?.madeMs ?? 0;
  if ((origin.madeMs ?? 0) >= knownMs) syncFiles(store).write(fileOf(origin.name), origin);
}
