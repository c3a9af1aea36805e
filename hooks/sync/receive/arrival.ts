// Merges an episode from another clone into this store. Two clones may cut one session into episodes
// differently, and give those the same ids, so what is stored is the turns and notes that are new here.

import { teammateOf } from "../../episode/author.ts";
import { conversationOf, turnTimes } from "../../episode/conversation.ts";
import type { Episode, Note } from "../../episode/episode.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId, placeInChains } from "../../episode/ids.ts";
import type { Author, JournalRecord } from "../../episode/records.ts";
import { erased, withoutSpans } from "../../episode/withholding/erasure.ts";
import { isFuller, isSameTurn } from "../../episode/withholding/same_turn.ts";
import { spansOfTurns } from "../../episode/withholding/spans.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import { deleteEpisodes } from "../../recording/forgetting/deletions.ts";
import { eraseIn, names, renew } from "../../recording/forgetting/forget.ts";
import { noteHolder, noteKey } from "../../recording/notes.ts";
import {
  freeId,
  noteListings,
  removeJournals,
  sessionEpisodes,
  settingsOf,
  type Store,
  storePulled,
  storesMarks,
  type Workspace,
  writtenRecords,
} from "../../store/mod.ts";
import { remembered } from "../../support/iterables.ts";
import { later } from "../../support/time.ts";
import { type IncomingFile, pulledRecords, sentRecords, Unfit } from "./incoming.ts";
import { Withholder } from "./withheld.ts";

const OUTLINE = { conversation: "none" } as const;

export class Arrivals {
  readonly #workspace: Workspace;
  readonly #withholder: Withholder;
  /** The files of one session are taken one after the other. */
  readonly #queues = new Map<string, Promise<unknown>>();
  /** The episodes that have held each note. */
  #noteHolders: Map<string, string[]> | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#withholder = new Withholder(workspace);
  }

  /** Stores what is news in a file, and gives the id of the episode that has it. @throws {Unfit} */
  take(file: IncomingFile): Promise<string | undefined> {
    const records = sentRecords(file);
    const key = firstEpisodeId((foldEpisode(file.id, records.slice(0, 1)) as Episode).opened);
    const merge = () => this.#merge(file, key, records);
    const merging = this.#queues.get(key)?.then(merge, merge) ?? merge();
    this.#queues.set(key, merging);
    return merging;
  }

  async #merge(file: IncomingFile, key: string, records: JournalRecord[]) {
    const { store } = this.#workspace;
    const { from } = file;
    const isCopy = ({ opened: { pulled } }: Episode) =>
      (pulled?.clone ?? file.clone) === file.clone;
    const earlierCopyIn = (episodes: Episode[]) =>
      episodes.find((each) =>
        each.opened.pulled && isBy(from, each) && isCopy(each) &&
        names({ episode: file.id, openedAt: file.openedAt }, each)
      );
    const stored = earlierCopyIn(sessionEpisodes(store, key, OUTLINE));
    const gainsProse = stored?.textOff && settingsOf(this.#workspace).prompts === "on" &&
      !records.some((record) => record.type === "opened" && record.textOff);
    if (stored?.opened.pulled?.blob === file.blob && !gainsProse) return;
    const sent = await this.#withholder.admitted(file, records);
    if (!sent) return;

    const episodes = sessionEpisodes(store, key);
    const known = earlierCopyIn(episodes);
    if (known && (!sent.ended || changedAt(sent) < changedAt(known))) return;
    const others = episodes.filter((each) => each !== known);
    if (!from.isOwn && others.some((each) => !isBy(from, each))) {
      throw new Unfit("its session is another author's");
    }
    const held = others.filter((each) => isBy(from, each));
    const turns = sent.ended ? newTurns(store, sent, held) : [];
    checkNotOpen(turns, held);
    await this.#dropHalves(turns, held);

    const holderId = firstEpisodeId(noteHolder(file.id, file.openedAt));
    const notes = sent.notes.filter((note) => !this.#isHeld(note, from, [known?.id, holderId]));
    const wasOnlyNotes = sent.ended && !sent.continuation?.erased &&
      conversationOf(sent).length === 0;
    if (turns.length === 0 && !(wasOnlyNotes && (known || others.length === 0))) {
      const id = await this.#holdNotes(file, { ...sent, notes }, holderId);
      if (known) await removeJournals(store, [known.id]);
      return id;
    }
    if (!known && turns.length + notes.length === 0) return;
    const id = known?.id ?? this.#idFor(sent, key);
    if (!await this.#store(file, { ...withOnly(sent, turns), notes }, id)) return;
    const holder = store.read(holderId, OUTLINE);
    const isMoved = ({ id }: Note) => notes.some((note) => note.id === id);
    if (holder && isBy(from, holder) && holder.notes.every(isMoved)) {
      await removeJournals(store, [holderId]);
    }
    return id;
  }

  /** A session may have been imported in the middle of a turn. That half gives way to the whole. */
  async #dropHalves(turns: Turn[], held: Episode[]): Promise<void> {
    const isHalf = (half: Turn) => turns.some((turn) => isSameTurn(turn, half));
    for (const episode of held) {
      const own = conversationOf(episode);
      if (!own.some(isHalf)) continue;
      if (!own.every(isHalf)) {
        eraseIn(
          this.#workspace,
          episode.id,
          withoutSpans({ spans: spansOfTurns(episode, isHalf) }),
        );
      } else {
        const kept = teammateOf(episode.opened) ? [] : episode.notes;
        await deleteEpisodes(this.#workspace, [{ id: episode.id, kept }]);
      }
    }
  }

  /** It keeps the id that it has in its own clone, unless that would put the session out of order here. */
  #idFor(sent: Episode, key: string): string {
    const { store } = this.#workspace;
    const own = placeInChains(key, sent.id);
    const fits = sessionEpisodes(store, key, OUTLINE).every(({ id, opened }) => {
      const other = placeInChains(key, id);
      if (id === sent.id || own?.root !== key || other?.root !== key) return id !== sent.id;
      return (other.place < own.place) === (opened.at < sent.opened.at);
    });
    return fits ? sent.id : freeId(store, key, "side");
  }

  async #holdNotes(file: IncomingFile, sent: Episode, holderId: string) {
    const holder = this.#workspace.store.read(holderId, OUTLINE);
    if (holder && !isBy(file.from, holder)) throw new Unfit("its session is another author's");
    const held = holder?.notes ?? [];
    const added = sent.notes.filter((note) => !held.some(({ id }) => id === note.id));
    if (added.length === 0) return undefined;
    const notes = [...held, ...added];
    return await this.#store(file, { ...sent, ended: undefined, notes }, holderId)
      ? holderId
      : undefined;
  }

  async #store(file: IncomingFile, sent: Episode, id: string): Promise<boolean> {
    const workspace = this.#workspace;
    const records = pulledRecords(workspace, sent, id, file);
    const episode = foldEpisode(id, records) as Episode;
    // The person may forget it while it is being put on disk.
    const markCount = () => storesMarks(workspace.store, firstEpisodeId(sent.opened)).length;
    const before = markCount();
    for (const note of episode.notes) this.#holdersOf(note).push(id);
    if (!await storePulled(workspace, episode, records, () => markCount() === before)) return false;
    if (episode.continuation?.erased) renew(workspace, id);
    return true;
  }

  #isHeld({ id }: Note, pulled: Author, except: (string | undefined)[]): boolean {
    return this.#holdersOf({ id, pulled }).some((holder) =>
      !except.includes(holder) &&
      this.#workspace.store.read(holder, OUTLINE)?.notes.some((note) => note.id === id)
    );
  }

  #holdersOf(note: Pick<Note, "id" | "pulled">): string[] {
    const { store } = this.#workspace;
    if (!this.#noteHolders) {
      this.#noteHolders = new Map();
      for (const { id } of noteListings(store)) {
        for (const held of store.read(id, OUTLINE)?.notes ?? []) this.#holdersOf(held).push(id);
      }
    }
    return remembered(this.#noteHolders, noteKey(note), () => []);
  }
}

