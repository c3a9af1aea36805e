// Finds the episodes behind a commit: by its hash, by its subject, and by the lines that it adds.

import type { Episode } from "../../episode/episode.ts";
import type { Commit } from "../../episode/records.ts";
import { type CommitFacts, rewritesBy } from "../../git/origins.ts";
import type { GitCall } from "../../git/run.ts";
import { addedLines } from "../../support/fingerprints.ts";
import { count } from "../../support/text.ts";
import type { Asker } from "../search/indexer.ts";
import { commitsOf, filesOf } from "../search/passages.ts";
import type { Certainty } from "../views.ts";
import { candidatesFor, SLACK_MS } from "./candidates.ts";
import { type Answer, type Claim, turnsWhere } from "./origin.ts";
import { linesOf, LONGEST_TRIVIAL, neighboursIn, type Writing, writingsOf } from "./writings.ts";

const MAX_FILES = 200;
/** A line this long is not written twice by chance. */
const DISTINCTIVE_LENGTH = 25;
const LINES_FOR_CERTAINTY = 3;

export async function whyCommit(asker: Asker, git: GitCall, commit: CommitFacts): Promise<Answer> {
  const rewrites = [...await rewritesBy(git, commit.hash)].slice(0, MAX_FILES);
  const paths = rewrites.map(([path]) => path);
  const timesMs = [commit.authoredMs, commit.committedMs];
  const episodes = candidatesFor(asker, { paths, hash: commit.hash, timesMs });
  const writings = episodes.flatMap((each) => writingsOf(each, (path) => paths.includes(path)))
    .filter(({ atMs }) => atMs <= commit.committedMs + SLACK_MS)
    .sort((a, b) => Number(b.byTool) - Number(a.byTool) || b.atMs - a.atMs);
  const writers = rewrites.flatMap(([path, rewrite]) =>
    writersOf(addedLines(rewrite), writings.filter((writing) => writing.path === path))
  );

  const claims = episodes.flatMap((episode): Claim | [] => {
    const made = madeIn(episode, commit, paths);
    const own = writers.flatMap((writing) => writing?.episode === episode ? writing : []);
    if (own.length === 0) return made ?? [];
    const byTools = own.filter(({ byTool }) => byTool).length;
    const isCertain = made?.certainty === "certain" ||
      byTools >= Math.min(LINES_FOR_CERTAINTY, writers.length);
    const share = `${own.length} of the ${count(writers.length, "line")} that the commit adds`;
    const wrote = byTools > 0 ? `It wrote ${share}.` : `${share} appeared while it ran.`;
    return {
      episode,
      certainty: isCertain ? "certain" : "likely",
      evidence: made ? `${made.evidence} ${wrote}` : wrote,
      turns: [...own.flatMap(({ turns }) => turns), ...made?.turns ?? []],
    };
  });
  claims.sort((a, b) => Number(b.certainty === "certain") - Number(a.certainty === "certain"));
  const hash = commit.hash.slice(0, 7);
  return { claims, otherwise: `No recorded session made commit ${hash} or wrote its lines.` };
}

/** Finds a commit that git no longer has, by the start of its hash. */
export function whyLostCommit(asker: Asker, hash: string): Claim[] {
  return candidatesFor(asker, { paths: [], hash, timesMs: [] }).flatMap((episode) =>
    madeIn(episode, { hash, authoredMs: NaN, committedMs: NaN, message: [] }, []) ?? []
  );
}

/** Tells whether the episode made the commit, or one that was amended, rebased or squashed into it. */
export function madeIn(episode: Episode, commit: CommitFacts, paths: string[]): Claim | undefined {
  const claim = (certainty: Certainty, evidence: string, test: (own: Commit) => boolean) => {
    if (!commitsOf(episode).some(test)) return undefined;
    const turns = turnsWhere(episode, ({ commits }) => commits.some(test));
    const begun = turnsWhere(episode, ({ at }) => Date.parse(at) <= commit.authoredMs + 999);
    return { episode, certainty, evidence, turns: turns.length > 0 ? turns : begun.slice(-1) };
  };
  const exact = claim(
    "certain",
    "The commit was made in this session.",
    ({ hash }) => hash.startsWith(commit.hash) || commit.hash.startsWith(hash),
  );
  if (exact || !filesOf(episode).some((path) => paths.includes(path))) return exact;

  // Subjects such as "Fix tests" recur, so the commit must also date from the episode, or list it.
  const [subject, ...body] = commit.message.map((line) => line.replace(/^[\s*-]+| \(#\d+\)$/g, ""));
  const [fromMs, untilMs] = [Date.parse(episode.opened.at), Date.parse(episode.lastSeenAt)];
  const isOfItsTime = commit.authoredMs >= fromMs - SLACK_MS &&
    commit.authoredMs <= untilMs + SLACK_MS;
  return claim(
    "likely",
    "It made a commit with this subject, which was then amended, rebased or squashed.",
    (own) =>
      (isOfItsTime && own.subject === subject) ||
      (fromMs <= commit.committedMs + SLACK_MS && body.includes(own.subject)),
  );
}

/** Gives, for each line that is not trivial, the writing that has most of its neighbours too. */
function writersOf(texts: string[], writings: Writing[]): (Writing | undefined)[] {
  const lines = linesOf(texts);
  const telling = texts.flatMap((text, index) => text.length > LONGEST_TRIVIAL ? index : []);
  const found = telling.map((index) => {
    let best: { writing: Writing; neighbours: number } | undefined;
    for (const writing of writings) {
      const neighbours = neighboursIn(writing, lines, index) ?? -1;
      const isWeaker = best?.writing.byTool && !writing.byTool;
      if (neighbours > (best?.neighbours ?? -1) && !isWeaker) best = { writing, neighbours };
    }
    return best && { ...best, isDistinctive: (texts[index]?.length ?? 0) >= DISTINCTIVE_LENGTH };
  });
  // A short line alone proves little, unless the file's whole change is accounted for.
  const isAllFound = found.every(Boolean);
  return found.map((each) =>
    each && (isAllFound || each.neighbours > 0 || each.isDistinctive) ? each.writing : undefined
  );
}
