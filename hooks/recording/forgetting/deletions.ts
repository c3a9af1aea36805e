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

/** Deletes episodes, once the notes that must outlive them are in another. */
export async function deleteEpisodes(workspace: Workspace, doomed: Doomed[]): Promise<void> {
  const { store } = workspace;
  const remove = async (some: Doomed[]) => {
    // A try that was killed may have left a holder empty, and so among those that go.
    const staying = new Set<string | undefined>();
    const left = some.filter(({ id, kept }) =>
      !hasRoomTo(() => staying.add(keepNotes(workspace, id, kept))) && staying.add(id)
    );
    await removeJournals(store, some.map(({ id }) => id).filter((id) => !staying.has(id)));
    return left;
  };
  // An episode whose notes have nowhere to go stays, with nothing else in it.
  const withoutTurns = withoutSpans({ spans: [{ from: EARLIEST, until: isoTime(LATEST_MS) }] });
  for (const { id, kept } of await remove(await remove(doomed))) {
    eraseInJournal(store, id, withoutTurns);
    eraseInJournal(store, id, withoutNotes((note) => !kept.some(({ at }) => at === note.at)));
  }
}