function isBy(pulled: Author, { opened }: Episode): boolean {
  return teammateOf({ pulled }) === teammateOf(opened) || pulled.author === opened.pulled?.author;
}

/** Picks the turns that `held` lack or have only half of, and that were not taken back here. */
function newTurns(store: Store, sent: Episode, held: Episode[]): Turn[] {
  const known = held.flatMap(conversationOf);
  const written = held.filter(({ rewinds }) => rewinds.length > 0)
    .flatMap(({ id }) => writtenRecords(store, id))
    .flatMap((record) => record.type === "ingested" ? record.turns.map(({ at }) => at) : []);
  return conversationOf(sent).filter((turn) => {
    const copy = known.find((each) => isSameTurn(each, turn));
    return copy ? isFuller(turn, copy) : !written.includes(turn.at);
  });
}

/** An episode that is still being recorded may yet read these turns from its own transcript. */
function checkNotOpen(turns: Turn[], held: Episode[]): void {
  const last = turns.at(-1);
  const mayRead = ({ opened, continuation }: Episode) =>
    last && !continuation &&
    (last.at >= opened.at || !(opened.previous ?? opened.transcriptOffset));
  if (held.some(mayRead)) throw new Unfit("its session is open here");
}

/** Cuts an episode down to `turns`. Its continuation stands if it still ends with the same turn. */
function withOnly(sent: Episode, turns: Turn[]): Episode {
  const all = conversationOf(sent);
  if (turns.length === all.length) return sent;
  const [timeOf, kept] = [turnTimes(all), new Set(turns.map(({ at }) => at))];
  return {
    ...sent,
    turns: sent.turns.filter(({ at }) => kept.has(at)),
    prompts: sent.prompts.filter((prompt) => kept.has(timeOf(prompt))),
    continuation: kept.has(all.at(-1)?.at ?? "")
      ? sent.continuation
      : sent.continuation && erased(sent.continuation, true),
  };
}

/** Tells which of two copies is the later, as when they come from two remotes. */
function changedAt({ opened, continuation, notes }: Episode): string {
  // Only a continuation that was made anew in this clone has that flag.
  const madeAt = continuation?.completedLater ? undefined : continuation?.at;
  return [madeAt, ...notes.map(({ at }) => at)].reduce<string>(later, opened.at);
}
