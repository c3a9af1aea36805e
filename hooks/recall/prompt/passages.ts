// Reads the episodes that clearly match a prompt, and keeps what the session has yet to hear of them.

import type { Budget } from "../../budget/budget.ts";
import { conversationOf } from "../../episode/conversation.ts";
import type { Episode } from "../../episode/episode.ts";
import { editedFiles } from "../../episode/stored_turns.ts";
import { titleOf } from "../../episode/title.ts";
import type { Store, Workspace } from "../../store/mod.ts";
import { quotesOf, type Source } from "../search/reason.ts";
import type { Sentence } from "../search/sentences.ts";
import { changedFiles } from "./changed_files.ts";
import type { Memory } from "./memories.ts";
import { Reading } from "./reading.ts";
import type { Told } from "./told.ts";
import type { Judged } from "./verdict.ts";

/** A longer journal would keep the prompt waiting, so its episode is only named. */
const MOST_READ_BYTES = 2 << 20;

interface Read {
  match: Judged;
  episode: Episode;
  reading: Reading;
}

/** Gives nothing if no match has a passage, and an empty list if the session has had them all. */
export async function passagesOf(
  workspace: Workspace,
  budget: Budget,
  matches: Judged[],
  told: Told,
): Promise<Memory[] | undefined> {
  let memories: Memory[] | undefined;
  for (const { match, episode, reading } of standingAmong(workspace.store, matches)) {
    const sources = reading.sources();
    const sentences = sources.flatMap(({ sentences }) => sentences).filter(reading.isWorthQuoting);
    if (sentences.length === 0) continue;
    memories ??= [];
    const title = standingTitle(episode);
    const isNew = isNewTo(told, episode, title);
    // The scraps beside the sentences that the session has had would make no sense.
    const most = sentences.reduce((most, { score }) => Math.max(most, score), 0);
    if (!sentences.some((each) => isNew(each) && each.score >= most / 2)) continue;

    const turns = sources.map(({ turn }) => reading.turns[turn - 1]!);
    const files = editedFiles(turns.flatMap(({ deeds }) => deeds));
    memories.push({
      episode,
      title: title && reading.overrules(title, sources[0]!.turn) ? undefined : title,
      at: turns.at(-1)!.at,
      passage: {
        quotes: quoterOf(sources, (each) => isNew(each) && reading.isWorthQuoting(each)),
        isNumbered: !match.entry.isAbridged,
        changed: await changedFiles(workspace, budget, episode, files),
      },
    });
  }
  return memories;
}

/** Gives the clear matches, oldest first. One gives way to a later match that takes something back. */
function standingAmong(store: Store, matches: Judged[]): Read[] {
  const standing: Read[] = [];
  for (const match of matches.toSorted((a, b) => a.entry.activeMs - b.entry.activeMs)) {
    const isClear = match.verdict === "clear";
    const { id, stamp, isAbridged } = match.entry;
    if (!isClear && standing.length === 0) continue;
    if (!isAbridged && parseInt(stamp) > MOST_READ_BYTES) continue;
    // It is read as it was for the index, so that its turns have the same numbers.
    const episode = store.read(id, { conversation: isAbridged ? "latest" : undefined });
    if (!episode) continue;
    const read = { match, episode, reading: new Reading(conversationOf(episode), match) };
    if (standing.length > 0 && read.reading.takesBack()) standing.splice(0, Infinity, read);
    else if (isClear) standing.push(read);
  }
  return standing;
}

function quoterOf(sources: Source[], mayQuote: (sentence: Sentence) => boolean) {
  return (length: number, shownTitle?: string) =>
    quotesOf(sources, length, (each) => each.text !== shownTitle && mayQuote(each));
}

function isNewTo(told: Told, { id, continuation }: Episode, title = "") {
  const highlights = continuation?.highlights?.map(({ text }) => text) ?? [];
  const briefed = told.briefed.includes(id) ? [title, ...highlights].filter(Boolean) : [];
  const recalls = told.recalled.filter((each) => each.id === id);
  return ({ turn, text }: Sentence) =>
    !briefed.some((known) => text.includes(known)) &&
    !recalls.some(({ turns }) => turns?.length === 0 || turns?.includes(turn));
}

/** The title of an episode that has lost turns since may have their words. */
export function standingTitle(episode: Episode): string | undefined {
  return episode.isOutdated ? undefined : titleOf(episode);
}
