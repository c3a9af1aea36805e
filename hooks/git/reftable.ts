// A reftable repository keeps its refs and reflogs in binary files. Git is asked for them once, and
// its answer is put into the form that the usual files have, so that one set of readers serves both.

import { join } from "node:path";
import { checkoutName, findRepository, gitDirs, type Repository } from "./repository.ts";
import { type GitCall, runGit, tryGit } from "./run.ts";

const MAX_ENTRIES = 2000;
const ENTRY = /^([0-9a-f]+) (\S+)@\{(\d+ [+-]\d{4})\} (<.*?>) (.*)$/gm;
/** The messages of an entry that makes its ref. */
const CREATES = /^(?:branch: Created from|commit \(initial\)|clone:)/;

/** Fills `repository.standIns`. */
export async function askForRefs(call: GitCall): Promise<void> {
  const files = await Promise.all([logsOf(call), headsOf(call), defaultBranchesOf(call)]);
  call.repository.standIns = new Map(files.flat());
}

async function defaultBranchesOf(call: GitCall): Promise<[string, string][]> {
  const { commonDir } = call.repository;
  const format = "--format=%(refname) %(symref) %(objectname)";
  const output = await runGit(call, ["for-each-ref", format, "refs/remotes/*/HEAD"]);
  return [...output.matchAll(/^(\S+) (\S+) (\w+)$/gm)].flatMap((
    [, head = "", target = "", commit = ""],
  ) => [[join(commonDir, head), `ref: ${target}`], [join(commonDir, target), commit]]);
}

async function headsOf(call: GitCall): Promise<[string, string][]> {
  const { commonDir } = call.repository;
  const entries = (await runGit(call, ["worktree", "list", "--porcelain"])).split("\n\n");
  return entries.flatMap((entry, index): [string, string][] => {
    const [, root = "", commit, ref] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch (.+))?/.exec(entry) ??
      [];
    // Git lists the main checkout first. Of a submodule's, it does not know the folder.
    const directory = index === 0 ? commonDir : findRepository(root)?.gitDir;
    if (!commit || !directory) return [];
    const head: [string, string] = [join(directory, "HEAD"), ref ? `ref: ${ref}` : commit];
    return ref && /[^0]/.test(commit) ? [head, [join(commonDir, ref), commit]] : [head];
  });
}

async function logsOf(call: GitCall): Promise<[string, string][]> {
  const { commonDir } = call.repository;
  const heads = new Map(
    gitDirs(call.repository).map((gitDir) => [headRef(call.repository, gitDir), gitDir]),
  );
  const { status, output } = await tryGit(call, [
    "log",
    "--walk-reflogs",
    "--ignore-missing",
    "--date=raw",
    "--format=%H %gD <%ge> %gs",
    `--max-count=${MAX_ENTRIES}`,
    "--glob=refs/heads",
    ...heads.keys(),
    "--",
  ]);
  const files = new Map<string, string>();
  const entries = status === 0 ? [...output.matchAll(ENTRY)].reverse() : [];
  for (const [, to = "", ref = "", time, who, message = ""] of entries) {
    const gitDir = heads.get(ref);
    const log = gitDir ? join(gitDir, "logs", "HEAD") : join(commonDir, "logs", ref);
    const tip = join(commonDir, ref);
    const from = files.get(tip) ?? (CREATES.test(message) ? "0".repeat(to.length) : to);
    files.set(log, `${files.get(log) ?? ""}${from} ${to} - ${who} ${time}\t${message}\n`);
    files.set(tip, to);
  }
  return [...files];
}

function headRef(repository: Repository, gitDir: string): string {
  const name = checkoutName({ ...repository, gitDir });
  return name === "." ? "main-worktree/HEAD" : `worktrees/${name}/HEAD`;
}
