// How a thread follows what people do with git.

import { renameSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { type Sandbox, scenario, scenarioOnBoth } from "../../support/sandbox.ts";

const GOAL = "Add discounts to the cart";
const TASK = "Document the coupon codes";
const NOTE = "Staging is down";

/** A session that commits a file, and leaves a task and a note. */
function work(box: Sandbox): void {
  const session = box.session();
  session.start();
  session.turn(GOAL, { write: "cart.ts" }, { plan: { [TASK]: "pending" } }, {
    answer: "Half done.",
  });
  box.commit("Add discounts");
  session.end();
  box.ok("note", NOTE);
}

function workOnBranch(box: Sandbox): void {
  box.install().git("checkout", "-b", "feature");
  work(box);
}

function advanceMain(box: Sandbox): void {
  box.git("checkout", "main");
  box.commit("Other work", { "other.txt": "other\n" });
}

const WAYS_TO_BRANCH: Record<string, [cwd: string, ...commands: string[]]> = {
  "checkout -b": [".", "checkout -b feature"],
  "branch, then switch": [".", "branch feature", "switch feature"],
  "switch -c from a name": [".", "switch -c feature main"],
  "a branch of a branch": [".", "switch -c base", "switch -c feature"],
  "worktree add -b": ["../linked", "worktree add -b feature ../linked"],
  "worktree add": ["../linked", "worktree add ../linked"],
};

for (const [way, [cwd, ...commands]] of Object.entries(WAYS_TO_BRANCH)) {
  scenario(`a plan on main is handed on after ${way}`, (box) => {
    box.install().session().play(GOAL, { plan: { [TASK]: "pending" } }, { answer: "Rules first." });
    box.ok("note", NOTE);
    for (const command of commands) box.git(...command.split(" "));
    const briefing = box.session({ cwd }).start();
    assertIncludes(briefing, GOAL, TASK, NOTE, "Rules first.", "before this branch was made");
  });
}

scenarioOnBoth("a branch gets nothing of what was done on its parent after it was made", (box) => {
  box.install().git("branch", "older");
  work(box);
  box.git("checkout", "older");
  assert.equal(box.session().start(), "");
});

scenario("a parent, and a sibling, get nothing of a branch's work", (box) => {
  workOnBranch(box);
  box.git("checkout", "main");
  assert.equal(box.ok("brief"), "");
  box.git("checkout", "-b", "sibling");
  assert.equal(box.ok("brief"), "");
  assertIncludes(box.ok("brief", "--branch", "feature"), GOAL, TASK, NOTE);
});

scenario("briefing and notes stay when a branch is renamed, twice", (box) => {
  workOnBranch(box);
  box.git("branch", "-m", "better");
  box.git("checkout", "main");
  box.git("branch", "-m", "better", "team/best");
  box.git("checkout", "team/best");
  const briefing = box.session().start();
  assertIncludes(briefing, GOAL, TASK, NOTE);
  assertExcludes(briefing, "before this branch was made");
  box.git("checkout", "-b", "feature", "main");
  assertExcludes(box.ok("brief"), GOAL, TASK, NOTE);
});

scenario("briefing and notes stay on a detached HEAD in a folder that is renamed", (box) => {
  box.install().git("checkout", "--detach");
  work(box);
  renameSync(box.repo, box.repo += "-moved");
  assertIncludes(box.session().start(), GOAL, TASK, NOTE);
});

const REWRITES: Record<string, (box: Sandbox) => void> = {
  "an amend": (box) => box.git("commit", "--amend", "-m", "Say it better"),
  "a rebase": (box) => {
    advanceMain(box);
    box.git("rebase", "main", "feature");
  },
  "a squash by reset": (box) => {
    box.git("reset", "--soft", "main");
    box.commit("All in one");
  },
};

for (const [rewrite, carryOut] of Object.entries(REWRITES)) {
  scenario(`after ${rewrite}, tasks stay and nothing is called diverged`, (box) => {
    workOnBranch(box);
    carryOut(box);
    const briefing = box.session().start();
    assertIncludes(briefing, TASK, "amended, rebased or squashed");
    assertExcludes(briefing, "diverged");
  });
}

for (const merge of ["--squash", "--no-ff", "--ff-only"]) {
  scenario(
    `after merge ${merge}, main hears of it and a new branch of that name does not`,
    (box) => {
      workOnBranch(box);
      if (merge === "--ff-only") box.git("checkout", "main");
      else advanceMain(box);
      box.git("merge", merge, "feature");
      if (merge === "--squash") box.commit("Discounts (#7)");
      box.git("branch", "-D", "feature");
      const onMain = box.session().start();
      assertIncludes(onMain, "Branch feature has been merged", GOAL);
      assertExcludes(onMain, TASK, NOTE);
      assertIncludes(box.ok("brief", "--branch", "feature"), GOAL);

      box.git("checkout", "-b", "feature");
      assertExcludes(box.session().start(), GOAL, TASK, NOTE);
    },
  );
}

scenario("a branch that was deleted unmerged is not said to be merged", (box) => {
  workOnBranch(box);
  advanceMain(box);
  box.git("branch", "-D", "feature");
  assert.equal(box.ok("brief"), "");
  box.git("checkout", "-b", "feature");
  assertIncludes(box.capture(["brief"]).stderr, "on an earlier branch of that name");
});

scenario("a thread survives git gc", (box) => {
  workOnBranch(box);
  box.git("gc", "--quiet");
  assertIncludes(box.ok("brief"), GOAL, TASK, NOTE);
  box.git("reflog", "expire", "--expire=now", "--all");
  assertIncludes(box.ok("brief"), GOAL, TASK, NOTE);
});

scenarioOnBoth("discarded changes are not said to be there still", (box) => {
  box.install().session().play(GOAL, { write: "README.md" }, { write: "new.ts" });
  assertIncludes(box.ok("brief"), "It left 2 files uncommitted");
  box.git("checkout", ".");
  box.git("clean", "-fd");
  const git = box.hangingGit();
  const briefing = box.session({ env: git.env }).start();
  assert.match(
    briefing,
    /No longer as it left them .*discarded.*: new.ts, README.md|README.md, new.ts/,
  );
  assertExcludes(briefing, "uncommitted");
  assert.deepEqual(git.pids(), []);
});
