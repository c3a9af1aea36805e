// A bare repository beside the project's, which reaches the same remotes with the same settings.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../support/environment.ts";
import { readText } from "../../support/files.ts";
import type { Repository } from "../repository.ts";
import { type GitCall, runGit } from "../run.ts";

/** These describe the project's own files, refs and hooks, or have already been applied. */
const NOT_LENT = new RegExp(
  "^(?:core\\.(?:bare|worktree|hookspath|repositoryformatversion|sharedrepository)$|" +
    "remote\\..*\\.(?:fetch|push|mirror|promisor|partialclonefilter)$|" +
    "(?:extensions|include|includeif|hook|branch|submodule|safe|uploadpack)\\.)",
);

export function objectFormat({ commonDir }: Repository): "sha1" | "sha256" {
  const config = readText(join(commonDir, "config")) ?? "";
  return /^\s*objectformat\s*=\s*sha256/im.test(config) ? "sha256" : "sha1";
}

export function isSideRepository(path: string): boolean {
  return ["HEAD", "config", "objects", "refs"].every((name) => existsSync(join(path, name)));
}

/** `git init` would copy the person's template, with its hooks, and follow their default formats. */
export function makeSideRepository(path: string, project: Repository): void {
  const format = objectFormat(project) === "sha256"
    ? "repositoryformatversion = 1\n[extensions]\nobjectformat = sha256"
    : "repositoryformatversion = 0";
  for (const name of ["objects", "refs"]) {
    mkdirSync(join(path, name), { recursive: true, mode: 0o700 });
  }
  writeFileSync(join(path, "config"), `[core]\nbare = true\nhooksPath = /dev/null\n${format}\n`);
  writeFileSync(join(path, "HEAD"), "ref: refs/heads/none\n");
}

/**
 * Gives the variables that add the settings which git has in the project and lacks in the side
 * repository: the clone's, the worktree's, and those that are included on a condition. They may hold
 * a token, so they go neither into a file nor onto a command line.
 */
export async function lentSettings(call: GitCall): Promise<Environment> {
  const [wanted = [], present = []] = await Promise.all(
    [{ ...call, gitDir: undefined }, call].map(async (each) =>
      (await runGit(each, ["config", "--list", "-z"])).split("\0").slice(0, -1)
    ),
  );
  // A setting such as http.extraHeader would count twice if it were given twice.
  const lacking = wanted.filter((entry) =>
    present.includes(entry) ? !present.splice(present.indexOf(entry), 1) : true
  );
  const variables: Record<string, string> = {};
  let count = 0;
  for (const entry of lacking) {
    const [key = "", ...lines] = entry.split("\n");
    if (NOT_LENT.test(key)) continue;
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count++}`] = lines.length > 0 ? lines.join("\n") : "true";
  }
  return { ...variables, GIT_CONFIG_COUNT: `${count}` };
}
