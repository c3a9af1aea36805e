// A deletion is the user's, so it also reaches their other clones on this machine, with no push or pull.

import {
  type Deletion,
  dropSyncCache,
  forChanges,
  listedProjects,
  noteListings,
  projectFolder,
  sessionEpisodes,
  type Workspace,
} from "../../store/mod.ts";
import { teammateOf } from "../../episode/author.ts";
import { noteKey, type NoteName, removeNotes } from "../notes.ts";
import { forgetSpans } from "./forget.ts";

const OUTLINE = { conversation: "none" } as const;

/** Gives the folders of the clones that had a copy. */
export async function forgetInOtherClones(
  workspace: Workspace,
  deletions: Deletion[],
  notes: NoteName[],
): Promise<string[]> {
  const isOwn = (each: NoteName | Deletion) => !teammateOf(each);
  const removed = new Set(notes.filter(isOwn).map(noteKey));
  const folders: string[] = [];
  for (const other of listedProjects(workspace).workspaces) {
    const { store } = other;
    if (store.directory === workspace.store.directory) continue;
    const spans = deletions.filter(isOwn)
      .filter(({ sessionKey }) => sessionEpisodes(store, sessionKey, OUTLINE).length > 0);
    const held = (removed.size > 0 ? noteListings(store) : [])
      .flatMap(({ id }) => store.read(id, OUTLINE)?.notes ?? [])
      .filter((note) => removed.has(noteKey(note)));
    if (spans.length + held.length === 0) continue;
    const writable = forChanges(other);
    dropSyncCache(writable.store);
    await removeNotes(writable, held);
    const { deleted, erasedIn } = await forgetSpans(writable, spans);
    if (held.length + deleted.length + erasedIn.length > 0) {
      folders.push(projectFolder(other.project));
    }
  }
  return folders;
}
