// Which places make up a thread: its own branch under each of its names, and the branches that it
// was made from, up to the moment when it was made.

import type { Episode } from "../../episode/episode.ts";
import type { Author } from "../../episode/records.ts";
import { haveSameName, type WorkPlace } from "../../episode/thread.ts";
import {
  type BranchHistory,
  historyOf,
  isFromRemote,
  nameToday,
  parentOf,
} from "../../git/branch_history.ts";
import { isSameBranch } from "../../git/branch_identity.ts";
import { checkoutName } from "../../git/repository.ts";
import { type BranchOrigin, pulledOrigin, recentAt, type Workspace } from "../../store/mod.ts";

const MAX_ANCESTORS = 3;

/** One branch or worktree of a thread. The first is the thread's own, and the rest are inherited. */
export interface Stretch {
  /** One for each name that it has had. */
  places: WorkPlace[];
  /** Its id, and those of the deleted branches that it carries on. */
  branchIds: string[];
  history?: BranchHistory;
  /** Only what was begun by this time counts. */
  untilMs: number;
  /** The names under which other clones know it. Only what was pulled is looked for under these. */
  pulledNames: string[];
  /** How another clone made it, if this one only got it from a remote. */
  origin?: BranchOrigin;
  /** What other clones did under its names until this time, or from that time on, was other work. */
  strangersUntilMs?: number;
  strangersFromMs?: number;
}

export type Lineage = [own: Stretch, ...inherited: Stretch[]];

/** An episode or a note, as far as placing it needs. */
export interface Placed extends WorkPlace {
  head?: string | null;
  /** When it began, and when it was last heard of. */
  at: string;
  lastSeenAt?: string;
  pulled?: Author;
}

/** Goes by names and reflogs alone. kinship.ts adds what commits tell. */
export function lineageOf(workspace: Workspace, place: WorkPlace, untilMs = Infinity): Lineage {
  const { repository } = workspace.project;
  const today = repository && place.branch ? historyOf(repository, place.branch) : undefined;
  // The place of a past episode may be a deleted branch, whose name another has taken.
  const isAnother = place.branchId && today?.creation &&
    !isSameBranch(place.branchId, today.creation.id);
  return withAncestors(
    workspace,
    stretchOf(workspace, place, isAnother ? undefined : today, untilMs),
  );
}

/** Gives what a branch inherits if it carries on `episode`. */
export function inheritedFrom(workspace: Workspace, episode: Episode, untilMs = Infinity): Lineage {
  const { branch, branchId, opened } = episode;
  return opened.pulled
    ? withAncestors(workspace, stretchElsewhere(workspace, branch, untilMs))
    : lineageOf(workspace, { branch, branchId }, untilMs);
}

function withAncestors(workspace: Workspace, own: Stretch): Lineage {
  const lineage: Lineage = [own];
  for (let child: Stretch | undefined = own; child && lineage.length <= MAX_ANCESTORS;) {
    const { parent, madeMs }: Partial<BranchOrigin> = child.origin ?? {};
    if (!child.origin) child = parentHere(workspace, child);
    else if (!parent || !madeMs) break;
    else child = stretchElsewhere(workspace, parent, Math.min(child.untilMs, madeMs));
    if (child) lineage.push(child);
  }
  return lineage;
}

function parentHere(workspace: Workspace, child: Stretch): Stretch | undefined {
  const { repository } = workspace.project;
  const parent = repository && child.history && parentOf(repository, child.history);
  if (!parent) return undefined;
  const { branch, gitDir } = parent;
  const untilMs = Math.min(child.untilMs, child.history?.creation?.atMs ?? Infinity);
  // A branch of that name which is younger than its supposed child is another one.
  const history = (branch ? [branch, nameToday(repository, branch, untilMs)] : [])
    .map((name) => historyOf(repository, name))
    .find(({ entries: [first] }) => first && first.atMs <= untilMs);
  const checkout = checkoutName({ ...repository, gitDir });
  return stretchOf(workspace, { branch, checkout }, history, untilMs);
}

/** It has no place of this clone's. A remote could otherwise draw private work into a thread that is pushed. */
function stretchElsewhere(
  workspace: Workspace,
  branch: WorkPlace["branch"],
  untilMs: number,
): Stretch {
  return { ...stretchOf(workspace, { branch }, undefined, untilMs), places: [] };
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
  const names = places.flatMap(({ branch }) => branch ?? []);
  const told = names.flatMap((name) => pulledOrigin(store, name) ?? [])
    .find(({ madeMs }) => (madeMs ?? 0) <= untilMs);
  const origin = !history || isFromRemote(history) ? told : undefined;
  const pulledNames = [...names, ...origin?.formerNames ?? []];
  // Another clone may have made a branch of its own under the name, since this one was made.
  const madeMs = history?.creation?.atMs ?? Infinity;
  const strangersFromMs = !origin && told?.madeMs && told.madeMs > madeMs ? told.madeMs : undefined;
  const branchIds = branchId ? [branchId] : [];
  return { places, branchIds, history, untilMs, pulledNames, origin, strangersFromMs };
}

/** Gives the places in whose lists the index has the stretch's episodes and notes. */
export function listedPlaces({ places, pulledNames }: Stretch): WorkPlace[] {
  const others = pulledNames.filter((name) => !places.some(({ branch }) => branch === name));
  return [...places, ...others.map((branch) => ({ branch }))];
}

export function isOn(stretch: Stretch, placed: Placed): boolean {
  if (Date.parse(placed.at) > stretch.untilMs) return false;
  return placed.pulled ? isPulledOn(stretch, placed) : isLocalOn(stretch, placed);
}

function isLocalOn({ places, branchIds, history }: Stretch, placed: Placed): boolean {
  const { branchId, at } = placed;
  if (!places.some((place) => haveSameName(place, placed))) return false;
  if (!branchId || branchIds.length === 0) return mayBeOn(history, placed);
  // Up to release 0.3.4, a branch that was made anew kept its id.
  const { formerId, atMs = Infinity } = history?.creation ?? {};
  const ids = formerId && Date.parse(at) > atMs ? [...branchIds, formerId] : branchIds;
  return ids.some((id) => isSameBranch(id, branchId));
}

function isPulledOn(stretch: Stretch, placed: Placed): boolean {
  const { history, pulledNames, origin, strangersUntilMs = 0, strangersFromMs = Infinity } =
    stretch;
  const { branch, at, lastSeenAt = at } = placed;
  if (!branch || !pulledNames.includes(branch) || Date.parse(lastSeenAt) <= strangersUntilMs) {
    return false;
  }
  if (!history || isFromRemote(history)) return wasSeenAfter(placed, origin?.madeMs ?? 0);
  return Date.parse(lastSeenAt) > strangersFromMs
    ? stoodOn(history, placed)
    : mayBeOn(history, placed);
}

/** Release 0.1.0 stored no branch's id, and another clone's means nothing here. Times and commits have to tell. */
function mayBeOn(history: BranchHistory | undefined, placed: Placed): boolean {
  if (!history?.creation || !history.startPoint) return true;
  return wasSeenAfter(placed, history.creation.atMs) || stoodOn(history, placed);
}

function stoodOn({ creation, entries }: BranchHistory, { head }: Placed): boolean {
  return head !== creation?.to && entries.some(({ to }) => to === head);
}

function wasSeenAfter({ at, lastSeenAt = at }: Placed, ms: number): boolean {
  return Date.parse(lastSeenAt) + 1000 > ms;
}
