// Takes out of an arriving episode what this user has forgotten, pruned or opted out of.

import { teammateOf } from "../../episode/author.ts";
import { conversationOf } from "../../episode/conversation.ts";
import type { Episode, Note } from "../../episode/episode.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId } from "../../episode/ids.ts";
import type { JournalRecord } from "../../episode/records.ts";
import { withoutSpans } from "../../episode/withholding/erasure.ts";
import { spanOf, withheldBy } from "../../episode/withholding/marks.ts";
import type { NameTest } from "../../episode/withholding/same_turn.ts";
import { covers, spansOfTurns } from "../../episode/withholding/spans.ts";
import { forgottenTurns } from "../../recording/forgetting/copies.ts";
import { deletionsOf } from "../../recording/forgetting/deletions.ts";
import { forgetSpans, names } from "../../recording/forgetting/forget.ts";
import { noteKey, removeNotes } from "../../recording/notes.ts";
import {
  marksOf,
  NOTES,
  removedNotes,
  storesMarks,
  usersOtherMarks,
  type Workspace,
} from "../../store/mod.ts";
import { EARLIEST } from "../../support/time.ts";
import type { IncomingFile } from "./incoming.ts";

export class Withholder {
  readonly #workspace: Workspace;
  readonly #isForgotten: NameTest;
  readonly #removedHere: Set<string>;
  readonly #removed: Set<string>;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#isForgotten = forgottenTurns(workspace);
    this.#removedHere = new Set(removedNotes(workspace.store).map(noteKey));
    this.#removed = new Set(
      marksOf(workspace, NOTES).filter((mark) => mark.type === "note_removed").map(noteKey),
    );
  }

  /** Gives what may be stored of an episode, if anything. */
  async admitted(file: IncomingFile, records: JournalRecord[]): Promise<Episode | undefined> {
    const { store } = this.#workspace;
    const sent = foldEpisode(file.id, records) as Episode;
    const [key, teammate] = [firstEpisodeId(sent.opened), teammateOf({ pulled: file.from })];
    if (!teammate) await this.#adoptDeletions(file, sent);

    const withheld = withheldBy(marksOf(this.#workspace, key), teammate);
    // A prune concerns this clone alone, so the user's copy of its marks does not count here.
    const deletions = storesMarks(store, key).filter((mark) => mark.type === "deleted")
      .filter((mark) => teammateOf(mark) === teammate);
    const turns = conversationOf(sent);
    // A teammate's episode that was forgotten stays hidden, with the notes that it has gained since.
    const isHidden = teammate && turns.every(({ at }) => covers(withheld.forgotten, at));
    const isGone = deletions.some((mark) =>
      mark.cause === "forget" && names(mark, sent) && (isHidden || !spanOf(mark))
    );
    if (isGone) return undefined;
    const prunes = deletions.filter(({ cause }) => cause === "prune").flatMap((mark) => {
      const span = spanOf(mark) ?? (names(mark, sent) && { from: EARLIEST, until: mark.at });
      const applies = span && (names(mark, sent) || turns.some(({ at }) => covers([span], at)));
      return applies ? { ...span, at: mark.at } : [];
    });
    const edit = withoutSpans({ ...withheld, spans: [...prunes, ...withheld.unrecorded] });
    const left = foldEpisode(file.id, edit(records).flatMap((record) => record ?? [])) as Episode;
    const survivesPrune = ({ at, by, pinned }: Note) =>
      prunes.every((prune) => prune.at < at) || (!teammate && (pinned || by === "person"));
    const notes = left.notes.filter(survivesPrune)
      .filter(({ id }) => !this.#removed.has(noteKey({ id, pulled: file.from })));
    return { ...left, notes };
  }

  /** What the user deleted in another clone, or under another session, this clone's next push withdraws. */
  async #adoptDeletions({ from, blob }: IncomingFile, sent: Episode): Promise<void> {
    const workspace = this.#workspace;
    const sessionKey = firstEpisodeId(sent.opened);
    const { forgotten } = withheldBy(marksOf(workspace, sessionKey));
    const copies = spansOfTurns(
      sent,
      (turn) => this.#isForgotten(sent.opened.provider, turn) && !covers(forgotten, turn.at),
    );
    const pulled = { ...sent, opened: { ...sent.opened, pulled: { ...from, blob } } };
    const deletions = [
      ...usersOtherMarks(workspace, sessionKey).filter((mark) => mark.type === "deleted")
        .filter(({ cause }) => cause === "forget")
        .map((mark) => ({ ...mark, sessionKey, pulled: from })),
      ...deletionsOf(workspace, pulled, "forget", copies),
    ];
    if (deletions.length > 0) await forgetSpans(workspace, deletions);
    const notes = sent.notes.map(({ id }) => ({ id, pulled: from }))
      .filter((note) => this.#removed.has(noteKey(note)) && !this.#removedHere.has(noteKey(note)));
    await removeNotes(workspace, notes);
  }
}
