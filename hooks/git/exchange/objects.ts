// Reads refs, trees and files from git's object store. None of this fetches.

import { feedGit, type GitCall, runGit, tryGit } from "../run.ts";

export interface Ref {
  name: string;
  object: string;
  /** These two are "" unless the object is a commit. */
  email: string;
  subject: string;
}

export interface TreeFile {
  path: string;
  blob: string;
}

export async function refsUnder(call: GitCall, prefix: string): Promise<Ref[]> {
  const format = "--format=%(refname)%00%(objectname)%00%(authoremail)%00%(subject)";
  const lines = (await runGit(call, ["for-each-ref", format, prefix])).split("\n").slice(0, -1);
  return lines.map((line) => {
    const [name = "", object = "", email = "", subject = ""] = line.split("\0");
    return { name, object, email: email.slice(1, -1), subject };
  });
}

export async function filesAt(call: GitCall, commit: string): Promise<TreeFile[]> {
  const output = await runGit(call, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  return output.split("\0").slice(0, -1).map((line) => {
    const tab = line.indexOf("\t");
    return { path: line.slice(tab + 1), blob: line.slice(line.lastIndexOf(" ", tab) + 1, tab) };
  });
}

/** Lists what differs. A file that is gone has "" for its blob. It gives `undefined` if `from` is gone. */
export async function changedFiles(
  call: GitCall,
  from: string,
  to: string,
): Promise<TreeFile[] | undefined> {
  const args = ["diff-tree", "-r", "-z", "--no-renames", from, to];
  const { status, output } = await tryGit(call, args);
  return status !== 0 ? undefined : Array.from(
    output.matchAll(/:\d+ \d+ \w+ (\w+) (\w)\0([^\0]*)\0/g),
    ([, blob = "", change, path = ""]) => ({ path, blob: change === "D" ? "" : blob }),
  );
}

/** Lists the paths of a commit's files that hold `text`. */
export async function filesHolding(call: GitCall, commit: string, text: string): Promise<string[]> {
  const options = ["-l", "-z", "-F", "--no-color", "--no-recurse-submodules"];
  const { status, output } = await tryGit(call, ["grep", ...options, "-e", text, commit, "--"]);
  if (status !== 0 && status !== 1) throw new Error(`git grep failed: ${output.trim()}`);
  return output.split("\0").slice(0, -1).map((name) => name.slice(commit.length + 1));
}

/** Gives the size of each of the objects that is here and is a file. */
export async function blobSizes(call: GitCall, blobs: string[]): Promise<Map<string, number>> {
  if (blobs.length === 0) return new Map();
  const output = await feedGit(call, ["cat-file", "--batch-check"], [`${blobs.join("\n")}\n`]);
  return new Map(
    Array.from(
      output.toString().matchAll(/^(\w+) blob (\d+)$/gm),
      ([, blob = "", size]) => [blob, Number(size)],
    ),
  );
}

export async function blobTexts(call: GitCall, blobs: string[]): Promise<Map<string, string>> {
  if (blobs.length === 0) return new Map();
  const output = await feedGit(call, ["cat-file", "--batch"], [`${blobs.join("\n")}\n`]);
  const texts = new Map<string, string>();
  for (let start = 0, end; (end = output.indexOf("\n", start)) >= 0;) {
    const [blob = "", , size] = output.toString("utf8", start, end).split(" ");
    start = end + 1;
    if (size === undefined) continue;
    texts.set(blob, output.toString("utf8", start, start + Number(size)));
    start += Number(size) + 1;
  }
  return texts;
}
