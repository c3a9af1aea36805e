import { test } from "node:test";
import { Deadline } from "../../hooks/budget/deadline.ts";
import { resolveHead } from "../../hooks/git/commands.ts";
import { findRepository } from "../../hooks/git/repository.ts";
import { isTrunk } from "../../hooks/git/trunk.ts";
import { assert } from "../support/assert.ts";
import { inSandbox, type Sandbox } from "../support/sandbox.ts";
import { newer, NO_TOOLS } from "../support/tools.ts";

async function trunksIn(box: Sandbox): Promise<string[]> {
  const repository = findRepository(box.repo)!;
  await resolveHead({ repository, env: box.env, deadline: new Deadline(Infinity) });
  return ["main", "master", "release/next", "cart"].filter((name) => isTrunk(repository, name));
}

function setDefault(box: Sandbox, remote: string, branch: string): void {
  box.git("update-ref", `refs/remotes/${remote}/${branch}`, "HEAD");
  box.git("symbolic-ref", `refs/remotes/${remote}/HEAD`, `refs/remotes/${remote}/${branch}`);
}

for (const format of ["files", "reftable"]) {
  const git = format === "files" ? "/usr/bin/git" : newer("git");
  test(
    `with ${format}, the trunk is the remote's default branch, or else has a usual name`,
    { skip: !git && NO_TOOLS },
    () =>
      inSandbox({ git: "none", programs: { git } }, async (box) => {
        box.git("init", "--quiet", ...format === "files" ? [] : [`--ref-format=${format}`]);
        box.commit("Begin");
        assert.deepEqual(await trunksIn(box), ["main", "master"]);
        setDefault(box, "fork", "cart");
        assert.deepEqual(await trunksIn(box), ["cart"]);
        setDefault(box, "origin", "release/next");
        box.git("pack-refs", "--all");
        box.git("worktree", "add", "--quiet", "../linked");
        box.repo = box.path("../linked");
        assert.deepEqual(await trunksIn(box), ["release/next"]);
        box.git("update-ref", "-d", "refs/remotes/origin/release/next");
        box.git("symbolic-ref", "-d", "refs/remotes/fork/HEAD");
        assert.deepEqual(await trunksIn(box), ["main", "master"]);
      }),
  );
}
