// Finds the episodes of branches that have been merged, squashed or rebased into those being pushed.

import { lineageOf, listedPlaces } from "../../briefing/thread/lineage.ts";
import { isEpisodeOn } from "../../briefing/thread/members.ts";
import { tipOf } from "../../briefing/thread/merges.ts";
import { Deadline } from "../../budget/deadline.ts";
import { nameToday } from "../../git/branch_history.ts";
import { isMerged } from "../../git/exchange/merged_work.ts";
import { branchTip, isCommit } from "../../git/repository.ts";
import { placeOf } from "../../recording/context.ts";
import { latestOfEachPlace, recentAt, type Workspace } from "../../store/mod.ts";
import type { Ledger } from "./ledger.ts";
import type { Selection } from "./selection.ts";

const OUTLINE = { conversation: "none" } as const;

/** It looks at the branches that have seen work lately, and gives the episodes that the ledger lacks. */
export async function mergedEpisodes(
  workspace: Workspace,
  selection: Selection,
  { stamps }: Ledger,
): Promise<string[]> {
  const { project, project: { repository }, store, env } = workspace;
  if (!repository || selection === "all") return [];
  const git = { repository, env, deadline: new Deadline(Infinity) };
  const pushed = selection.filter((branch) => branch !== null);
  const heads = pushed.flatMap((branch) => branchTip(repository, branch) ?? []);
  if (heads.length === 0) return [];
  const threads = pushed.flatMap((branch) => lineageOf(workspace, placeOf(project, branch)));

  const ids: string[] = [];
  for (const { id } of latestOfEachPlace(store, threads.flatMap(listedPlaces))) {
    const latest = stamps.has(id) ? undefined : store.read(id, OUTLINE);
    if (!latest?.branch) continue;
    const name = nameToday(repository, latest.branch, Date.parse(latest.lastSeenAt));
    const tip = tipOf(repository, name, latest);
    const [own] = lineageOf(workspace, { ...latest, branch: name });
    const episodes = (["work", "minor"] as const)
      .flatMap((kind) => recentAt(store, own.places, kind))
      .flatMap((listing) => store.read(listing.id, OUTLINE) ?? [])
      .filter((episode) => !episode.opened.pulled && isEpisodeOn(own, episode))
      .sort((a, b) => a.opened.at < b.opened.at ? -1 : 1);
    // What began at the last commit had no part in it, and the branch may have gone on since the merge.
    const earlier = episodes.filter(({ opened }) => opened.head !== tip);
    const wanted = (branchTip(repository, name) ? earlier : episodes)
      .filter((episode) => episode.ended && !stamps.has(episode.id));
    if (!isCommit(tip) || wanted.length === 0) continue;

    const commits = episodes.flatMap(({ continuation }) => continuation?.commits ?? []);
    const start = earlier[0]?.opened.head;
    const work = { name, start, tip, commits: commits.map(({ hash }) => hash) };
    const verdicts = await Promise.all(heads.map((head) => isMerged(git, work, head)));
    if (verdicts.includes(true)) ids.push(...wanted.map((episode) => episode.id));
  }
  return ids;
}
