// A clone in which release 0.3.4 ran `install --sync`, and that now has this release's bundles.

import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { objectsIn, plainGit, push, type Team, teamScenario, work } from "../support/clones.ts";
import { fixture } from "../support/releases.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";

const HOOK = ".git/hooks/pre-push";

function released(box: Sandbox) {
  return fixture<{ hook: string; line: string; refspec: string }>(box, "sync.json", "0.3.4");
}

/** The first clone has agreed, and has fetched another's episode without taking it in. */
function asReleased(team: Team): string {
  const [{ first }, other] = [team, team.clone()];
  const id = work(other, "fetched");
  push(other);
  push(first);
  first.remove(".git/capture/sync/git");
  first.write(".git/capture/sync/seen.json", "{}");
  first.write(HOOK, released(first).hook, 0o755);
  first.git("config", "--add", "remote.origin.fetch", released(first).refspec);
  first.git("fetch", "--quiet");
  first.git("maintenance", "run", "--task=prefetch");
  assertIncludes(
    first.git("for-each-ref"),
    "refs/capture-remotes/",
    "refs/prefetch/capture-remotes/",
  );
  return id;
}

function assertMoved(box: Sandbox): void {
  assertExcludes(box.git("for-each-ref") + box.read(".git/config"), "capture-remotes");
  assert.deepEqual(box.doctor().filter(({ code }) => code === "sync_incomplete"), []);
}

for (const command of ["install --sync", "install", "doctor --fix", "log"]) {
  teamScenario(`\`${command}\` moves the clone over, and loses nothing`, async (team) => {
    const { first } = team;
    const id = asReleased(team);
    const own = "#!/bin/sh\ntouch ../ran\n";
    first.write(`${HOOK}.before-capture`, own, 0o755);
    assertIncludes(
      first.doctor().find(({ code }) => code === "sync_incomplete")?.fix ?? "",
      "doctor --fix",
    );
    first.ok(...command.split(" "));
    assertMoved(first);
    assert.ok(first.has(first.journal(id)));
    assert.deepEqual([first.read(HOOK), first.has(`${HOOK}.before-capture`)], [own, false]);

    work(first, "harbour");
    succeeded(await plainGit(first, "push"));
    assertIncludes(team.reachable(), "harbour feature", "fetched feature");
    assert.ok(first.has("../ran"));
  });
}

teamScenario(
  "with no command run, the first git push moves it over, with its LFS objects",
  async (team) => {
    const { first } = team;
    first.git("remote", "set-url", "origin", `file://${team.remote}`);
    asReleased(team);
    first.git("lfs", "install", "--skip-repo");
    first.git("lfs", "track", "*.bin");
    work(first, "harbour");
    first.commit("Add a big file", { "one.bin": "one" });
    assertIncludes(succeeded(await plainGit(first, "push")).stderr, "git lfs push --all");
    assertMoved(first);
    assertIncludes(team.reachable(), "harbour feature");
    assertIncludes(first.read(HOOK), "git lfs pre-push");
    assert.deepEqual(Object.values(first.snapshot(`${team.remote}/lfs/objects`)), ["one"]);
  },
);

teamScenario("a first push with --mirror is stopped, and the next has no episode", async (team) => {
  const { first } = team;
  asReleased(team);
  const backup = team.addRemote("backup");
  assertIncludes((await plainGit(first, "push", "--mirror", "backup")).stderr, "Push again");
  succeeded(await plainGit(first, "push", "--mirror", "backup"));
  assertIncludes(objectsIn(first, backup), "Install hooks");
  assertExcludes(objectsIn(first, backup), "fetched feature");
});

teamScenario("forget leaves no ref with the text, also in a clone that only ran `pull`", (team) => {
  const { first } = team;
  const id = asReleased(team);
  first.ok("pull");
  first.ok("uninstall");
  first.git("fetch", "--quiet", "origin", released(first).refspec);
  first.ok("forget", id);
  assertExcludes(first.git("log", "--all", "--patch"), "fetched feature");
  assert.ok(!first.has(".git/capture-sync"));
});

teamScenario("uninstall takes out what it left, and keeps what was added to its hook", (team) => {
  const { first } = team;
  asReleased(team);
  first.write(HOOK, `${first.read(HOOK)}echo Mine\n`);
  assertIncludes(first.ok("uninstall"), HOOK, "refspec", "refs/capture-remotes/");
  assertMoved(first);
  assertIncludes(first.read(HOOK), "echo Mine");
  assertExcludes(first.read(HOOK), "capture.cjs");
});

teamScenario("its hook is found where pre-commit has set it aside", (team) => {
  const { first } = team;
  asReleased(team);
  first.write(`${HOOK}.before-capture`, "#!/bin/sh\necho Mine\n", 0o755);
  succeeded(first.run(["pre-commit", "install", "--hook-type", "pre-push"]));
  first.ok("doctor", "--fix");
  assertMoved(first);
  assert.equal(first.read(`${HOOK}.legacy`), "#!/bin/sh\necho Mine\n");
});

teamScenario("doctor names its line in a hook of one's own", (team) => {
  const { first } = team;
  asReleased(team);
  first.write(HOOK, `#!/bin/sh\n${released(first).line}\n`);
  assertIncludes(first.ok("doctor", "--fix"), "may run a checked-out file", "delete that line");
});
