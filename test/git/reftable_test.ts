import { test } from "node:test";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { inSandbox, RUNTIMES, type Sandbox } from "../support/sandbox.ts";
import { newer, NO_TOOLS } from "../support/tools.ts";

const git = newer("git");

for (const runtime of RUNTIMES) {
  const withReftable = (name: string, body: (box: Sandbox) => void | Promise<void>) =>
    test(
      `${runtime}: with reftable, ${name}`,
      { skip: !git && NO_TOOLS },
      () =>
        inSandbox({ runtime, git: "none", programs: { git } }, (box) => {
          box.git("init", "--quiet", "--initial-branch=main", "--ref-format=reftable");
          box.install().commit("Begin");
          return body(box);
        }),
    );

  withReftable("a killed session is filed under the branch of its last prompt", async (box) => {
    const session = box.session();
    session.start();
    box.git("switch", "--quiet", "--create", "feature");
    session.turn("Build the feature", { write: "feature.txt" });
    await session.crash();
    assertIncludes(box.session().start(), "interrupted", "Build the feature");
    assert.deepEqual(box.log().map(({ branch }) => branch), ["feature", "feature"]);
    box.git("switch", "--quiet", "main");
    assertExcludes(box.ok("brief"), "Build the feature");
  });

  withReftable("a pulled commit is not the session's own", (box) => {
    const session = box.session();
    session.prompt("Explain the parser");
    box.git("clone", "--quiet", ".", "../theirs");
    const theirs = ["-C", "../theirs", "-c", "user.email=other@example.invalid"];
    box.git(...theirs, "commit", "--quiet", "--allow-empty", "--message", "Theirs");
    box.git("pull", "--quiet", "../theirs");
    box.commit("Ours");
    session.end();
    const { continuation, failures } = box.show();
    assert.deepEqual([continuation?.commits.map(({ subject }) => subject), failures], [
      ["Ours"],
      [],
    ]);
  });

  withReftable("a thread follows a new branch, a rename and a worktree", (box) => {
    box.session().play("Plan the coupons", { write: "plan.txt" });
    box.git("switch", "--quiet", "--create", "wip");
    assertIncludes(box.session().play("Build the form", { write: "form.txt" }), "Plan the coupons");
    box.ok("note", "Codes are upper case");
    box.git("branch", "--move", "coupons");
    assertIncludes(box.ok("brief"), "Build the form", "Codes are upper case");
    assertIncludes(box.ok("notes"), "Codes are upper case");
    box.git("switch", "--quiet", "main");
    box.git("worktree", "add", "--quiet", "../linked", "coupons");
    box.repo = box.path("../linked");
    assertIncludes(box.session().play("Go on"), "Build the form", "Codes are upper case");
    assert.equal(box.show().branch, "coupons");
  });
}
