// Tells whether another branch's work has arrived on this one, by a merge, a squash or a rebase.

import { logWithFiles } from "./commands.ts";
import { type GitCall, tryGit } from "./run.ts";

/** What a range of commits brought, along its first parents. */
export interface Arrivals {
  commits: Set<string>;
  /** The commits that its merges took in. */
  mergedTips: Set<string>;
  changes: Change[];
}

interface Change {
  path: string;
  before: string;
  after: string;
}

const MAX_COMMITS = 200;
const RAW = ["--raw", "--no-abbrev", "--no-ext-diff"];

export async function arrivalsBetween(call: GitCall, from: string, to: string): Promise<Arrivals> {
  const options = ["--first-parent", `--max-count=${MAX_COMMITS}`];
  const range = ["--ignore-missing", to, `^${from}`, "--"];
  const output = await logWithFiles(call, [...RAW, "-m"], [...options, "--format=%H %P", ...range]);
  const lines = (output.match(/^[0-9a-f]{40}.*/gm) ?? []).map((line) => line.split(" "));
  return {
    commits: new Set(lines.map(([hash = ""]) => hash)),
    mergedTips: new Set(lines.flatMap((hashes) => hashes.slice(2))),
    changes: changesIn(output),
  };
}

/** Whether the changes that only `tip` has are among the arrivals, under other commits. */
export async function wasSquashed(
  call: GitCall,
  arrivals: Arrivals,
  head: string,
  tip: string,
): Promise<boolean> {
  const args = ["diff", ...RAW, "--no-renames", `${head}...${tip}`, "--"];
  // This fails if git has collected the commit, and then nothing can be told.
  const { status, output } = await tryGit(call, args);
  const own = status === 0 ? changesIn(output) : [];
  const arrived = new Set(arrivals.changes.map(({ path, after }) => `${after} ${path}`));
  const others = own.filter(({ path, after }) => !arrived.has(`${after} ${path}`));
  // A file that others changed meanwhile cannot arrive as the branch left it.
  return others.length < own.length &&
    others.every(({ path, before }) =>
      arrivals.changes.some((change) => change.path === path && change.before !== before)
    );
}

function changesIn(output: string): Change[] {
  return Array.from(
    output.matchAll(/^:\d+ \d+ (\w+) (\w+) \w+\t(.*)/gm),
    ([, before = "", after = "", path = ""]) => ({ path, before, after }),
  );
}
