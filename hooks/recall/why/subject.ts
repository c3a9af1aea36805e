// Reads the line that a question is about, and asks git where it comes from.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  blame,
  type CommitFacts,
  commitNamed,
  namesOf,
  previouslyCommittedMs,
} from "../../git/origins.ts";
import type { GitCall } from "../../git/run.ts";
import { bareLines } from "../../support/fingerprints.ts";
import { count } from "../../support/text.ts";
import { BadQuestion } from "../bad_question.ts";
import type { Asker } from "../search/indexer.ts";
import { Candidates } from "./candidates.ts";
import { gitOf, type Names } from "./origin.ts";
import { isTelling, type Lines, linesOf } from "./writings.ts";

const MAX_FILE_BYTES = 16 << 20;

export interface Subject {
  root: string;
  git: GitCall | undefined;
  /** The file's lines as they are written. */
  written: string[];
  lines: Lines;
  index: number;
  /** The line is not trivial, and the file has it once. */
  isUnique: boolean;
  names: Names;
  paths: string[];
  /** An uncommitted line has none. */
  commit: (CommitFacts & { path: string }) | undefined;
  /** The file was then last committed without the line. What was written before is not this line. */
  previousMs: number;
  candidates: Candidates;
}

/** @throws {BadQuestion} */
export async function subjectAt(asker: Asker, path: string, line: number): Promise<Subject> {
  const { root } = asker.project;
  const text = textWithLine(root, path, line);
  const git = gitOf(asker);
  const [blamed, earlier = []] = git
    ? await Promise.all([blame(git, path, line), namesOf(git, path)])
    : [];
  const names = new Map([[blamed?.path ?? path, Infinity], ...earlier, [path, Infinity]]);
  const paths = [...names.keys()];
  // Git works while the index is read.
  const [facts, previousMs = 0, candidates] = await Promise.all([
    git && blamed && commitNamed(git, blamed.hash),
    git && previouslyCommittedMs(git, paths, blamed),
    Promise.resolve().then(() => new Candidates(asker, { paths, commit: blamed })),
  ]);
  const lines = linesOf(bareLines(text));
  const own = lines.texts[line - 1] ?? "";
  return {
    root,
    git,
    written: text.split("\n"),
    lines,
    index: line - 1,
    isUnique: isTelling(own) && lines.texts.indexOf(own) === lines.texts.lastIndexOf(own),
    names,
    paths,
    commit: blamed && { ...blamed, message: facts?.message ?? [] },
    previousMs,
    candidates,
  };
}

/** Gives the places of the nearest lines above and below that pass `test`, the nearer first. */
export function nearest({ lines, index }: Subject, test: (text: string) => boolean): number[] {
  return [
    lines.texts.findLastIndex((text, at) => at < index && test(text)),
    lines.texts.findIndex((text, at) => at > index && test(text)),
  ].filter((at) => at >= 0).sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
}

function textWithLine(root: string, path: string, line: number): string {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    throw new BadQuestion(`There is no file ${path}, so it has no line ${line}.`);
  }
  if (stats.size > MAX_FILE_BYTES) {
    throw new BadQuestion(
      `${path} is over ${MAX_FILE_BYTES >> 20} MB. Ask about it without a line.`,
    );
  }
  const text = readFileSync(join(root, path), "utf8");
  if (text.includes("\0")) {
    throw new BadQuestion(`${path} is not text. Ask about it without a line.`);
  }
  const { length } = bareLines(text);
  if (line <= length) return text;
  throw new BadQuestion(`${path} has ${count(length, "line")}, and so no line ${line}.`);
}
