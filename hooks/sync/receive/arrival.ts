// Decides what one episode or deletion mark from another clone does to this store.

import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId } from "../../episode/ids.ts";
import type { Author } from "../../episode/records.ts";
import { forgetEpisode } from "../../recording/forget.ts";
import { takeOutNote } from "../../recording/notes.ts";
import {
  deleteEpisodes,
  discardPulled,
  latestEpisode,
  noteListings,
  recordForgotten,
  recordRemovedNote,
  removedNotes,
  type Store,
  storePulled,
  wasDeleted,
  type Workspace,
} from "../../store/mod.ts";
import { later, now } from "../../support/time.ts";
import type { Entry } from "../format.ts";
import { type IncomingFile, noteHolder, pulledRecords, sentEpisode, Unfit } from "./incoming.ts";

const OUTLINE = { conversation: "none" } as const;

/** Names one author's note. */
function noteKey({ id, pulled }: { id: string; pulled?: Author }): string {
  return `${id} ${teammateOf({ pulled })}`;
}

/** Gives the keys of the notes that have been removed, here or by their authors. */
export function removedNoteKeys({ store }: Workspace): Set<string> {
  return new Set(removedNotes(store).map(noteKey));
}

/** Stores an episode if it is news here, and gives its id. @throws {Unfit} */
export async function takeEpisode(
  workspace: Workspace,
  file: IncomingFile,
  removed: Set<string>,
): Promise<string | undefined> {
  const { store } = workspace;
  const { from, blob } = file;
  const sent = sentEpisode(file);
  const present = store.read(sent.id, OUTLINE);
  const isHere = present?.opened.at === sent.opened.at && isBy(from, present);
  const named = { ...sent, opened: { ...sent.opened, pulled: { ...from, blob } } };
  if (wasDeleted(store, named) || (isHere && (!present.opened.pulled || !sent.ended))) return;

  const notes = sent.notes.filter(({ id }) => !removed.has(noteKey({ id, pulled: from })));
  const records = pulledRecords(workspace, { ...sent, notes }, file);
  const holderId = firstEpisodeId(noteHolder(sent.id, sent.opened.at));
  const episode = foldEpisode(sent.ended ? sent.id : holderId, records) as Episode;
  const known = store.read(episode.id, OUTLINE);
  if (known?.opened.pulled?.blob === blob && isBy(from, known)) return;
  checkSession(store, episode, known, from);
  if (known ? isBy(from, known) && changedAt(episode) < changedAt(known) : isEmpty(episode)) return;

  if (!await storePulled(workspace, episode, records)) return;
  const holder = sent.ended && store.read(holderId, OUTLINE);
  if (holder && isBy(from, holder)) discardPulled(store, [holderId]);
  return episode.id;
}

/** Deletes the episode that a mark names, if it is by the mark's author. @throws {Unfit} */
export async function takeForgetting(
  workspace: Workspace,
  { id, openedAt, sessionKey }: Entry & { kind: "forgotten" },
  from: Author,
): Promise<string[]> {
  const { store, clock } = workspace;
  const found = [id, firstEpisodeId(noteHolder(id, openedAt))]
    .flatMap((each) => store.read(each) ?? [])
    .filter((episode) => episode.opened.at === openedAt && isBy(from, episode));
  if (found.some(({ ended }) => !ended)) throw new Unfit("that episode is still open here");
  for (const episode of found) {
    // Only where an episode was recorded can it hold notes that no other clone has.
    if (episode.opened.pulled) await deleteEpisodes(store, [episode], "forget", clock);
    else await forgetEpisode(workspace, episode);
  }
  recordForgotten(store, { at: now(clock), sessionKey, episode: id, openedAt, pulled: from });
  return found.map((episode) => episode.id);
}

export function takeNoteRemovals(workspace: Workspace, marks: { id: string; pulled: Author }[]) {
  if (marks.length === 0) return;
  const { store, clock } = workspace;
  const marked = new Set(marks.map(noteKey));
  for (const { id } of noteListings(store)) {
    const episode = store.read(id, OUTLINE);
    for (const note of episode?.notes ?? []) {
      if (episode && marked.has(noteKey(note))) takeOutNote(workspace, episode, note);
    }
  }
  const removed = removedNoteKeys(workspace);
  for (const mark of marks.filter((each) => !removed.has(noteKey(each)))) {
    recordRemovedNote(store, { type: "note_removed", at: now(clock), ...mark });
  }
}

function isBy(pulled: Author, { opened }: Episode): boolean {
  return teammateOf({ pulled }) === teammateOf(opened);
}

/** Hooks follow a session to its last episode, so no remote may add one to a session that is not its own. */
function checkSession(store: Store, episode: Episode, known: Episode | undefined, from: Author) {
  const latest = latestEpisode(store, episode.opened, OUTLINE);
  if (latest && !latest.ended) throw new Unfit("its session is open here");
  if (known && !known.opened.pulled) {
    throw new Unfit("an episode that was recorded here has its id");
  }
  if (!from.isOwn && [known, latest].some((other) => other && !isBy(from, other))) {
    throw new Unfit("its session is another author's");
  }
}

/** Tells which of two copies is the later, as when they come from two remotes. */
function changedAt({ opened, continuation, notes }: Episode): string {
  return [continuation?.at, ...notes.map(({ at }) => at)].reduce<string>(later, opened.at);
}

function isEmpty({ continuation, notes }: Episode): boolean {
  return continuation?.weight === "none" && notes.length === 0;
}
