// What `forget` and `prune` share: the marks of a deletion, and the order in which it is carried out.

import { teammateOf } from "../../episode/author.ts";
import type { Episode, Note } from "../../episode/episode.ts";
import { firstEpisodeId } from "../../episode/ids.ts";
import { withoutNotes, withoutSpans } from "../../episode/withholding/erasure.ts";
import { type Span, spansOf } from "../../episode/withholding/spans.ts";
import {
  addMarks,
  type Deletion,
  eraseInJournal,
  removeJournals,
  sessionEpisodes,
  type Store,
  type Workspace,
} from "../../store/mod.ts";
import { hasRoomTo } from "../../support/errors.ts";
import { EARLIEST, isoTime, LATEST_MS, now } from "../../support/time.ts";
import { keepNotes } from "../notes.ts";

/** An episode that is to go, and those of its notes that must outlive it. */
export interface Doomed {
  id: string;
  kept: Note[];
}

/** Gives one author's episodes of a session. */
export function episodesBy(
  store: Store,
  sessionKey: string,
  teammate?: string,
  except?: string,
): Episode[] {
  return sessionEpisodes(store, sessionKey, undefined, except).filter(({ opened }) =>
    teammateOf(opened) === teammate
  );
}

/** Makes the marks that say that `spans` of an episode, by default all of it, are deleted. */
export function deletionsOf(
  { store, clock }: Workspace,
  episode: Episode,
  cause: Deletion["cause"],
  spans?: Span[],
): Deletion[] {
  const { id, opened } = episode;
  const [sessionKey, at] = [firstEpisodeId(opened), now(clock)];
  const pulled = opened.pulled && { author: opened.pulled.author, isOwn: opened.pulled.isOwn };
  spans ??= spansOf(episode, episodesBy(store, sessionKey, teammateOf(opened), id), at);
  return spans.map((span) => ({
    ...{ type: "deleted", at, sessionKey, episode: id, openedAt: opened.at, cause, pulled },
    ...span,
  }));
}

/** Tells whether the user has all of them too. */
export function recordDeletions(workspace: Workspace, deletions: Deletion[]): boolean {
  return deletions
    .map(({ sessionKey, ...mark }) =>
      addMarks(workspace, sessionKey, [mark], mark.cause === "forget")
    )
    .every(Boolean);
}

/**
 * Deletes episodes, once the notes that must outlive them are in another. On a full disk some may have
 * nowhere to go. Their episodes stay with nothing else in them, and it gives their ids.
 */
export async function deleteEpisodes(workspace: Workspace, doomed: Doomed[]): Promise<string[]> {
  // The first deletions may make room for the notes of the others.
  const stuck = await deleteWhereNotesMove(
    workspace,
    await deleteWhereNotesMove(workspace, doomed),
  );
  const withoutTurns = withoutSpans({ spans: [{ from: EARLIEST, until: isoTime(LATEST_MS) }] });
  for (const { id, kept } of stuck) {
    eraseInJournal(workspace.store, id, withoutTurns);
    eraseInJournal(
      workspace.store,
      id,
      withoutNotes((note) => !kept.some(({ at }) => at === note.at)),
    );
  }
  return stuck.map(({ id }) => id);
}

/** Gives the episodes that stay, because there was no room to move their notes. */
async function deleteWhereNotesMove(workspace: Workspace, doomed: Doomed[]): Promise<Doomed[]> {
  const going = new Set(doomed.map(({ id }) => id));
  const stuck: Doomed[] = [];
  for (const each of doomed) {
    const hasMoved = hasRoomTo(() => {
      const holder = keepNotes(workspace, each.id, each.kept);
      // A try that was killed may have left the holder empty, and so among the doomed.
      if (holder) going.delete(holder);
    });
    if (hasMoved) continue;
    going.delete(each.id);
    stuck.push(each);
  }
  await removeJournals(workspace.store, [...going]);
  return stuck;
}
