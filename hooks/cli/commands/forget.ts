import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { titleOf } from "../../episode/title.ts";
import {
  forgetDeleted,
  forgetEpisodes,
  type Forgetting,
} from "../../recording/forgetting/forget.ts";
import { matchesOf } from "../../recording/forgetting/matching.ts";
import { NO_PROVIDER, removeNotes } from "../../recording/notes.ts";
import { dropSyncCache, findEpisode, forChanges, UnknownEpisode } from "../../store/mod.ts";
import { count, keepStart, oneLine, visible } from "../../support/text.ts";
import { UsageError } from "../arguments.ts";
import { type Command, episodeReference, EXIT, type Invocation, type Outcome } from "../command.ts";
import { canAsk, confirm } from "../confirmation.ts";
import { otherCloneLines, withdrawalHints } from "../sharing_views.ts";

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
        await forgetDeleted(forChanges(workspace), episodeReference(args));
      if (!result) throw error;
      const id = shortId(result.deleted[0] ?? "");
      return await outcomeOf(invocation, [], result, [
        result.wasPruned
          ? `Forgot episode ${id}, which had been pruned.`
          : `Episode ${id} was forgotten before, and nothing of it is left.`,
      ]);
    }
    const writable = forChanges(workspace);
    dropSyncCache(writable.store);
    const result = await forgetEpisodes(writable, [episode]);
    return await outcomeOf(invocation, [episode], result, [deletedLine(episode, result)]);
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
    ...notes.map(([{ id, at, text }]) => `  note    ${id}  ${at.slice(0, 10)}  ${short(text)}`),
  ];
  const matching = { episodes: episodes.map(({ id }) => id), notes: notes.map(([{ id }]) => id) };
  const untouched = { deleted: [], repeatedIn: [], keptNotes: [], removedNotes: [], matching };
  if (listing.length === 0) return { json: untouched, lines: ["Nothing has all those words."] };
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

  const writable = forChanges(workspace);
  dropSyncCache(writable.store);
  await removeNotes(writable, notes.map(([note]) => note), notes.map(([, { id }]) => id));
  // Those that were listed may have had turns that are not stored yet, and notes that are now gone.
  const current = episodes.flatMap(({ id }) => writable.store.read(id) ?? []);
  const result = await forgetEpisodes(writable, current);
  const outcome = await outcomeOf(invocation, current, result, [
    ...current.map((episode) => deletedLine(episode, result)),
    ...matching.notes.map((id) => `Removed note ${id}.`),
  ], notes.map(([note]) => note));
  return { ...outcome, json: { ...outcome.json, removedNotes: matching.notes, matching } };
}

function deletedLine({ id, notes, ended }: Episode, { keptNotes }: Forgetting): string {
  const lost = notes.filter((note) => !keptNotes.some(({ id }) => id === note.id));
  const withNotes = lost.length > 0 ? ` and its ${count(lost.length, "note")}` : "";
  const caveat = ended ? "" : " It was open: its session's next requests are recorded again.";
  return `Deleted episode ${shortId(id)}${withNotes}.${caveat}`;
}

async function outcomeOf(
  invocation: Invocation,
  named: Episode[],
  { deletions, deleted, erasedIn, keptNotes }: Forgetting,
  lines: string[],
  removedNotes = named.flatMap(({ opened, notes }) => opened.provider === NO_PROVIDER ? notes : []),
) {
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
      ...await otherCloneLines(invocation, deletions, removedNotes),
      ...withdrawalHints(invocation, wasPulled),
    ],
  };
}
