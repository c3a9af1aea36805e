// Makes commits with `git fast-import`, which needs no index and no working tree.

import { createHash } from "node:crypto";
import type { Repository } from "../repository.ts";
import { feedGit, type GitCall } from "../run.ts";
import type { TreeFile } from "./objects.ts";
import { objectFormat } from "./side_repository.ts";

/** Git wants a ref to commit to. This one is dropped again before it is ever written. */
const SCRATCH_REF = "refs/capture-scratch";

export interface SizedFile extends TreeFile {
  size: number;
  /** It is there only if git may not have the file yet. */
  text?: string;
}

interface CommitPlan {
  email: string;
  atMs: number;
  subject: string;
  parent?: string;
  /** What differs from the parent. A file with "" for its blob is removed. Paths must need no quotes. */
  files: Omit<SizedFile, "size">[];
}

/** Makes a function that describes a new file, with the name that git will give its text. */
export function fileMaker(repository: Repository) {
  const algorithm = objectFormat(repository);
  return (path: string, text: string): Required<SizedFile> => {
    const size = Buffer.byteLength(text);
    const blob = createHash(algorithm).update(`blob ${size}\0`).update(text).digest("hex");
    return { path, blob, size, text };
  };
}

/** Stores `texts` as they come, and then the commit that `plan` gives. It changes no ref. */
export async function writeCommit(
  call: GitCall,
  texts: Iterable<string>,
  plan: () => CommitPlan,
): Promise<string> {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  function* commands() {
    for (const text of texts) yield `blob\n${data(text)}`;
    const { email, atMs, subject, parent, files } = plan();
    for (const { text } of files) if (text !== undefined) yield `blob\n${data(text)}`;
    yield `commit ${SCRATCH_REF}\nmark :1\n` +
      `committer capture <${email}> ${Math.floor(atMs / 1000)} +0000\n${data(`${subject}\n`)}` +
      (parent ? `from ${parent}\n` : "") +
      files.map(({ path, blob }) => blob ? `M 100644 ${blob} ${path}\n` : `D ${path}\n`).join("");
    yield `\nget-mark :1\nreset ${SCRATCH_REF}\n\ndone\n`;
  }
  // One episode is no delta of the next, so looking for one would only take time.
  const args = ["fast-import", "--quiet", "--done", "--depth=0"];
  return (await feedGit(call, args, commands())).toString().trim();
}
