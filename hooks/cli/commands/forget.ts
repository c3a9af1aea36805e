import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { titleOf } from "../../episode/title.ts";
import {
  forgetAgain,
  forgetEverywhere,
  type Reach,
} from "../../recording/forgetting/everywhere.ts";
import type { Forgetting } from "../../recording/forgetting/forget.ts";
import { matchesOf } from "../../recording/forgetting/matching.ts";
import { findEpisode, UnknownEpisode } from "../../store/mod.ts";
import { count, keepStart, oneLine, visible } from "../../support/text.ts";
import { UsageError } from "../arguments.ts";
import { type Command, episodeReference, EXIT, type Invocation, type Outcome } from "../command.ts";
import { canAsk, confirm } from "../confirmation.ts";
import { reachLines, withdrawalHints } from "../sharing_views.ts";

const MOST_WORDS = 100;

export const forget: Command = {
  summary: "Delete one episode, or all that have some words",
  operands: "<id | last>",
  flags: {
    matching: { value: "words", help: "the episodes and notes that have all these words" },
    yes: { short: "y", help: "with --matching, do not ask" },
    "dry-run": { help: "with --matching, only list them" },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, workspace } = invocation;
    if (args.has("matching")) return await forgetMatching(invocation);
    if (args.has("dry-run")) throw new UsageError("--dry-run goes with --matching.");
    let episode;
    try {
      episode = findEpisode(workspace.store, episodeReference(args));
    } catch (error) {
      const result = error instanceof UnknownEpisode &&
        await forgetAgain(workspace, episodeReference(args));
      if (!result) throw error;
      const id = shortId(result.deleted[0] ?? "");
      return outcomeOf(invocation, [], result, [
        result.wasPruned
          ? `Forgot episode ${id}, which had been pruned.`
          : `Episode ${id} was forgotten before, and nothing of it is left.`,
      ]);
    }
    const result = await forgetEverywhere(workspace, [episode], []);
    return outcomeOf(invocation, [episode], result, [deletedLine(episode, result)]);
  },
};

async function forgetMatching(invocation: Invocation): Promise<Outcome> {
  const { args, workspace } = invocation;
  const words = [...args.all("matching"), ...args.words].join(" ").match(/\S+/g) ?? [];
  if (words.length === 0 || words.length > MOST_WORDS) {
    throw new UsageError(`--matching takes from 1 to ${MOST_WORDS} words.`);
  }
  const { episodes, notes } = matchesOf(workspace, words);
  const short = (text = "") => visible(keepStart(oneLine(text), 70));
  const listing = [
    ...episodes.map((each) =>
      `  episode ${shortId(each.id)}  ${each.opened.at.slice(0, 10)}  ${short(titleOf(each))}`
    ),
    ...notes.map(({ id, at, text }) => `  note    ${id}  ${at.slice(0, 10)}  ${short(text)}`),
  ];
  const matching = { episodes: episodes.map(({ id }) => id), notes: notes.map(({ id }) => id) };
  const untouched = { deleted: [], repeatedIn: [], keptNotes: [], removedNotes: [], matching };
  if (listing.length === 0) {
    return { json: untouched, lines: ["Nothing in this clone has all those words."] };
  }
  const amount = `${count(episodes.length, "episode")} and ${count(notes.length, "note")}`;
  const lines = [`${amount} have those words:`, ...listing];
  if (args.has("dry-run")) return { json: untouched, lines };
  if (!args.has("yes")) {
    const isAsked = canAsk(invocation);
    if (!isAsked || !await confirm(invocation, lines, "Delete them for good?")) {
      const aside = `Nothing was deleted.${isAsked ? "" : " Add --yes to delete these."}`;
      return { json: untouched, lines: isAsked ? [] : lines, aside, exit: EXIT.failure };
    }
  }

  const result = await forgetEverywhere(workspace, episodes, notes);
  const outcome = outcomeOf(invocation, episodes, result, [
    ...episodes.map((episode) => deletedLine(episode, result)),
    ...matching.notes.map((id) => `Removed note ${id}.`),
  ]);
  return { ...outcome, json: { ...outcome.json, removedNotes: matching.notes, matching } };
}

function deletedLine({ id, notes, ended }: Episode, { keptNotes, emptied }: Forgetting): string {
  if (emptied.includes(id)) {
    return `Emptied episode ${shortId(id)}. It stays to hold your notes, since the disk is full.`;
  }
  const lost = notes.filter((note) => !keptNotes.some(({ id }) => id === note.id));
  const withNotes = lost.length > 0 ? ` and its ${count(lost.length, "note")}` : "";
  const caveat = ended ? "" : " It was open: its session's next requests are recorded again.";
  return `Deleted episode ${shortId(id)}${withNotes}.${caveat}`;
}

function outcomeOf(
  invocation: Invocation,
  named: Episode[],
  result: Forgetting & Reach,
  lines: string[],
) {
  const { deleted, erasedIn, keptNotes } = result;
  const teammates = new Set(named.flatMap(({ opened }) => teammateOf(opened) ?? []));
  const copies = named.length > 0
    ? deleted.filter((id) => !named.some((each) => each.id === id))
    : [];
  const wasPulled = named.some(({ opened }) => opened.pulled?.isOwn);
  return {
    json: { deleted, repeatedIn: erasedIn, keptNotes: keptNotes.map(({ id }) => id) },
    lines: [
      ...lines,
      ...copies.map((id) => `Deleted episode ${shortId(id)}, which only repeated that.`),
      ...erasedIn.map((id) => `Took what it repeated of that out of episode ${shortId(id)}.`),
      ...keptNotes.map(({ id }) => `Kept your note ${id}. \`note --remove ${id}\` removes it.`),
      ...[...teammates].map((each) => `It was ${visible(each)}'s, and stays on the remote.`),
      ...reachLines(result),
      ...withdrawalHints(invocation, wasPulled),
    ],
  };
}
