// Forgets spans of sessions, whether the person asks for it here or another clone tells of it. The text
// may be in several episodes, in what later ones made of it, and in the copy that a fork began with.

import { Deadline } from "../../budget/deadline.ts";
import { teammateOf } from "../../episode/author.ts";
import { conversationOf } from "../../episode/conversation.ts";
import type { Episode, Note } from "../../episode/episode.ts";
import { firstEpisodeId } from "../../episode/ids.ts";
import { type Edit, withoutSpans } from "../../episode/withholding/erasure.ts";
import { spanOf } from "../../episode/withholding/marks.ts";
import { nameTest, turnNames } from "../../episode/withholding/same_turn.ts";
import { covers, type Span, spansOfTurns } from "../../episode/withholding/spans.ts";
import type { Turn } from "../../providers/transcript/turns.ts";
import {
  addMarks,
  type Deletion,
  eraseInJournal,
  markUnsettled,
  recordAndRemove,
  TURNS,
  type Workspace,
} from "../../store/mod.ts";
import { hasRoomTo } from "../../support/errors.ts";
import { remembered } from "../../support/iterables.ts";
import { now } from "../../support/time.ts";
import { finishLater } from "../catch_up.ts";
import { guestNotes, noteHolder } from "../notes.ts";
import { storedBeside } from "./copies.ts";
import { deleteEpisodes, deletionsOf, episodesBy, recordDeletions } from "./deletions.ts";

export interface Forgetting {
  deleted: string[];
  /** Those of them that still hold the person's notes, which a full disk had no room to move. */
  emptied: string[];
  /** The episodes that stay, less what they repeated of those. */
  erasedIn: string[];
  keptNotes: Note[];
}

/** What is forgotten of one author's copy of a session. */
interface Loss {
  episodes: Episode[];
  deletions: Deletion[];
  spans: Span[];
  turns: Turn[];
  /** The names of those turns, if they are the person's own. */
  turnNames: string[];
}

/** Records `deletions`, and carries them out. `targets` go whole, even if they are open. */
export async function forgetSpans(
  workspace: Workspace,
  deletions: Deletion[],
  targets: Episode[] = [],
): Promise<Forgetting> {
  const direct = lossesBy(workspace, deletions);
  const losses = [...direct, ...lossesBy(workspace, copiesOf(workspace, direct))];
  const result: Forgetting = {
    deleted: [],
    emptied: [],
    erasedIn: [],
    keptNotes: [],
  };
  const record = () => {
    const isWhole = recordDeletions(workspace, losses.flatMap((loss) => loss.deletions));
    const names = direct.flatMap(({ turnNames }) => turnNames);
    const mark = { type: "forgotten_turns", at: now(workspace.clock), names } as const;
    return (names.length === 0 || addMarks(workspace, TURNS, [mark])) && isWhole;
  };
  await recordAndRemove(workspace.store, record, async () => {
    const gone = new Map(
      [...targets, ...losses.flatMap((loss) => emptiedBy(workspace, loss))].map((
        each,
      ) => [each.id, each]),
    );
    for (const { episodes, spans, turns } of losses) {
      const tasks = turns.flatMap(({ deeds }) => deeds)
        .flatMap((deed) => deed.kind === "task" ? deed.text ?? [] : []);
      const edit = withoutSpans({ spans: [], forgotten: spans, tasks: new Set(tasks) });
      for (const { id } of episodes.filter(({ id }) => !gone.has(id))) {
        if (eraseInJournal(workspace.store, id, edit)) result.erasedIn.push(id);
      }
    }
    const doomed = Array.from(
      gone,
      ([id, episode]) => ({ id, kept: guestNotes(workspace, episode) }),
    );
    result.emptied = await deleteEpisodes(workspace, doomed);
    result.deleted = [...gone.keys()];
    result.keptNotes = doomed.flatMap(({ kept }) => kept);
  });
  for (const { id } of losses.flatMap(({ episodes }) => episodes)) renew(workspace, id);
  return result;
}

