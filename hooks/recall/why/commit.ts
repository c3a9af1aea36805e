// Finds the episodes behind a commit: by its hash, by its subject, and by the lines that it adds.

import type { Episode } from "../../episode/episode.ts";
import { type CommitFacts, rewritesBy, wasCommittedSince } from "../../git/origins.ts";
import type { GitCall } from "../../git/run.ts";
import { addedLines } from "../../support/fingerprints.ts";
import { remembered } from "../../support/iterables.ts";
import { count } from "../../support/text.ts";
import type { Asker } from "../search/indexer.ts";
import { Candidates } from "./candidates.ts";
import { Clues } from "./clues.ts";
import { madeIn } from "./maker.ts";
import { type Answer, type Claim, latestMs, strengthOf } from "./origin.ts";
import {
  isTelling,
  type Lines,
  linesOf,
  neighboursIn,
  type Writing,
  writingsOf,
} from "./writings.ts";

const MAX_FILES = 200;
/** A line this long is seldom written twice by chance. */
const DISTINCTIVE_LENGTH = 25;
/** An episode is certainly behind a commit only with this share of its lines. */
const LARGE_SHARE = 1 / 3;
/** Below this share, common lines such as imports may account for all that an episode has of it. */
const SMALL_SHARE = 1 / 20;
/** Nobody types so many lines again, however long ago they were written. */
const MANY_LINES = 10;

/** A line that a commit adds, and that is not trivial. */
export interface AddedLine {
  path: string;
  text: string;
  writing: Writing | undefined;
}

export async function whyCommit(
  asker: Asker,
  git: GitCall,
  commit: CommitFacts,
): Promise<Answer & { claims: Claim[]; added: AddedLine[] }> {
  const rewrites = [...await rewritesBy(git, commit.hash)];
  const files = new Map(rewrites.map(([path, rewrite]) => [path, linesOf(addedLines(rewrite))]));
  const paths = [...files.keys()].slice(0, MAX_FILES);
  const episodes = await writingsIn(new Candidates(asker, { paths, commit }), commit, files);
  const writings = [...episodes.values()].flat()
    .sort((a, b) => Number(b.byTool) - Number(a.byTool) || b.fromMs - a.fromMs);
  const added = [...files].flatMap(([path, lines]) =>
    withWriters(path, lines, writings.filter((writing) => writing.path === path))
  );
  const shares = new Map<Episode | undefined, Writing[]>();
  for (const { writing } of added) {
    if (writing) remembered(shares, writing.episode, () => []).push(writing);
  }

  const claims: Claim[] = [];
  for (const episode of episodes.keys()) {
    const made = madeIn(episode, commit, paths);
    const own = shares.get(episode);
    const claim = own ? await byShare(git, commit, own, added.length, made) : made;
    if (claim) claims.push(claim);
  }
  // The one who wrote a change knows more of its reason than the one who committed it.
  const share = ({ episode }: Claim) => shares.get(episode)?.length ?? 0;
  claims.sort((a, b) =>
    strengthOf(b) - strengthOf(a) || Math.sign(share(b)) - Math.sign(share(a)) ||
    (a.certainty === "certain" ? 0 : share(b) - share(a))
  );
  return {
    claims,
    added,
    clues: new Clues(paths, commit.message[0]),
    otherwise: `No recorded session made commit ${commit.hash.slice(0, 7)} or wrote its lines.`,
  };
}

/** Finds a commit that git no longer has, by the start of its hash. */
export function whyLostCommit(asker: Asker, hash: string): Claim[] {
  const commit = { hash, authoredMs: NaN, committedMs: NaN, message: [] };
  return new Candidates(asker, { paths: [], commit }).near()
    .flatMap((episode) => madeIn(episode, commit, []) ?? [])
    .sort((a, b) => strengthOf(b) - strengthOf(a));
}

/** Reads the episodes of the commit's time, and then older ones for each line that those lack. */
async function writingsIn(candidates: Candidates, commit: CommitFacts, files: Map<string, Lines>) {
  const wanted = new Set(
    [...files.values()].flatMap(({ texts, fingerprints }) =>
      fingerprints.filter((_, index) => isTelling(texts[index]))
    ),
  );
  const found = new Map<Episode, Writing[]>();
  const read = (episode: Episode) => {
    const writings = writingsOf(episode, (path) => files.has(path))
      .filter(({ fromMs }) => fromMs <= latestMs(commit));
    for (const each of writings.flatMap(({ fingerprints }) => fingerprints)) wanted.delete(each);
    found.set(episode, writings);
  };
  candidates.near().forEach(read);
  for await (const episode of candidates.writers({ wanted, left: Infinity })) read(episode);
  return found;
}

/** `own` has one writing for each of the commit's `total` lines that the episode wrote. */
async function byShare(
  git: GitCall,
  commit: CommitFacts,
  own: Writing[],
  total: number,
  made: Claim | undefined,
): Promise<Claim> {
  const [{ episode }] = own as [Writing];
  const byTools = own.filter(({ byTool }) => byTool);
  const writtenMs = byTools.reduce((latest, { untilMs }) => Math.max(latest, untilMs), 0);
  const paths = [...new Set(byTools.map(({ path }) => path))];
  // If the files were committed in between without these lines, someone may have typed them again.
  const isAuthor = byTools.length >= total * LARGE_SHARE &&
    (made || byTools.length >= MANY_LINES ||
      !await wasCommittedSince(git, paths, writtenMs, commit));
  const isSlight = own.length < total * SMALL_SHARE && own.length < MANY_LINES;
  const share = `${own.length} of the ${count(total, "line")} that the commit adds`;
  const wrote = byTools.length > 0 ? `It wrote ${share}.` : `${share} appeared while it ran.`;
  const turns = own.flatMap(({ turns }) => turns);
  return {
    episode,
    certainty: isAuthor || made?.certainty === "certain"
      ? "certain"
      : isSlight && !made
      ? "possible"
      : "likely",
    evidence: made ? `${made.evidence} ${wrote}` : wrote,
    turns: turns.length > 0 ? turns : made?.turns ?? [],
  };
}

/** Gives each line that is not trivial the writing that has most of its neighbours too. */
function withWriters(path: string, lines: Lines, writings: Writing[]): AddedLine[] {
  const found = lines.texts.flatMap((text, index) => {
    if (!isTelling(text)) return [];
    let best: { writing: Writing; neighbours: number } | undefined;
    for (const writing of writings) {
      const neighbours = neighboursIn(writing, lines, index);
      const isWeaker = best?.writing.byTool && !writing.byTool;
      if (neighbours > (best?.neighbours ?? -1) && !isWeaker) best = { writing, neighbours };
    }
    return { text, best };
  });
  // A short line alone proves little, unless the file's whole change is accounted for.
  const isAllFound = found.every(({ best }) => best);
  return found.map(({ text, best }) => {
    const isProven = isAllFound || best?.neighbours || text.length >= DISTINCTIVE_LENGTH;
    return { path, text, writing: isProven ? best?.writing : undefined };
  });
}
