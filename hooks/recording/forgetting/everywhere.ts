// What the person deletes by hand. It also goes from their other clones on this machine, and from those
// first, so that a command which is killed finds its work again when it is repeated.

import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import {
  allDeletions,
  type Deletion,
  dropCopies,
  dropSyncCache,
  forChanges,
  isKeptWithUser,
  listedProjects,
  noteListings,
  projectFolder,
  sessionEpisodes,
  type Workspace,
} from "../../store/mod.ts";
import { errorMessage } from "../../support/errors.ts";
import { now } from "../../support/time.ts";
import { type HeldNote, NO_PROVIDER, noteKey, removeNotes } from "../notes.ts";
import { deletionsOf } from "./deletions.ts";
import { forgetSpans, type Forgetting } from "./forget.ts";

const OUTLINE = { conversation: "none" } as const;

export interface Reach {
  /** The folders of the other clones that had a copy. */
  clones: string[];
  failures: string[];
  isKeptWithUser: boolean;
}

/** Forgets episodes with their models' notes, and removes notes. One that only holds notes loses all. */
export function forgetEverywhere(opened: Workspace, episodes: Episode[], notes: HeldNote[]) {
  const workspace = forChanges(opened);
  const held = episodes.filter(({ opened }) => opened.provider === NO_PROVIDER)
    .flatMap(({ id: holder, notes }) => notes.map((note) => ({ ...note, holder })));
  const removed = [...notes, ...held];
  const targets = episodes.map((episode) => ({
    ...episode,
    notes: episode.notes.filter(({ id }) => !removed.some((note) => note.id === id)),
  }));
  const deletions = targets.flatMap((episode) => deletionsOf(workspace, episode, "forget"));
  return carryOut(workspace, deletions, removed, targets);
}

/**
 * Forgets an episode that is gone from here, if `reference` begins the id of exactly one. A remote may
 * have a copy of one that was pruned, and a `forget` that was killed may have left something undone.
 */
export async function forgetAgain(opened: Workspace, reference: string) {
  const matches = allDeletions(opened.store)
    .filter(({ episode }) => reference !== "" && episode.startsWith(reference.toLowerCase()));
  const [first] = matches;
  if (!first || matches.some(({ episode }) => episode !== first.episode)) return undefined;
  const workspace = forChanges(opened);
  dropCopies(workspace.store, [first.episode]);
  const at = now(workspace.clock);
  const result = await carryOut(
    workspace,
    matches.map((each) => ({ ...each, cause: "forget", at })),
  );
  const wasPruned = matches.every(({ cause }) => cause === "prune");
  return { ...result, deleted: [...new Set([first.episode, ...result.deleted])], wasPruned };
}

async function carryOut(
  workspace: Workspace,
  deletions: Deletion[],
  notes: HeldNote[] = [],
  targets: Episode[] = [],
): Promise<Forgetting & Reach> {
  const [clones, failures]: [string[], string[]] = [[], []];
  for (const other of listedProjects(workspace).workspaces) {
    if (other.store.directory === workspace.store.directory) continue;
    try {
      if (await deleteCopies(other, deletions, notes)) clones.push(projectFolder(other.project));
    } catch (error) {
      failures.push(errorMessage(error));
    }
  }
  dropSyncCache(workspace.store);
  await removeNotes(workspace, notes, notes.map(({ holder }) => holder));
  const result = await forgetSpans(workspace, deletions, targets);
  const isKept = deletions.every(({ sessionKey }) => isKeptWithUser(workspace, sessionKey));
  return { ...result, clones, failures, isKeptWithUser: isKept };
}

/** Tells whether `other`, which may be any of the user's projects, had anything to delete. */
async function deleteCopies(other: Workspace, deletions: Deletion[], notes: HeldNote[]) {
  const { store } = other;
  const spans = deletions.filter((each) => !teammateOf(each))
    .filter(({ sessionKey }) => sessionEpisodes(store, sessionKey, OUTLINE).length > 0);
  const removed = new Set(notes.filter((note) => !teammateOf(note)).map(noteKey));
  const held = (removed.size > 0 ? noteListings(store) : [])
    .flatMap(({ id }) => store.read(id, OUTLINE)?.notes ?? [])
    .filter((note) => removed.has(noteKey(note)));
  if (spans.length + held.length === 0) return false;
  const writable = forChanges(other);
  dropSyncCache(writable.store);
  await removeNotes(writable, held);
  const { deleted, erasedIn } = await forgetSpans(writable, spans);
  return held.length + deleted.length + erasedIn.length > 0;
}
