// Moves a clone over from release 0.3.4, which kept capture's refs in the project's repository, fetched
// them with a refspec, and took the place of the pre-push hook.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_BUNDLES, SCOPES } from "../../bundles.ts";
import { Deadline } from "../../budget/deadline.ts";
import { runtimeOf } from "../../platform/runtime.ts";
import { forChanges, syncFiles, type Workspace } from "../../store/mod.ts";
import { remoteSettings } from "../../sync/connection.ts";
import { FETCHED_REFS, REMOTE_REFS } from "../../sync/format.ts";
import { type IntakeRequest, takeIn } from "../../sync/receive/intake.ts";
import { agreedRemotes } from "../../sync/send/agreements.ts";
import type { BundleSource } from "../bundle_files.ts";
import { installedProviders } from "../presence.ts";
import { Clone, takeOutHook, textAt } from "./hook_plan.ts";
import { EARLIER, OWN_MARK } from "./hook_script.ts";
import { EXCHANGE_FILE, SET_ASIDE, SYNC_FILE } from "./leftover_signs.ts";
import { readSetup, setUp } from "./setup.ts";

const REFSPEC = `^[+]${REMOTE_REFS}/[*]:${FETCHED_REFS}/`;
const REFS = [FETCHED_REFS, FETCHED_REFS.replace("refs/", "refs/prefetch/")];

const OWN_LINE = /^input \| \{ .* pre-push -- .*\n/m;
const REST_OF_HOOK = `#!/bin/sh
${OWN_MARK} \`capture uninstall\` takes it out.
# Your own hook goes in pre-push${EARLIER}. If that one fails, nothing is pushed.
refs=$(cat)
input() { [ -z "$refs" ] || printf '%s\\n' "$refs"; }
earlier="$(dirname "$0")/pre-push${EARLIER}"
if [ -x "$earlier" ]; then input | "$earlier" "$@" || exit; fi
`;

/** What 0.3.4 has left in a clone. */
export interface Leftovers {
  /** Each part, as a message names it. */
  parts: string[];
  /** The text of its pre-push hook, or "". */
  hook: string;
  /** The remotes that have its refspec. */
  remotes: string[];
  hadSync: boolean;
  /** Its hook has kept out that of Git LFS. */
  blockedLfs: boolean;
  remove(): void;
}

export function leftovers(
  { project: { repository }, store, env }: Workspace,
): Leftovers | undefined {
  if (!repository) return undefined;
  const [files, clone] = [syncFiles(store), new Clone(repository, env)];
  const usual = join(repository.commonDir, "hooks", "pre-push");
  const path = SET_ASIDE.map((ending) => usual + ending)
    .find((each) => textAt(each).includes(OWN_MARK) && OWN_LINE.test(textAt(each)));
  const hook = path ? textAt(path) : "";
  const hasRefspec = textAt(join(repository.commonDir, "config")).includes(`:${FETCHED_REFS}/`);
  const keys = hasRefspec ? clone.keys("^remote\\..*\\.fetch$", REFSPEC) : [];
  const hadSync = hook !== "" || keys.length > 0 || files.has(SYNC_FILE);
  const refs = (hadSync || files.has(EXCHANGE_FILE)) &&
      clone.ask("for-each-ref", "--format=%(refname)", ...REFS)?.match(/.+/g) || [];
  if (!hadSync && refs.length === 0) return undefined;

  const rest = hook.replace(OWN_LINE, "");
  const blockedLfs = path === usual && rest === REST_OF_HOOK && !existsSync(usual + EARLIER) &&
    existsSync(join(repository.commonDir, "lfs", "objects"));
  return {
    parts: [
      ...path ? [rest === REST_OF_HOOK ? path : `capture's line in ${path}`] : [],
      ...keys.map((key) => `capture's refspec in ${key}`),
      ...refs.length > 0 ? [`${FETCHED_REFS}/`] : [],
    ],
    hook,
    remotes: keys.map((key) => key.slice("remote.".length, -".fetch".length)),
    hadSync,
    blockedLfs,
    remove() {
      for (const key of keys) clone.configure("--unset-all", key, REFSPEC);
      const stuck = refs.find((ref) => clone.ask("update-ref", "-d", ref) === undefined);
      if (path) takeOutHook(path, rest === REST_OF_HOOK ? "" : rest, usual + EARLIER);
      if (blockedLfs) clone.ask("lfs", "update");
      files.remove(SYNC_FILE);
      if (stuck) throw new Error(`Git could not delete ${stuck}. Is it locked?`);
    },
  };
}

/** Takes in what plain git has fetched into the project's repository, before those refs go. */
export async function takeInLeftovers(
  workspace: Workspace,
  onProgress?: IntakeRequest["onProgress"],
): Promise<void> {
  const { project: { repository }, store, env } = workspace;
  if (!repository || !syncFiles(store).has(SYNC_FILE)) return;
  const git = { repository, env, deadline: new Deadline(Infinity) };
  const { email } = remoteSettings(workspace);
  await takeIn(forChanges(workspace), { git, email, onProgress, episodes: "all" });
}

/** Says what it did. A clone that had sync goes on having it. */
export function moveOver(workspace: Workspace, source: BundleSource): string[] {
  const { project: { repository }, env } = workspace;
  const left = leftovers(workspace);
  if (!repository || !left) return [];
  const said = ["Moved capture's refs and hook out of the way of this repository's own."];
  if (left.hadSync) {
    const scope = left.hook.includes(` ${PROJECT_BUNDLES}/`)
      ? "project"
      : SCOPES.find((each) => installedProviders(workspace, each).length > 0) ?? "project";
    const setup = readSetup(repository) ?? { scope, runtime: runtimeOf(left.hook) };
    const agreed = agreedRemotes(workspace).flatMap((each) => each.isRemote ? each.label : []);
    const remotes = left.remotes.length > 0 ? left.remotes : agreed;
    const { hook } = setUp(new Clone(repository, env), source, setup, remotes);
    if (hook.action === "left") {
      said.push(
        "Plain git carries no episode until you add the line that `install --sync` prints.",
      );
    }
  }
  left.remove();
  if (left.blockedLfs) {
    said.push(
      "Earlier pushes may lack their LFS objects. To send them: git lfs push --all <remote>",
    );
  }
  return said;
}

/** Moves the clone over, and brings the hook and its copy of capture up to date. */
export function refreshSync(workspace: Workspace, source: BundleSource): string[] {
  const { project: { repository }, env } = workspace;
  const said = moveOver(workspace, source);
  const setup = repository && readSetup(repository);
  const isChanged = setup && setUp(new Clone(repository, env), source, setup, []).isChanged;
  return isChanged ? [...said, "Refreshed the git hook that carries episodes."] : said;
}
