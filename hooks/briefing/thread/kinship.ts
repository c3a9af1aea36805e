// Lets commits tell whose work a branch carries where names and reflogs cannot: when it was checked out
// from a remote, or made at a bare commit. What a push sends never depends on this.

import type { Budget } from "../../budget/budget.ts";
import type { Episode } from "../../episode/episode.ts";
import { placeKeys, type WorkPlace } from "../../episode/thread.ts";
import { arrivalOf } from "../../git/branch_history.ts";
import { creationOf, isSameBranch } from "../../git/branch_identity.ts";
import { commitsIn, type LoggedCommit } from "../../git/commands.ts";
import { branchTip, isShallow, type Repository } from "../../git/repository.ts";
import { isTrunk, trunkRefs } from "../../git/trunk.ts";
import { GIT_AT_START_MS } from "../../recording/head.ts";
import {
  type Kinship,
  recentAt,
  recentWork,
  savedKinship,
  saveKinship,
  type Store,
  type Workspace,
} from "../../store/mod.ts";
import { inheritedFrom, type Lineage, lineageOf, listedPlaces } from "./lineage.ts";
import { tipOf } from "./merges.ts";

const MAX_NAMESAKES = 12;
const MAX_OTHERS = 20;
const MAX_COMMITS = 200;
const OUTLINE = { conversation: "none" } as const;

/** The episodes that a branch may be carrying on, the latest first. */
interface Doubt {
  branch: string;
  /** Tells this beginning of the branch from any other. */
  key: string;
  /** The commit at which the branch began in this clone, and when. */
  start: string;
  startMs: number;
  /** A remote had that commit under this name. */
  isRemotes: boolean;
  namesakes: string[];
  others: string[];
}

/** What a branch began with, apart from the trunk's history. */
interface Brought {
  /** The remote's commit under this name, which the trunk may have too. */
  tip?: string;
  commits: LoggedCommit[];
  /** The trunk's commits on which those stand. */
  forks: LoggedCommit[];
}

/** Gives the thread at `place`. It runs git if there is a doubt that no start has settled. */
export async function threadOf(
  workspace: Workspace,
  place: WorkPlace,
  budget: Budget,
): Promise<Lineage> {
  const { store, project: { repository }, env } = workspace;
  const lineage = lineageOf(workspace, place);
  const doubt = doubtAbout(workspace, lineage);
  if (!repository || !doubt) return lineage;
  const { branch, key, start, namesakes, others } = doubt;
  const saved = savedKinship(store, branch, key);
  const asked = [...namesakes, ...others];
  if (asked.every((id) => saved?.asked.includes(id))) return withKin(workspace, lineage, saved);

  const step = { name: "thread", limitMs: GIT_AT_START_MS };
  const selection = ["--boundary", `--max-count=${MAX_COMMITS}`, start, "--not"];
  const logged = await budget.run(
    step,
    (deadline) =>
      commitsIn({ repository, env, deadline }, [...selection, ...trunkRefs(repository)]),
  );
  if (!logged) return withKin(workspace, lineage, saved);
  const brought = {
    tip: doubt.isRemotes ? start : undefined,
    commits: logged.filter(({ side }) => side !== "-"),
    forks: logged.filter(({ side }) => side === "-"),
  };
  const byName = judgeNamesakes(repository, episodesWith(store, namesakes), brought);
  const candidates = episodesWith(store, [...others, ...saved?.source ? [saved.source.id] : []]);
  const kinship = {
    ...byName,
    source: findSource(repository, candidates, brought, doubt.startMs),
    key,
    asked,
  };
  saveKinship(store, branch, kinship);
  return withKin(workspace, lineage, kinship);
}

/** The same as far as starts have settled it. It runs no git. */
export function knownThreadOf(workspace: Workspace, place: WorkPlace): Lineage {
  const lineage = lineageOf(workspace, place);
  const doubt = doubtAbout(workspace, lineage);
  const saved = doubt && savedKinship(workspace.store, doubt.branch, doubt.key);
  return withKin(workspace, lineage, saved);
}

function doubtAbout(
  { store, project: { repository } }: Workspace,
  lineage: Lineage,
): Doubt | undefined {
  const [{ history }, parent] = lineage;
  const branch = history?.names[0];
  if (!repository || !history || !branch) return undefined;
  const fromRemote = arrivalOf(history);
  // A branch that was made from another needs no commits to tell what it carries on.
  const hasParent = history.startPoint && parent?.pulledNames[0];
  const arrival = fromRemote ?? (hasParent ? undefined : history.creation);
  if ((!arrival && history.creation) || isTrunk(repository, branch)) return undefined;
  const places = listedPlaces(lineage[0]);
  const listings = recentAt(store, places, "work");
  // Where git keeps no log, a name that has work on record is taken at its word.
  const start = arrival?.to ?? (listings.length === 0 && branchTip(repository, branch));
  if (!start) return undefined;
  const startMs = arrival?.atMs ?? Infinity;
  const keys = places.flatMap(placeKeys);
  const others = recentWork(store).filter(({ placeKey = "" }) => !keys.includes(placeKey));
  const before = (all: typeof listings, most: number) =>
    all.filter(({ at }) => Date.parse(at) <= startMs).slice(0, most).map(({ id }) => id);
  return {
    branch,
    key: `${start} ${history.creation?.id}`,
    start,
    startMs,
    isRemotes: fromRemote !== undefined || !history.startPoint,
    namesakes: before(listings, MAX_NAMESAKES),
    others: before(others, MAX_OTHERS),
  };
}

