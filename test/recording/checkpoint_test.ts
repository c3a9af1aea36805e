import { Buffer } from "node:buffer";
import { readFileSync, statSync, utimesSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { failureKinds, type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";
import type { Session, SessionOptions } from "../support/session.ts";

/** A session in which `work` happens outside the transcript, as it does through a shell. */
function during(box: Sandbox, work: () => unknown, options?: SessionOptions) {
  const session = box.session(options);
  session.start();
  session.prompt("Work through the shell");
  work();
  session.end();
  return box.show();
}

scenarioOnBoth("hooks leave the index and someone's index.lock alone", (box) => {
  box.install();
  const state = () => [
    Buffer.from(readFileSync(box.path(".git/index"))).toString("hex"),
    statSync(box.path(".git/index")).mtimeMs,
  ];
  utimesSync(box.path("README.md"), new Date(), new Date(Date.now() + 5000));
  const before = state();
  assert.deepEqual(during(box, () => {}).failures, []);
  assert.deepEqual(during(box, () => box.write(".git/index.lock", "theirs")).failures, []);
  assert.deepEqual([state(), box.read(".git/index.lock")], [before, "theirs"]);
});

scenario("start and prompt run no git, and read no journal of another thread", (box) => {
  box.install().git("checkout", "-b", "other");
  box.session().play("Old work");
  const old = box.journal(box.show().id);
  box.git("checkout", "main");
  box.session().play("Recent work");
  box.git("pack-refs", "--all");
  // Opening this would never return.
  box.remove(old);
  box.run(["mkfifo", old]);
  const git = box.hangingGit();
  const session = box.session({ env: git.env });
  assertIncludes(session.start(), "Recent work");
  session.prompt("New work");
  assert.deepEqual(git.pids(), []);
});

scenarioOnBoth(
  "a checkpoint has this episode's files and commits, and not those from before",
  (box) => {
    box.install().commit("Add files", {
      "moved.txt": "m",
      "old/gone-before.txt": "x",
      "old/kept.txt": "x",
      "lib/deleted.txt": "d",
    });
    box.write("README.md", "dirty before");
    box.write("untracked-before.txt", "x");
    box.remove("old/gone-before.txt");
    const { checkpoints: [checkpoint], continuation } = during(box, () => {
      for (const name of ["first", "second"]) {
        box.write(`${name}.txt`, name);
        box.git("add", `${name}.txt`);
        box.git("commit", "--message", `Add the ${name}`);
      }
      box.git("commit", "--allow-empty", "--message", "Mark the spot");
      box.write("new/deep/file.txt", "x");
      box.git("mv", "moved.txt", "renamed.txt");
      box.remove("lib");
    });
    assert.deepEqual(continuation?.files.toSorted(), [
      "first.txt",
      "new/deep/file.txt",
      "renamed.txt",
      "second.txt",
    ]);
    assert.deepEqual(checkpoint?.missingFiles.toSorted(), ["lib/deleted.txt", "moved.txt"]);
    assert.deepEqual(continuation?.commits.map(({ subject }) => subject), [
      "Mark the spot",
      "Add the second",
      "Add the first",
    ]);
    assert.equal(continuation?.commits[0]?.hash, box.git("rev-parse", "HEAD"));
  },
);

scenario("one worktree is not briefed with another's work, whose history outlives it", (box) => {
  box.install().git("worktree", "add", "-b", "feature", "../a");
  box.session({ cwd: "../a" }).play("Work in A", { write: "a.txt" });
  assert.equal(box.session().play("Work in B"), "");
  assertIncludes(box.ok("brief", "-C", "../a"), "Work in A", "a.txt");

  box.git("worktree", "remove", "--force", "../a");
  box.git("clean", "-xdff");
  assert.deepEqual(box.log().map(({ branch }) => branch), ["main", "feature"]);
  assertExcludes(box.ok("brief"), "Work in A");
  box.git("checkout", "feature");
  assertIncludes(box.ok("brief"), "Work in A");
});

scenario("two worktrees on one branch each keep their own work", (box) => {
  box.install().git("worktree", "add", "--force", "../twin", "main");
  box.session().play("Work in the first");
  assert.equal(box.session({ cwd: "../twin" }).play("Work in the twin"), "");
  assertIncludes(box.ok("brief"), "Work in the first");
});

for (const cwd of ["../outside", ".claude/worktrees/inside"]) {
  scenarioOnBoth(
    `with --user, a worktree at ${cwd} that is deleted before the end still closes`,
    (box) => {
      box.ok("install", "--user");
      box.git("worktree", "add", "-b", "feature", cwd);
      const session = box.session({ cwd, scope: "user" });
      session.start();
      session.prompt("Look around");
      box.git("worktree", "remove", cwd);
      box.write("of-the-main-checkout.txt", "x");
      session.end({ cwd: box.home });
      const episode = box.show();
      assert.deepEqual([episode.outcome, episode.branch, episode.continuation?.files], [
        "ended",
        "feature",
        [],
      ]);
      assert.deepEqual(failureKinds(episode), ["checkpoint:failed"]);
      assert.equal(episode.failures[0]?.code, "worktree_removed");
      assert.deepEqual(Object.values(box.snapshot("../home/.local/state")), [box.repo]);
    },
  );
}

scenario(
  "a session that changes branch is filed where it stopped, even after a crash",
  async (box) => {
    const session = box.install().session();
    session.start();
    box.git("checkout", "-b", "feature");
    session.prompt("Build the feature");
    await session.crash();
    box.ok("doctor", "--fix");
    assertIncludes(box.ok("brief"), "on branch feature", "Build the feature");
    box.git("checkout", "main");
    assert.equal(box.ok("brief"), "");
  },
);

scenario("a model that wanders into another repository stays in its own episode", (box) => {
  box.install().git("init", "../other");
  const session = box.session();
  session.start();
  session.hook("prompt", { prompt: "Over there", cwd: box.path("../other") });
  assert.deepEqual([box.log().length, box.show().promptCount, box.has("../other/.git/capture")], [
    1,
    1,
    false,
  ]);
});

scenario("before the first commit all works, and that commit is listed", (box) => {
  assert.equal(during(box.install(), () => {}).checkpoints[0]?.head, null);
  assertIncludes(box.ok("brief"), "Work through the shell");
  const { failures, continuation } = during(box, () => box.commit("The very first"));
  assert.deepEqual([failures, continuation?.commits.map(({ subject }) => subject)], [[], [
    "The very first",
  ]]);
}, { git: "empty" });

scenario("a detached HEAD has no branch, and is briefed by worktree", (box) => {
  box.install().git("checkout", "--detach");
  const { branch, failures } = during(box, () => box.commit("Detached work"));
  assert.deepEqual([branch, failures], [null, []]);
  assertIncludes(box.session().start(), "Detached work");
});

scenario("in mid-rebase the branch is the one being rebased", (box) => {
  box.install().git("branch", "feature");
  box.commit("Theirs", { "README.md": "theirs" });
  box.git("checkout", "feature");
  box.commit("Ours", { "README.md": "ours" });
  const { branch, failures } = during(
    box,
    () => assert.equal(box.run(["git", "rebase", "main"]).status, 1),
  );
  assert.deepEqual([branch, failures], ["feature", []]);
  assertIncludes(box.session().start(), "on branch feature", "README.md");
});

scenario("outside git the history goes to the user's state directory", (box) => {
  box.install().session().play("No git here", { write: "sub/notes.txt" });
  assert.deepEqual([box.show().branch, box.show().failures], [null, []]);
  assertIncludes(box.ok("brief", "-C", "sub"), "No git here", "sub/notes.txt");
  assertIncludes(Object.values(box.snapshot("../home/.local/state/capture")).join(), "No git here");
  assert.deepEqual(box.doctor(), []);
}, { git: "none" });

scenarioOnBoth("with no git program the episode closes, and says what failed", (box) => {
  const episode = during(box.install(), () => {}, { env: { PATH: box.path("../bin") } });
  assert.deepEqual([episode.branch, failureKinds(episode)], ["main", ["checkpoint:failed"]]);
  assert.match(episode.failures[0]?.detail ?? "", /git: not found|git: command not found/);
});

scenarioOnBoth("work stays with its branch when the person switches after the last turn", (box) => {
  box.install().git("switch", "--quiet", "--create", "feature");
  const session = box.session();
  session.prompt("Feature work");
  session.did({ answer: "Done" });
  box.gitLater("switch", "--quiet", "main");
  session.end();
  assert.deepEqual([box.show().branch, box.ok("brief")], ["feature", ""]);
  box.git("switch", "--quiet", "feature");
  assertIncludes(box.ok("brief"), "Topic: Feature work");
});

const OWN_BRANCH: Record<string, (box: Sandbox, session: Session) => void> = {
  "the person rebases it after the turn": (box, session) => {
    box.git("switch", "--quiet", "--create", "feature");
    box.commit("Feature", { "feature.txt": "new" });
    session.did({ answer: "Done" });
    box.gitLater("rebase", "--quiet", "--force-rebase", "main");
  },
  "the person quits in mid-turn": (box, session) => {
    session.did({ answer: "I will make a branch first." });
    box.gitLater("switch", "--quiet", "--create", "feature");
    session.did({ run: "git switch --create feature", exit: 0 });
    box.commit("Feature", { "feature.txt": "new" });
  },
};

for (const [when, work] of Object.entries(OWN_BRANCH)) {
  scenario(`work belongs to the branch that the model made, also when ${when}`, (box) => {
    const session = box.install().session();
    session.prompt("Build it on a new branch");
    work(box, session);
    session.end();
    const { branch, failures, continuation } = box.show();
    assert.deepEqual([branch, failures, continuation?.files], ["feature", [], ["feature.txt"]]);
  });
}

scenario("pulled commits are not the session's own", (box) => {
  const session = box.install().session();
  session.prompt("Explain the parser");
  box.git("clone", "--quiet", ".", "../theirs");
  const theirs = ["-C", "../theirs", "-c", "user.email=other@example.invalid"];
  box.git(...theirs, "commit", "--quiet", "--allow-empty", "--message", "Theirs");
  box.git("pull", "--quiet", "../theirs");
  box.commit("Ours");
  session.end();
  assert.deepEqual(box.show().continuation?.commits.map(({ subject }) => subject), ["Ours"]);
});

scenario("a repository that git distrusts is not examined, nor taken to have diverged", (box) => {
  const session = box.install().session({ env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } });
  session.play("In someone else's repository");
  assertIncludes(box.show().failures[0]?.detail ?? "", "dubious ownership");
  box.commit("Later");
  assertIncludes(
    box.session({ env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } }).start(),
    "git did not say how",
  );
});

scenarioOnBoth(
  "git variables in the client's environment do not lead a checkpoint astray",
  (box) => {
    box.install().git("init", "--quiet", "../other");
    const other = box.path("../other/.git");
    const env = {
      GIT_DIR: other,
      GIT_COMMON_DIR: other,
      GIT_INDEX_FILE: `${other}/index`,
      GIT_WORK_TREE: box.home,
    };
    box.session({ env }).play("Work", { write: "new.txt" });
    assert.equal(box.show().checkpoints[0]?.uncommittedCount, 1);
  },
);
