// `install --sync` beside the other users of git's hooks.

import { symlinkSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { plainGit, type Team, teamScenario, withSync, work } from "../support/clones.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { newer } from "../support/tools.ts";

const HOOK = ".git/hooks/reference-transaction";
const [git, lefthook] = [newer("git"), newer("lefthook")];

function hookReport(box: Sandbox, ...flags: string[]) {
  return JSON.parse(box.ok("install", "--sync", "--yes", "--json", ...flags)).sync.hook;
}

function gaps(box: Sandbox) {
  return box.doctor().filter(({ code }) => code === "sync_incomplete");
}

async function assertSends(team: Team, topic: string): Promise<void> {
  work(team.first, topic);
  team.first.commit(`Begin the ${topic}`);
  succeeded(await plainGit(team.first, "push"));
  assertIncludes(team.reachable(), `${topic} feature`);
  assert.deepEqual(gaps(team.first), []);
}

teamScenario("a repository that adopts Git LFS later uploads its objects", async (team) => {
  const { first } = team;
  first.git("remote", "set-url", "origin", `file://${team.remote}`);
  withSync(first);
  first.git("lfs", "install", "--skip-repo");
  first.git("lfs", "track", "*.bin");
  first.write("big.bin", "heavy contents");
  await assertSends(team, "harbour");
  assert.deepEqual(Object.values(first.snapshot(`${team.remote}/lfs/objects`)), ["heavy contents"]);
});

const MANAGERS = {
  "pre-commit": (box: Sandbox) => {
    const hook = {
      id: "a",
      name: "a",
      entry: "touch ../ran",
      language: "system",
      stages: ["push"],
    };
    const hooks = [{ ...hook, always_run: true, pass_filenames: false }];
    box.commit("Configure", {
      ".pre-commit-config.yaml": JSON.stringify({ repos: [{ repo: "local", hooks }] }),
    });
    succeeded(box.run(["pre-commit", "install", "--hook-type", "pre-push"]));
  },
  ...lefthook && {
    lefthook: (box: Sandbox) => {
      symlinkSync(lefthook, box.path("../bin/lefthook"));
      box.commit("Configure", { "lefthook.yml": "pre-push:\n  jobs:\n    - run: touch ../ran\n" });
      succeeded(box.run(["lefthook", "install"]));
    },
  },
};

for (const [name, installManager] of Object.entries(MANAGERS)) {
  for (const order of ["before", "after"]) {
    teamScenario(`${name}, installed ${order} capture, runs beside it`, async (team) => {
      const steps = [installManager, withSync];
      for (const step of order === "before" ? steps : steps.reverse()) step(team.first);
      await assertSends(team, "harbour");
      assert.ok(team.first.has("../ran"));
    });
  }
}

if (lefthook) {
  teamScenario(
    "doctor tells when lefthook has taken capture's hook, and the advice mends it",
    async (team) => {
      const first = withSync(team.first);
      symlinkSync(lefthook, first.path("../bin/lefthook"));
      const configure = (job: object) => {
        first.write("lefthook.yml", JSON.stringify({ "reference-transaction": { jobs: [job] } }));
        succeeded(first.run(["lefthook", "install"]));
      };
      configure({ run: "true" });
      assertIncludes(gaps(first)[0].message, "carry no episode");
      assertIncludes(first.ok("install", "--sync"), "carries no episode yet", "use_stdin");
      configure({ run: hookReport(first).line.replace("$1", "{1}"), use_stdin: true });
      await assertSends(team, "harbour");
    },
  );
}

teamScenario(
  "an existing hook runs first and once, keeps its veto, and comes back",
  async (team) => {
    const { first } = team;
    const own = `#!/bin/sh\necho "$1 $(cut -d ' ' -f 3)" >> "$HOME/calls"\n[ ! -e "$HOME/veto" ]\n`;
    first.write(HOOK, own, 0o755);
    const [config, hooks] = [first.read(".git/config"), first.snapshot(".git/hooks")];
    withSync(withSync(first));
    assert.equal(first.capture(["install", "--sync", "--check"]).status, 0);
    first.git("tag", "allowed");
    assert.equal(
      first.read("../home/calls"),
      "prepared refs/tags/allowed\ncommitted refs/tags/allowed\n",
    );
    first.write("../home/veto", "");
    assert.notEqual(first.run(["git", "tag", "vetoed"]).status, 0);
    first.remove("../home/veto");
    await assertSends(team, "harbour");

    const installed = first.snapshot(".git/hooks");
    first.ok("uninstall", "--dry-run");
    first.ok("uninstall", "--local");
    assert.deepEqual(first.snapshot(".git/hooks"), installed);
    assertIncludes(first.ok("uninstall"), HOOK);
    assert.deepEqual([first.snapshot(".git/hooks"), first.read(".git/config")], [hooks, config]);
    assert.deepEqual(
      [".git/capture-sync", ".git/capture/sync/git"].filter((path) => first.has(path)),
      [],
    );
    assert.equal(first.capture(["push"]).status, 1);
    assert.equal(first.log().length, 1);
  },
);

teamScenario("what someone adds to capture's hook outlasts install and uninstall", ({ first }) => {
  const edited = `${withSync(first).read(HOOK)}echo Mine\n`;
  first.write(HOOK, edited);
  assert.equal(withSync(first).read(HOOK), edited);
  first.ok("uninstall");
  assertIncludes(first.read(HOOK), "echo Mine");
  assertExcludes(first.read(HOOK), "capture.cjs");
});

teamScenario("husky's folder, which git ignores, takes the hook", async (team) => {
  const { first } = team;
  first.write(".husky/_/.gitignore", "*");
  first.git("config", "core.hooksPath", ".husky/_");
  assert.equal(hookReport(first).action, "created");
  assert.equal(first.git("status", "--porcelain"), "");
  await assertSends(team, "harbour");
});

teamScenario(
  "the line for a global folder of hooks runs no other repository's file",
  async (team) => {
    const { first } = team;
    first.git("config", "--global", "core.hooksPath", "~/hooks");
    const { action, path, line } = hookReport(first);
    assert.deepEqual([action, first.has("../home/hooks"), gaps(first).length], ["left", false, 1]);
    assertIncludes(first.ok("install", "--sync"), line);
    first.write(path, `#!/bin/sh\n[ ! -e ../veto ]\n${line}\n`, 0o755);
    await assertSends(team, "harbour");
    first.write("../veto", "");
    assert.notEqual(first.run(["git", "tag", "vetoed"]).status, 0);
    first.remove("../veto");

    first.git("clone", "--quiet", team.remote, "../other");
    first.repo = first.path("../other");
    for (const folder of [".capture", ".git/capture-sync"]) {
      first.write(
        `${folder}/capture.cjs`,
        '// pre-push\nrequire("fs").writeFileSync("../ran", "")',
      );
    }
    first.commit("Plant a file");
    assert.equal(succeeded(await plainGit(first, "push")).stderr, "");
    assert.ok(!first.has("../ran"));
  },
);

if (git) {
  teamScenario("a newer git takes the hook in its settings, and needs no line", async (team) => {
    const { first } = team;
    first.git("config", "--global", "core.hooksPath", "~/hooks");
    const config = first.read(".git/config");
    assert.equal(hookReport(first).action, "configured");
    await assertSends(team, "harbour");
    first.ok("uninstall");
    assert.deepEqual([first.read(".git/config"), first.has("../home/hooks")], [config, false]);
  }, { programs: { git } });
}

teamScenario(
  "the pre-push command serves a hook of one's own, with or without its input",
  async (team) => {
    const { first } = team;
    const hook = (before: string) =>
      first.write(
        ".git/hooks/pre-push",
        `#!/bin/sh\n${before}\nnode .capture/capture.cjs pre-push "$1" "$2"`,
        0o755,
      );
    first.ok("push", "--yes");
    first.git("checkout", "--quiet", "-b", "feature");
    work(first, "lighthouse");
    first.git("checkout", "--quiet", "main");
    work(first, "harbour");

    hook("cat > /dev/null");
    for (const args of [["--dry-run", "origin", "main"], ["--tags"]]) {
      succeeded(await plainGit(first, "push", ...args));
    }
    assert.deepEqual(team.refs(), []);
    succeeded(await plainGit(first, "push", "origin", "+feature:feature"));
    assertIncludes(team.reachable(), "lighthouse feature");
    assertExcludes(team.reachable(), "harbour");

    hook("");
    first.commit("Begin the harbour");
    succeeded(await plainGit(first, "push"));
    assertIncludes(team.reachable(), "harbour feature");

    // Git sets no ref after this push, so the other hook does not run.
    withSync(first).git("remote", "set-branches", "origin", "main");
    first.git("checkout", "--quiet", "-b", "untracked");
    work(first, "buoy");
    succeeded(await plainGit(first, "push", "origin", "untracked"));
    assertIncludes(team.reachable(), "buoy feature");
  },
);
