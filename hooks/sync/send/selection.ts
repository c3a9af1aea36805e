// Picks the episodes and notes that a push sends.

import { isOn, type Lineage, lineageOf } from "../../briefing/thread/lineage.ts";
import { isEpisodeOn } from "../../briefing/thread/members.ts";
import type { Episode, Note } from "../../episode/episode.ts";
import { gitSucceeds } from "../../git/run.ts";
import { placeOf } from "../../recording/context.ts";
import { hadExpired } from "../../recording/note_expiry.ts";
import { allIds, journalStamp, noteListings, recentAt, type Workspace } from "../../store/mod.ts";
import { episodeSlot } from "../format.ts";
import type { Ledger } from "./ledger.ts";

/** So many episodes that were active after a branch was made are asked whether they began before. */
const MOST_OVERLAPPING = 70;

/** Everything, or the threads of some branches. Null stands for this worktree's detached HEAD. */
export type Selection = "all" | (string | null)[];

export interface Picked {
  id: string;
  /** Once the ledger has this, the episode is not read again until its journal changes. */
  stamp?: string;
  /** What of it goes. It has no end if that is only its notes. */
  episode?: Episode;
}

/** A deleted branch is known as long as it has work or notes. */
export function isKnownBranch(
  { store, project: { root }, env }: Workspace,
  branch: string,
): boolean {
  return gitSucceeds(root, ["show-ref", "--verify", `refs/heads/${branch}`], env) ||
    (["work", "minor", "notes"] as const).some((kind) =>
      recentAt(store, [{ branch }], kind).length > 0
    );
}

/** Yields the selected episodes that may differ from what the ledger has. */
export function* pickEpisodes(
  workspace: Workspace,
  selection: Selection,
  ledger: Ledger,
): Generator<Picked> {
  const { store, project } = workspace;
  const lineages = selection === "all"
    ? undefined
    : selection.map((branch) => lineageOf(workspace, placeOf(project, branch)));
  const stretches = lineages?.flat();
  for (const id of lineages ? candidates(workspace, lineages, ledger) : allIds(store)) {
    const stamp = journalStamp(store, id);
    if (!stamp || ledger.stamps.get(id) === stamp) continue;
    const outline = store.read(id, { conversation: "none" });
    if (!outline) continue;
    const { at: openedAt, pulled } = outline.opened;
    if (pulled) {
      yield { id, stamp };
      continue;
    }

    const sentPath = ledger.files.get(episodeSlot(id, openedAt))?.path;
    const wasSentWhole = sentPath !== undefined && !sentPath.endsWith(".notes.jsonl");
    const isSelected = wasSentWhole || ledger.owed.has(id) ||
      (stretches?.some((each) => isEpisodeOn(each, outline)) ?? true);
    const current = (notes: Note[]) => notes.filter((note) => !hadExpired(store, note));
    const episode = isSelected && isFinished(outline) ? store.read(id) : undefined;
    if (episode && isFinished(episode)) {
      const notes = current(episode.notes);
      const isEmpty = episode.continuation?.weight === "none" && notes.length === 0;
      yield isEmpty && !sentPath ? { id, stamp } : { id, stamp, episode: { ...episode, notes } };
    } else if (!wasSentWhole) {
      const notes = current(outline.notes).filter((note) =>
        note.pinned || ledger.sent.has(note.id) ||
        (stretches?.some((each) => isOn(each, { ...note, pulled: undefined })) ?? true)
      );
      const [first] = notes;
      if (first) {
        yield { id, episode: { ...outline, ended: undefined, branch: first.branch, notes } };
      }
    }
  }
}

function isFinished({ ended, continuation }: Episode): boolean {
  return ended !== undefined && continuation !== undefined;
}

function candidates(
  { store }: Workspace,
  lineages: Lineage[],
  { stamps, owed }: Ledger,
): Set<string> {
  if (lineages.length === 0 && owed.size === 0) return new Set();
  const dealtWith = stamps.keySet();
  const listed = lineages.flat().flatMap(({ places, untilMs }) =>
    (["work", "minor"] as const).flatMap((kind) => {
      // The latest may still change after they were sent, as when a resumed session corrects them.
      const listings = recentAt(store, places, kind, (id) => !dealtWith.has(id));
      const laterCount = listings.filter(({ at }) => Date.parse(at) > untilMs).length;
      return listings.slice(Math.max(0, laterCount - MOST_OVERLAPPING));
    })
  );
  return new Set([...[...listed, ...noteListings(store)].map(({ id }) => id), ...owed]);
}