/** Takes text out of an episode that stays. */
export function eraseIn(workspace: Workspace, id: string, edit: Edit): void {
  eraseInJournal(workspace.store, id, edit);
  renew(workspace, id);
}

/** Makes a continuation that was erased anew. On a full disk it stays empty until `doctor --fix`. */
export function renew(workspace: Workspace, id: string): void {
  const episode = workspace.store.read(id, { conversation: "latest" });
  if (!episode?.continuation?.erased) return;
  hasRoomTo(() => {
    markUnsettled(workspace.store, id);
    finishLater(workspace, episode, new Deadline(Infinity));
  });
}

function lossesBy(workspace: Workspace, all: Deletion[]): Loss[] {
  const groups = new Map<string, Deletion[]>();
  for (const each of all) {
    remembered(groups, `${each.sessionKey} ${teammateOf(each)}`, () => []).push(each);
  }
  return Array.from(groups.values(), (given) => {
    const [first] = given as [Deletion];
    const episodes = episodesBy(workspace.store, first.sessionKey, teammateOf(first));
    const told = given.flatMap((each) => spanOf(each) ?? []);
    const isCovered = (turns: Turn[]) =>
      turns.length > 0 && turns.every(({ at }) => covers(told, at));
    // Releases up to 0.3.4 named only the episode. One of this clone's may be on a remote by its own name.
    const unspanned = episodes.filter((episode) =>
      given.some((each) => !spanOf(each) && names(each, episode))
    );
    const unnamed = episodes.filter((episode) =>
      !episode.opened.pulled && !given.some((each) => names(each, episode)) &&
      isCovered(conversationOf(episode))
    );
    const deletions = [
      ...given,
      ...unspanned.flatMap((each) => deletionsOf(workspace, each, "forget")),
      ...unnamed.flatMap((each) => deletionsOf(workspace, each, "forget", told)),
    ];
    const spans = deletions.flatMap((each) => spanOf(each) ?? []);
    const turns = episodes.flatMap(conversationOf).filter(({ at }) => covers(spans, at));
    const provider = episodes[0]?.opened.provider ?? "";
    return {
      episodes,
      deletions,
      spans,
      turns,
      turnNames: teammateOf(first) ? [] : turnNames(provider, turns),
    };
  });
}

/** Marks the copies of the lost turns that other sessions' episodes hold. */
function copiesOf(workspace: Workspace, losses: Loss[]): Deletion[] {
  const named = losses.filter(({ turnNames }) => turnNames.length > 0);
  if (named.length === 0) return [];
  const sessions = new Set(losses.map(({ deletions }) => deletions[0]?.sessionKey));
  const isCopy = nameTest(named.flatMap(({ turnNames }) => turnNames));
  return storedBeside(workspace.store)(named.flatMap(({ turns }) => turns))
    .filter(({ opened }) => !sessions.has(firstEpisodeId(opened)))
    .flatMap((episode) => {
      const spans = spansOfTurns(episode, (turn) => isCopy(episode.opened.provider, turn));
      return deletionsOf(workspace, episode, "forget", spans);
    });
}

/** Finds the closed episodes of which nothing would be left, and those that only hold their notes. */
function emptiedBy({ store }: Workspace, { episodes, deletions, spans }: Loss): Episode[] {
  const emptied = episodes.filter((episode) => {
    const turns = conversationOf(episode);
    return episode.ended && turns.every(({ at }) => covers(spans, at)) &&
      (turns.length > 0 || deletions.some((each) => names(each, episode)));
  });
  const holders = deletions.flatMap((each) => {
    const holder = store.read(firstEpisodeId(noteHolder(each.episode, each.openedAt)));
    return holder && teammateOf(holder.opened) === teammateOf(each) ? holder : [];
  });
  return [...emptied, ...holders];
}

/** Whether a deletion is that of this very episode, whichever id it has in this clone. */
export function names(deletion: Pick<Deletion, "episode" | "openedAt">, episode: Episode): boolean {
  const { id, opened } = episode;
  return deletion.openedAt === opened.at && [id, opened.pulled?.id].includes(deletion.episode);
}
