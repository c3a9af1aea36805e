import { mkdirSync, readdirSync } from "node:fs";
import { assert, assertIncludes } from "../support/assert.ts";
import { type Sandbox, scenario, scenarioOnBoth, succeeded } from "../support/sandbox.ts";

const LOCAL_CLONES = ["-c", "protocol.file.allow=always"];

function during(box: Sandbox, work: () => unknown) {
  const session = box.session();
  session.start();
  session.prompt("Work through the shell");
  work();
  session.end();
  return box.show();
}

scenarioOnBoth("an empty folder among the refs does not stop recording", (box) => {
  box.install().git("checkout", "-b", "fix");
  box.git("pack-refs", "--all");
  // This is what a refused `git checkout -b fix/login` leaves.
  mkdirSync(box.path(".git/refs/heads/fix"));
  const { branch, promptCount, failures, checkpoints } = during(box, () => {});
  assert.deepEqual([branch, promptCount, failures], ["fix", 1, []]);
  assert.equal(checkpoints[0]?.head, box.git("rev-parse", "HEAD"));
});

for (
  const name of ["logs/HEAD", "logs/refs/heads/main", "packed-refs", "worktrees", "rebase-merge"]
) {
  scenario(`recording and briefing go on when .git/${name} cannot be read`, (box) => {
    box.install().session().play("Earlier work");
    if (box.has(`.git/${name}`)) box.remove(`.git/${name}`);
    // A link to itself fails every kind of read, also for root.
    succeeded(box.run(["ln", "-s", box.path(`.git/${name}`), box.path(`.git/${name}`)]));
    assertIncludes(box.session().play("Later work"), "Earlier work");
    const { state, branch, continuation } = box.show();
    assert.deepEqual([state, branch, continuation?.goal], ["closed", "main", "Later work"]);
  });
}

scenarioOnBoth("commits and edits inside a submodule are among the changes", (box) => {
  box.git("clone", "--quiet", ".", "../library");
  box.git(...LOCAL_CLONES, "submodule", "--quiet", "add", box.path("../library"), "vendor/library");
  box.write("vendor/library/old.txt", "from before the session\n");
  box.install().git("config", "diff.ignoreSubmodules", "all");
  const { continuation } = during(box, () => {
    box.write("vendor/library/fix.txt", "fixed\n");
    box.git("-C", "vendor/library", "add", "fix.txt");
    box.git("-C", "vendor/library", "commit", "--quiet", "--message", "Fix the library");
    box.write("vendor/library/draft.txt", "not yet committed\n");
  });
  assert.deepEqual(continuation?.files.toSorted(), [
    "vendor/library",
    "vendor/library/draft.txt",
    "vendor/library/fix.txt",
  ]);
});

scenario("a session inside a submodule is recorded in the submodule's own store", (box) => {
  box.install().git("clone", "--quiet", ".", "../library");
  box.git(...LOCAL_CLONES, "submodule", "--quiet", "add", box.path("../library"), "library");
  box.session({ cwd: "library" }).play("Fix the library", { write: "fix.txt" });
  assert.deepEqual(box.log(), []);
  box.repo = box.path("library");
  assert.deepEqual([box.show().failures, box.show().checkpoints[0]?.files], [[], ["fix.txt"]]);
});

scenario("the person's git settings change no record", (box) => {
  const order = box.write("../order", "z*\n");
  const settings = {
    "log.showRoot": "false",
    "log.decorate": "full",
    "log.date": "relative",
    "log.abbrevCommit": "true",
    "log.showSignature": "true",
    "format.pretty": "fuller",
    "color.ui": "always",
    "color.status": "always",
    "core.pager": "false",
    "diff.renames": "copies",
    "diff.orderFile": order,
    "diff.external": "false",
    "grep.patternType": "perl",
    "i18n.logOutputEncoding": "ISO-8859-1",
    "status.showUntrackedFiles": "no",
    "status.branch": "true",
    "status.short": "true",
  };
  box.ok("install", "--user");
  for (const setting of Object.entries(settings)) box.git("config", "--global", ...setting);
  const session = box.session({ scope: "user" });
  session.prompt("Begin the project");
  box.commit("Add the café", { "café.txt": "a\n", "zoo.txt": "z\n" });
  box.write("new/untracked.txt", "u\n");
  session.end();
  const [checkpoint] = box.show().checkpoints;
  assert.deepEqual(checkpoint?.commits.map(({ subject }) => subject), ["Add the café"]);
  assert.deepEqual(checkpoint?.files, ["new/untracked.txt", "café.txt", "zoo.txt"]);
}, { git: "empty" });

scenario("in a treeless clone, no hook fetches what a pull left out", (box) => {
  const origin = box.install().repo;
  box.git("config", "uploadpack.allowFilter", "true");
  box.git("config", "uploadpack.allowAnySHA1InWant", "true");
  box.git("clone", "--quiet", "--filter=tree:0", `file://${origin}`, "../partial");
  box.repo = box.path("../partial");
  box.session().play("Earlier work");
  const session = box.session();
  session.prompt("Catch up");
  box.repo = origin;
  for (const name of ["one", "two", "three"]) box.commit(name, { [`${name}/file`]: name });
  box.repo = box.path("../partial");
  box.git("pull", "--quiet");

  const packs = () => readdirSync(box.path(".git/objects/pack"));
  const before = packs();
  session.hook("compact");
  session.end();
  assertIncludes(box.session().start(), "Catch up");
  assert.deepEqual([packs(), box.log().flatMap(({ failures }) => failures)], [before, []]);
});

for (const store of ["in the repository", "chosen by CAPTURE_STORE_DIR"]) {
  scenario(`the worktrees of a bare repository share one store, ${store}`, (box) => {
    if (store !== "in the repository") box.env.CAPTURE_STORE_DIR = box.path("../stores");
    box.install().git("clone", "--quiet", "--bare", ".", "../shop.git");
    box.repo = box.path("../shop.git");
    for (const name of ["one", "two"]) {
      box.git("worktree", "add", "--quiet", "-b", name, `../${name}`);
      box.repo = box.path(`../${name}`);
      box.session().play(`Work in ${name}`, { write: `${name}.txt` });
      assert.deepEqual(box.show().checkpoints[0]?.files, [`${name}.txt`]);
    }
    for (const place of ["../one", "../two", "../shop.git"]) {
      box.repo = box.path(place);
      assert.deepEqual(box.log().map(({ branch }) => branch), ["two", "one"]);
    }
  });
}
