// Takes forgotten episodes and removed notes out of a ref, and leaves a mark for each.

import { teammateOf } from "../../episode/author.ts";
import { fileMaker } from "../../git/exchange/commits.ts";
import { blobTexts, filesHolding } from "../../git/exchange/objects.ts";
import type { GitCall } from "../../git/run.ts";
import { allDeletions, removedNotes, type Store } from "../../store/mod.ts";
import { parseObject } from "../../support/json.ts";
import { episodeSlot, forgottenPath, LIMITS, removedNotePath, slotOf } from "../format.ts";
import type { RefFiles } from "./ledger.ts";

export interface Withdrawal {
  /** The episode's or the note's. */
  id: string;
  mark: string;
  /** A note has none. */
  slot?: string;
  /** It has been in another clone, which must hear of this even if the remote has no copy. */
  hasTravelled: boolean;
}

/** Lists the person's own withdrawals. To forget a teammate's episode is only to hide it here. */
export function withdrawalsIn(store: Store): Withdrawal[] {
  const episodes = allDeletions(store).filter((each) =>
    each.cause === "forget" && !teammateOf(each)
  );
  return [
    ...episodes.map((deletion) => ({
      id: deletion.episode,
      mark: forgottenPath(deletion),
      slot: episodeSlot(deletion.episode, deletion.openedAt),
      hasTravelled: deletion.pulled !== undefined,
    })),
    ...removedNotes(store).filter((removal) => !teammateOf(removal))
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
  const held = new Set(withdrawals.filter(({ slot }) => slot && files.delete(slot)));
  const notes = new Map(withdrawals.flatMap((each) => each.slot ? [] : [[each.id, each]]));
  const holders =
    (notes.size > 0 && !files.isEmpty ? await filesHolding(git, commit, '"type":"note"') : [])
      .flatMap((path) => files.get(slotOf(path)) ?? [])
      .filter(({ size }) => size <= LIMITS.episodeBytes);
  const before = await blobTexts(git, holders.map(({ blob }) => blob));
  const makeFile = fileMaker(git.repository);
  for (const { path, blob } of holders) {
    const lines = before.get(blob)?.split("\n") ?? [];
    const kept = lines.filter((line) => {
      const record = parseObject(line);
      const withdrawal = record?.type === "note" && notes.get(`${record.id}`);
      return !withdrawal || !held.add(withdrawal);
    });
    if (kept.length < lines.length) files.set(slotOf(path), makeFile(path, kept.join("\n")));
  }
  return [...held];
}

/** A mark is an empty file. This tells whether any of them is new. */
export function addMarks({ repository }: GitCall, files: RefFiles, marks: string[]): boolean {
  const [makeFile, added] = [fileMaker(repository), marks.filter((path) => !files.has(path))];
  for (const path of added) files.set(path, makeFile(path, ""));
  return added.length > 0;
}
