// What a push would do, as far as this clone can tell without asking the remote.

import type { Repository } from "../../git/repository.ts";
import type { Store, Workspace } from "../../store/mod.ts";
import { readLedger } from "./ledger.ts";
import { mergedEpisodes } from "./merged.ts";
import { outgoingFiles } from "./outgoing.ts";
import type { Selection } from "./selection.ts";
import { type Withdrawal, withdrawalsIn } from "./withdrawal.ts";

export interface WaitingQuery {
  repository: Repository;
  url: string;
  selection: Selection;
}

/** `merged` has the ids of the episodes that wait because their branch was merged. */
export async function waitingFor(workspace: Workspace, { url, ...query }: WaitingQuery) {
  const ledger = readLedger(workspace.store, url);
  const merged = await mergedEpisodes(workspace, query.selection, ledger);
  for (const id of merged) ledger.owed.add(id);
  return { merged, files: outgoingFiles({ workspace, ledger, ...query }) };
}

/** Lists those that are known to concern this remote. */
export function waitingWithdrawals(store: Store, url: string): Withdrawal[] {
  const { withdrawn, files, sent } = readLedger(store, url);
  return withdrawalsIn(store).filter(({ id, mark, slot, hasTravelled }) =>
    !withdrawn.has(mark) &&
    (hasTravelled || sent.has(id) || (slot !== undefined && files.has(slot)))
  );
}