function episodesWith(store: Store, ids: string[]): Episode[] {
  return ids.flatMap((id) => store.read(id, OUTLINE) ?? []);
}

function withKin(workspace: Workspace, lineage: Lineage, kinship: Kinship | undefined): Lineage {
  if (!kinship) return lineage;
  const [own, ...parents] = lineage;
  const { branchIds, strangersUntilMs, source } = kinship;
  const episode = workspace.store.read(source?.id, OUTLINE);
  const stretch = { ...own, branchIds: [...own.branchIds, ...branchIds], strangersUntilMs };
  if (!episode) return [stretch, ...parents];
  const detached = parents.filter(({ pulledNames }) => pulledNames.length === 0);
  return [stretch, ...detached, ...inheritedFrom(workspace, episode, source?.untilMs)];
}

/** Sorts the earlier episodes under the branch's name into its own, and those of other branches. */
function judgeNamesakes(repository: Repository, episodes: Episode[], brought: Brought) {
  const branchIds = episodes.flatMap((episode) => {
    const { branch, branchId, opened } = episode;
    if (opened.pulled || !branch || !branchId) return [];
    const isOwn = madeAny(episode, brought) || has(brought, episode.head) ||
      has(brought, tipOf(repository, branch, episode));
    return isOwn ? branchId : [];
  });

  // Another clone's episodes have no branch's id, and its logs are not here.
  const pulled = episodes.filter(({ opened }) => opened.pulled);
  const { commits, forks } = brought;
  const wasRebased = forks.length > 0 &&
    forks.every(({ authoredMs }) => authoredMs > (commits.at(-1)?.authoredMs ?? 0));
  const madeFork = pulled.some(({ continuation }) =>
    continuation?.commits.some(({ hash }) => forks.some((fork) => fork.hash.startsWith(hash)))
  );
  const first = pulled.findLastIndex((episode) => {
    const { head, opened, continuation } = episode;
    if (madeAny(episode, brought) || has(brought, head) || has(brought, opened.head)) return true;
    // The branch's first commit may have been made after it.
    return !continuation?.commitCount &&
      (!head || wasRebased || (!madeFork && forks.some(({ hash }) => hash === head)));
  });
  // A shallow clone has too few commits to rule any work out.
  const stranger = isShallow(repository) ? undefined : pulled[first + 1];
  return {
    branchIds: [...new Set(branchIds)],
    strangersUntilMs: stranger && Date.parse(stranger.lastSeenAt),
  };
}

/** Finds the latest episode under another name whose commits the branch began with. */
function findSource(
  repository: Repository,
  episodes: Episode[],
  brought: Brought,
  startMs: number,
): Kinship["source"] {
  if (brought.commits.length === 0) return undefined;
  for (const episode of episodes) {
    const { id, branch, branchId = "", head, opened, lastSeenAt } = episode;
    if (!branch) continue;
    const creation = creationOf(repository, branch);
    // A branch that was only made from this one stands on its commits too.
    const began = creation && isSameBranch(creation.id, branchId)
      ? creation.to
      : episodes.findLast((each) => each.branch === branch && each.branchId === episode.branchId)
        ?.opened.head;
    const reached = (commit: typeof head) => commit !== began && has(brought, commit);
    const isWhole = reached(opened.pulled ? head : tipOf(repository, branch, episode));
    if (isWhole) return { id, untilMs: startMs < Infinity ? startMs : undefined };
    if (reached(head) || madeAny(episode, brought)) return { id, untilMs: Date.parse(lastSeenAt) };
  }
}

function has({ tip, commits }: Brought, commit: string | null | undefined): boolean {
  return (!!commit && commit === tip) || commits.some(({ hash }) => hash === commit);
}

/** A rebase changes a commit's hash, but not its subject or the time at which it was written. */
function madeAny({ continuation, opened, lastSeenAt }: Episode, { commits }: Brought): boolean {
  const [fromMs, untilMs] = [Date.parse(opened.at) - 1000, Date.parse(lastSeenAt)];
  return (continuation?.commits ?? []).some((own) =>
    commits.some(({ hash, subject, authoredMs }) =>
      hash.startsWith(own.hash) ||
      (subject === own.subject && authoredMs > fromMs && authoredMs <= untilMs)
    )
  );
}
