// Which other branches' episodes go with a push, because their work is in the pushed one.

import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { plainGit, pull, push, teamScenario, withSync, work } from "../support/clones.ts";
import type { Sandbox } from "../support/sandbox.ts";

/** Works on a new branch, commits that by hand, and goes back to main. */
function branchOff(box: Sandbox, topic: string): string {
  box.git("checkout", "--quiet", "-b", topic, "main");
  const id = work(box, topic);
  box.commit(`Begin the ${topic}`);
  box.git("checkout", "--quiet", "main");
  return id;
}

teamScenario("a branch's episodes follow it into main, however it was merged", async (team) => {
  const first = withSync(team.first);
  const merges: Record<string, string[][]> = {
    forward: [["merge", "--ff-only", "forward"]],
    merged: [["merge", "--no-ff", "--no-edit", "merged"]],
    squashed: [["merge", "--squash", "squashed"], ["commit", "--message=Squash"]],
    picked: [["commit", "--allow-empty", "--message=Other"], ["cherry-pick", "picked"]],
  };
  const ids = Object.entries(merges).map(([topic, commands]) => {
    const id = branchOff(first, topic);
    for (const command of commands) first.git(...command);
    first.git("branch", "-D", topic);
    return id;
  });
  assert.deepEqual(push(first, "--dry-run").pushed.sort(), ids.toSorted());
  await plainGit(first, "push");

  const second = team.clone();
  pull(second);
  for (const [index, topic] of Object.keys(merges).entries()) {
    assertIncludes(second.ok("why", `${topic}.ts:1`), ids[index].slice(0, 8));
  }
});

teamScenario("a branch that main has not taken in whole keeps its episodes", (team) => {
  const { first } = team;
  const talk = (branch: string) => {
    first.git("checkout", "--quiet", branch);
    first.session().play(`Think aloud about the private ${branch}`, {
      answer: "Here is a thought.",
    });
    first.git("checkout", "--quiet", "main");
  };
  first.git("branch", "idle");
  talk("idle");
  branchOff(first, "unmerged");

  branchOff(first, "abandoned");
  first.git("checkout", "--quiet", "abandoned");
  first.git("reset", "--quiet", "--hard", "main");

  branchOff(first, "halved");
  first.git("checkout", "--quiet", "halved");
  first.commit("More", { "README.md": "private\n" });
  first.git("checkout", "--quiet", "main");
  for (const text of ["one\n", "two\n"]) first.commit("Edit", { "README.md": text });
  first.git("cherry-pick", "halved~");

  const id = branchOff(first, "lasting");
  first.git("branch", "offshoot", "lasting");
  talk("offshoot");
  first.git("merge", "--no-ff", "--no-edit", "lasting");
  talk("lasting");
  first.git("branch", "-D", "idle", "abandoned", "offshoot");
  assert.deepEqual(push(first).pushed, [id]);
});

teamScenario(
  "an agreement of release 0.3.4 is asked for again before a merged branch goes",
  async (team) => {
    const first = withSync(team.first);
    const [name] = Object.keys(first.snapshot(".git/capture/sync/agreed"));
    first.editJson(
      `.git/capture/sync/agreed/${name}`,
      (agreement) => delete agreement.coversMerged,
    );
    const id = branchOff(first, "lighthouse");
    first.git("merge", "--no-ff", "--no-edit", "lighthouse");
    first.git("branch", "--delete", "lighthouse");
    work(first, "harbour");

    await plainGit(first, "push");
    assertIncludes(first.ok("push"), "Kept back 1 episode of merged branches", "--yes");
    assertIncludes(
      first.doctor().map(({ message }) => message).join(),
      "wait for you to agree",
    );
    assertIncludes(team.reachable(), "harbour feature");
    assertExcludes(team.reachable(), "lighthouse feature");
    assert.deepEqual(push(first).pushed, [id]);
  },
);
