// What a push would do, as far as this clone can tell without asking the remote.

import type { Repository } from "../../git/repository.ts";
import type { Workspace } from "../../store/mod.ts";
import { readLedger, writeLedger } from "./ledger.ts";
import { outgoingFiles } from "./outgoing.ts";
import type { Selection } from "./selection.ts";
import { withdrawalsIn } from "./withdrawal.ts";

export interface WaitingQuery {
  repository: Repository;
  url: string;
  selection: Selection;
}

export function waitingFor(workspace: Workspace, { url, ...query }: WaitingQuery) {
  const ledger = readLedger(workspace.store, url);
  const { withdrawn, files, sent } = ledger;
  return {
    /** Those that are known to concern this remote. */
    withdrawals: withdrawalsIn(workspace.store).filter(({ id, mark, slot, hasTravelled }) =>
      !withdrawn.has(mark) &&
      (hasTravelled || sent.has(id) || (slot !== undefined && files.has(slot)))
    ),
    files: outgoingFiles({ workspace, ledger, ...query }),
  };
}

/** Whether a push may have anything to do. If not, the episodes that were read are not read again. */
export function isPushDue(workspace: Workspace, { url, ...query }: WaitingQuery): boolean {
  const { store } = workspace;
  const ledger = readLedger(store, url);
  const stamps = ledger.stamps.toJSON();
  if (withdrawalsIn(store).some(({ mark }) => !ledger.withdrawn.has(mark))) return true;
  if (!outgoingFiles({ workspace, ledger, ...query }).next().done) return true;
  if (ledger.stamps.toJSON() !== stamps) writeLedger(store, url, ledger);
  return false;
}
