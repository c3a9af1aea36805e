// Takes forgotten episodes and removed notes out of a ref, and leaves a mark for each.

import { teammateOf } from "../../episode/author.ts";
import { conversationOf } from "../../episode/conversation.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { chainRoots, nextEpisodeId } from "../../episode/ids.ts";
import { isRecord, type JournalRecord } from "../../episode/records.ts";
import { type Edit, withoutNotes, withoutSpans } from "../../episode/withholding/erasure.ts";
import { spanOf } from "../../episode/withholding/marks.ts";
import { fileMaker } from "../../git/exchange/commits.ts";
import { blobTexts, filesHolding, type Ref, type TreeFile } from "../../git/exchange/objects.ts";
import type { GitCall } from "../../git/run.ts";
import { forgetSpans } from "../../recording/forgetting/forget.ts";
import { type NoteName, removeNotes } from "../../recording/notes.ts";
import {
  allDeletions,
  type Deletion,
  NOTES,
  removedNotes,
  type Store,
  usersOtherDeletions,
  usersOtherMarks,
  type Workspace,
} from "../../store/mod.ts";
import { remembered } from "../../support/iterables.ts";
import { parseObject } from "../../support/json.ts";
import { entryAt, episodeSlot, forgottenPath, LIMITS, removedNotePath, slotOf } from "../format.ts";
import { readRefFiles, type RefFiles } from "./ledger.ts";

/** A ref may lack so many of a session's episodes in a row, and still have a later one. */
const LONGEST_HOLE = 200;

export interface Withdrawal {
  /** The episode's or the note's. */
  id: string;
  mark: string;
  /** A note has neither. */
  slot?: string;
  deletion?: Deletion;
  /** It has been in another clone, which must hear of this even if the remote has no copy. */
  hasTravelled: boolean;
}

/** Lists the person's own withdrawals. To forget a teammate's episode is only to hide it here. */
export function withdrawalsIn(store: Store): Withdrawal[] {
  return withdrawalsOf(allDeletions(store), removedNotes(store));
}

/** Makes what the user withdrew in a clone that is gone this clone's to withdraw, if `refs` hold it. */
export async function adoptWithdrawals(
  workspace: Workspace,
  git: GitCall,
  refs: Ref[],
): Promise<void> {
  if (refs.length === 0) return;
  const notes = usersOtherMarks(workspace, NOTES).filter((mark) => mark.type === "note_removed");
  const wanted = withdrawalsOf(usersOtherDeletions(workspace), notes);
  for (const ref of wanted.length > 0 ? refs : []) {
    const held = await withdrawFrom(git, ref.object, await readRefFiles(git, ref), wanted);
    await forgetSpans(workspace, held.flatMap(({ deletion }) => deletion ?? []));
    await removeNotes(workspace, held.filter(({ deletion }) => !deletion));
  }
}

function withdrawalsOf(deletions: Deletion[], notes: NoteName[]): Withdrawal[] {
  const episodes = deletions.filter((each) => each.cause === "forget" && !teammateOf(each));
  return [
    ...episodes.map((deletion) => ({
      id: deletion.episode,
      mark: forgottenPath(deletion),
      slot: episodeSlot(deletion.episode, deletion.openedAt),
      deletion,
      hasTravelled: deletion.pulled !== undefined,
    })),
    ...notes.filter((removal) => !teammateOf(removal))
      .map(({ id, pulled }) => ({
        id,
        mark: removedNotePath(id),
        hasTravelled: pulled !== undefined,
      })),
  ];
}

/** Changes `files`, which are those of `commit`. It gives the withdrawals that they held. */
export async function withdrawFrom(
  git: GitCall,
  commit: string,
  files: RefFiles,
  withdrawals: Withdrawal[],
): Promise<Withdrawal[]> {
  const held = new Set<Withdrawal>();
  const concerns = await concernedSlots(git, commit, files, withdrawals);
  const readable = [...concerns.keys()].flatMap((slot) => files.get(slot) ?? [])
    .filter(({ size }) => size <= LIMITS.episodeBytes);
  const texts = await blobTexts(git, readable.map(({ blob }) => blob));
  const makeFile = fileMaker(git.repository);
  for (const [slot, concerning] of concerns) {
    const { path = "", blob = "" } = files.get(slot) ?? {};
    let records = texts.get(blob)?.split("\n").flatMap((line) => {
      const value = parseObject(line);
      return value && isRecord(value) ? value : [];
    }) ?? [];
    for (const withdrawal of concerning) {
      const left = editOf(withdrawal)(records).flatMap((record) => record ?? []);
      const isChanged = textOf(left) !== textOf(records);
      const { deletion } = withdrawal;
      const isNamed = withdrawal.slot === slot;
      if (deletion && (isChanged || isNamed) && (!spanOf(deletion) || holdsNothing(left))) {
        files.delete(slot);
        held.add(withdrawal);
        break;
      }
      if (!isChanged) continue;
      files.set(slot, makeFile(path, textOf(records = left)));
      held.add(withdrawal);
    }
  }
  return [...held];
}

/** Finds the files that each withdrawal may concern: those of its session, or those with a note. */
async function concernedSlots(
  git: GitCall,
  commit: string,
  files: RefFiles,
  withdrawals: Withdrawal[],
): Promise<Map<string, Withdrawal[]>> {
  const concerns = new Map<string, Withdrawal[]>();
  if (files.isEmpty || withdrawals.length === 0) return concerns;
  const slotsById = new Map<string, string[]>();
  for (const [slot, { path }] of files) {
    const entry = entryAt(path);
    if (entry?.kind === "episode") remembered(slotsById, entry.id, () => []).push(slot);
  }
  const withNotes = withdrawals.some(({ deletion }) => !deletion)
    ? (await filesHolding(git, commit, '"type":"note"')).map(slotOf)
    : [];
  for (const withdrawal of withdrawals) {
    const { deletion, slot = "" } = withdrawal;
    const slots = deletion
      ? [slot, ...spanOf(deletion) ? slotsOfSession(slotsById, deletion.sessionKey) : []]
      : withNotes;
    for (const each of new Set(slots)) {
      if (files.has(each)) remembered(concerns, each, () => []).push(withdrawal);
    }
  }
  return concerns;
}

function* slotsOfSession(slotsById: Map<string, string[]>, sessionKey: string): Generator<string> {
  for (const root of chainRoots(sessionKey)) {
    for (let [id, hole] = [root, 0]; hole < LONGEST_HOLE; id = nextEpisodeId(id)) {
      hole = slotsById.has(id) ? 0 : hole + 1;
      yield* slotsById.get(id) ?? [];
    }
  }
}

function editOf({ id, deletion }: Withdrawal): Edit {
  if (!deletion) return withoutNotes((note) => note.id === id);
  return withoutSpans({ spans: [], forgotten: [spanOf(deletion) ?? []].flat() });
}

/** The person's notes outlive the episode, and the clone that could send them anew may be gone. */
function holdsNothing(records: JournalRecord[]): boolean {
  const episode = foldEpisode("", records);
  return !episode ||
    (conversationOf(episode).length === 0 && !episode.notes.some(({ by }) => by === "person"));
}

function textOf(records: JournalRecord[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** A mark is an empty file. This gives those that are new. */
export function addMarks({ repository }: GitCall, files: RefFiles, marks: string[]): TreeFile[] {
  const makeFile = fileMaker(repository);
  const added = [...new Set(marks)].filter((path) => !files.has(path)).map((path) =>
    makeFile(path, "")
  );
  for (const file of added) files.set(file.path, file);
  return added;
}
