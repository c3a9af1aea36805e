// Which places make up a thread: its own branch under each of its names, and the branches that it
// was made from, up to the moment when it was made.

import { haveSameName, type WorkPlace } from "../../episode/thread.ts";
import { type BranchHistory, historyOf, nameToday, parentOf } from "../../git/branch_history.ts";
import { isSameBranch } from "../../git/branch_identity.ts";
import { checkoutName } from "../../git/repository.ts";
import { recentAt, type Workspace } from "../../store/mod.ts";

const MAX_ANCESTORS = 3;

/** One branch or worktree of a thread. The first is the thread's own, and the rest are inherited. */
export interface Stretch {
  /** One for each name that it has had. */
  places: WorkPlace[];
  branchId?: string;
  history?: BranchHistory;
  /** Only what was begun by this time counts. */
  untilMs: number;
}

export type Lineage = [own: Stretch, ...inherited: Stretch[]];

/** An episode or a note, as far as placing it needs. */
export interface Placed extends WorkPlace {
  head?: string | null;
  /** When it began, and when it was last heard of. */
  at: string;
  lastSeenAt?: string;
}

export function lineageOf(workspace: Workspace, place: WorkPlace): Lineage {
  const { repository } = workspace.project;
  const today = repository && place.branch ? historyOf(repository, place.branch) : undefined;
  // The place of a past episode may be a deleted branch, whose name another has taken.
  const isAnother = place.branchId && today?.creation &&
    !isSameBranch(place.branchId, today.creation.id);
  const own = isAnother ? undefined : today;
  const lineage: Lineage = [stretchOf(workspace, place, own, Infinity)];
  for (let child = lineage[0]; repository && child.history && lineage.length <= MAX_ANCESTORS;) {
    const parent = parentOf(repository, child.history);
    if (!parent) break;
    const { branch, gitDir } = parent;
    const untilMs = Math.min(child.untilMs, child.history.creation?.atMs ?? Infinity);
    // A branch of that name which is younger than its supposed child is another one.
    const history = (branch ? [branch, nameToday(repository, branch, untilMs)] : [])
      .map((name) => historyOf(repository, name))
      .find(({ entries: [first] }) => first && first.atMs <= untilMs);
    const checkout = checkoutName({ ...repository, gitDir });
    child = stretchOf(workspace, { branch, checkout }, history, untilMs);
    lineage.push(child);
  }
  return lineage;
}

function stretchOf(
  { store }: Workspace,
  place: WorkPlace,
  history: BranchHistory | undefined,
  untilMs: number,
): Stretch {
  const places = history?.names.map((branch) => ({ branch })) ?? [place];
  // Where git no longer tells which branch of this name is meant, it is the latest on record.
  const latest = () => recentAt(store, places, "work").find(({ at }) => Date.parse(at) <= untilMs);
  const branchId = place.branch
    ? history?.creation?.id ?? place.branchId ??
      store.read(latest()?.id, { conversation: "none" })?.branchId
    : undefined;
  return { places, branchId, history, untilMs };
}

export function isOn({ places, branchId, history, untilMs }: Stretch, placed: Placed): boolean {
  if (!places.some((place) => haveSameName(place, placed))) return false;
  if (Date.parse(placed.at) > untilMs) return false;
  if (branchId && placed.branchId) return isSameBranch(branchId, placed.branchId);
  // Release 0.1.0 stored no id, so times and commits have to tell.
  const { creation, startPoint, entries = [] } = history ?? {};
  return !creation || !startPoint ||
    Date.parse(placed.lastSeenAt ?? placed.at) + 1000 > creation.atMs ||
    (placed.head !== creation.to && entries.some(({ to }) => to === placed.head));
}
