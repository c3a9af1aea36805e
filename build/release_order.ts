// People install from a clone, so every committed state of dist/ is a release. An old copy leaves
// newer bundles alone only if their version is higher, so the version must rise with each change.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE } from "../hooks/bundles.ts";
import { isLaterRelease, releaseIn } from "../hooks/install/release.ts";

/** Finds the highest version under which git's history has a dist/ that differs from the current. */
export function latestOtherRelease(root: string): string | undefined {
  if (!existsSync(join(root, ".git"))) return undefined;
  const git = (args: string[], input?: string) =>
    execFileSync("git", args, { cwd: root, input, encoding: "utf8" }).split("\n").filter(Boolean);

  const commits = git(["rev-list", "--full-history", "--ignore-missing", "HEAD", "--", "dist"]);
  const names = commits.map((commit) => `${commit}:dist\n`).join("");
  const trees = new Set(git(["cat-file", "--batch-check=%(objectname)"], names));
  const isCommitted = git(["status", "--porcelain", "--", "dist"]).length === 0;
  if (isCommitted && commits.length > 0) trees.delete(git(["rev-parse", "HEAD:dist"]).join());
  const others = [...trees].filter((tree) => !tree.endsWith(" missing"));
  if (others.length === 0) return undefined;
  return git(["grep", "-h", "^// capture ", ...others, "--", CLI_FILE])
    .map(releaseIn)
    .reduce((latest, release) => isLaterRelease(release, latest) ? release : latest);
}

export function releaseAfter(release: string): string {
  return release.replace(/\d+$/, (patch) => `${Number(patch) + 1}`);
}

export function readVersion(root: string): string {
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
}

export function writeVersion(root: string, version: string): void {
  const paths = ["package.json", "package-lock.json"].map((name) => join(root, name));
  for (const path of paths.filter(existsSync)) {
    const manifest = JSON.parse(readFileSync(path, "utf8"));
    manifest.version = version;
    if (manifest.packages) manifest.packages[""].version = version;
    writeFileSync(path, JSON.stringify(manifest, null, 2) + "\n");
  }
}
