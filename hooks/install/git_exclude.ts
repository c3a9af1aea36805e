import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import type { Place } from "../episodes/place.ts";
import { readText } from "../support/files.ts";
import type { Change } from "./reports.ts";
import { Refusal } from "./refusal.ts";
import type { Site } from "./site.ts";

const GIT_TIMEOUT_MS = 5000;

/** Hides local configurations from `git status`, or stops hiding them. */
export function excludeChanges(place: Place, sites: Site[], hidden: boolean): Change[] {
  if (!place.repository) return [];
  const path = join(place.repository.commonDir, "info", "exclude");
  const before = readText(path);
  const after = sites.filter(({ scope }) => scope === "local").reduce((text, site) => {
    const block = `\n# capture install --local\n/${relative(site.root, site.configPath)}\n`;
    if (!hidden) return text?.replace(block, "");
    return text?.includes(block) ? text : (text ?? "") + block;
  }, before);
  return [{ kind: "exclude", path, before, after }];
}

function git(root: string, ...args: string[]): boolean {
  const options = { stdio: "ignore", timeout: GIT_TIMEOUT_MS } as const;
  return spawnSync("git", ["-C", root, ...args], options).status === 0;
}

export function isIgnored(root: string, path: string): boolean {
  return git(root, "check-ignore", "--", relative(root, path));
}

/** @throws {Refusal} If a file that is meant for one person is shared through git. */
export function requireUntracked({ root, configPath }: Site): void {
  if (!git(root, "ls-files", "--error-unmatch", "--", relative(root, configPath))) return;
  throw new Refusal(
    `${configPath} is tracked by git, so a local install would be shared. ` +
      "Untrack it with `git rm --cached`, or install with --user.",
  );
}
