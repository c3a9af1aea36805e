// What commits have told of a branch whose name left its thread in doubt, kept so that only one start
// has to ask git. It holds only ids and times, and is worked out again if it is lost.

import { orUnknown } from "../support/errors.ts";
import { shortHash } from "../support/hash.ts";
import { type Checked, lazyShape, list, number, optional, shape, text } from "../support/shape.ts";
import { INDEX, type Store } from "./store.ts";

export type Kinship = Checked<typeof isKinship>;
const isKinship = lazyShape(() => ({
  /** Tells the branch from others that have had its name. */
  key: text,
  /** The episodes that were looked at. */
  asked: list(text),
  /** The deleted branches of this name that it carries on. */
  branchIds: list(text),
  /** What other clones did under this name until then was on another branch. */
  strangersUntilMs: optional(number),
  /** An episode of the branch, of another name, that it carries on up to `untilMs`. */
  source: optional(shape({ id: text, untilMs: optional(number) })),
}));

function nameOf(branch: string): string {
  return `kinship/${shortHash("branch", branch)}`;
}

export function savedKinship(store: Store, branch: string, key: string): Kinship | undefined {
  const saved: unknown = orUnknown(() => JSON.parse(store[INDEX].read(nameOf(branch))));
  return isKinship(saved) && saved.key === key ? saved : undefined;
}

export function saveKinship(store: Store, branch: string, kinship: Kinship): void {
  if (store.isPreview) return;
  orUnknown(() => store[INDEX].write(nameOf(branch), JSON.stringify(kinship)));
}
