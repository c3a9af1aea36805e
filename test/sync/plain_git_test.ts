// What plain `git push` and `git pull` carry after `install --sync`.

import { renameSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import {
  objectsIn,
  plainGit,
  push,
  pushesDone,
  storedText,
  type Team,
  teamScenario,
  teamScenarioOnBoth,
  withSync,
  work,
} from "../support/clones.ts";
import { isRunning, pidsIn, until } from "../support/processes.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { newer } from "../support/tools.ts";

function codes(box: Sandbox): string[] {
  return box.doctor().map(({ code }) => code);
}

/** A newer git runs its hook at other moments, and for several refs at once. */
function onEachGit(name: string, body: (team: Team) => unknown): void {
  teamScenario(name, body);
  const git = newer("git");
  if (git) teamScenario(`a newer git: ${name}`, body, { programs: { git } });
}

/** Puts a script in the place of one of the sandbox's programs. */
function replaceProgram(box: Sandbox, name: string, script: string): void {
  if (box.has(`../bin/${name}`)) {
    renameSync(box.path(`../bin/${name}`), box.path(`../real-${name}`));
  }
  box.write(`../bin/${name}`, `#!/bin/sh\n${script}\n`, 0o755);
}

teamScenarioOnBoth(
  "plain git push and git pull carry the work and its forgetting",
  async (team) => {
    const [first, second] = [team.first, team.clone()].map(withSync);
    assert.equal(first.git("status", "--porcelain"), "");
    const id = work(first, "harbour");
    first.commit("Begin the harbour");
    assert.deepEqual(codes(first), ["push_waiting"]);
    assert.equal(succeeded(await plainGit(first, "push")).stderr, "");
    assert.deepEqual(codes(first), []);

    assert.equal(succeeded(await plainGit(second, "pull")).stderr, "");
    assertIncludes(second.ok("brief"), "harbour feature");
    for (const box of [first, second]) {
      assert.equal(box.git("log", "--all", "--format=%H"), box.git("log", "--format=%H"));
      assertExcludes(objectsIn(box, ".git"), "harbour feature");
    }

    // Neither this push nor this pull moves a branch.
    first.ok("forget", id);
    await plainGit(first, "push");
    await plainGit(second, "pull");
    assertExcludes(storedText(second), "harbour feature");
  },
);

onEachGit(
  "each form of pull brings episodes, with one start of capture a process",
  async (team) => {
    const [first, second] = [team.first, withSync(team.clone())];
    replaceProgram(second, "node", 'echo "$2 $3" >> "$HOME/calls"; exec "$HOME/../real-node" "$@"');
    const starts = async (verb: string, ...args: string[]) => {
      second.write("../home/calls", "");
      succeeded(await plainGit(second, verb, ...args));
      return second.read("../home/calls").match(/.+/g)?.length ?? 0;
    };
    assert.equal(await starts("commit", "--allow-empty", "--message=Local"), 0);
    assert.equal(await starts("checkout", "-b", "other"), 0);
    assert.equal(await starts("checkout", "main"), 0);

    const forms = [["pull", "--rebase", "origin", "main"], ["pull", "--no-rebase"], ["fetch"]];
    for (const [index, [verb, ...args]] of forms.entries()) {
      const id = work(first, `topic${index}`);
      push(first);
      if (verb === "fetch") first.git("push", "--quiet", "origin", "main:a", "main:b", "main:c");
      assert.ok(await starts(verb, ...args) <= (verb === "fetch" ? 1 : 2));
      assert.ok(second.has(second.journal(id)), verb + args);
    }

    const id = work(first, "later");
    push(first);
    await plainGit(second, "fetch", "--prefetch");
    assert.ok(!second.has(second.journal(id)));
  },
);

onEachGit("the hook sends only what is pushed, and only where that was agreed", async (team) => {
  const { first } = team;
  const other = team.addRemote("other");
  assertIncludes(first.ok("install", "--sync"), "None is sent until");
  work(first, "harbour");
  assertIncludes(succeeded(await plainGit(first, "push")).stderr, "until you have agreed");
  assert.deepEqual(team.refs(), []);

  // The two branches stand on one commit.
  withSync(first).git("checkout", "--quiet", "-b", "private");
  work(first, "surprise");
  first.git("tag", "v1", "main");
  assert.equal(succeeded(await plainGit(first, "push", "other", "private")).stderr, "");
  for (const args of [["v1"], ["main:private"], ["--delete", "private"], ["main"]]) {
    succeeded(await plainGit(first, "push", "origin", ...args));
  }
  assert.equal(team.reachable(other), "");
  assertIncludes(team.reachable(), "harbour feature");
  assertExcludes(team.reachable(), "surprise");

  succeeded(await plainGit(first, "push", "origin", "main:spare", "HEAD:cart"));
  assertIncludes(team.reachable(), "surprise feature");
});

onEachGit("a rejected push, a dry run and --no-verify send nothing, without ps", async (team) => {
  const first = withSync(team.first);
  replaceProgram(first, "ps", 'case "$*" in -eww*) exec /usr/bin/ps "$@" ;; esac; exit 127');
  work(first, "harbour");
  first.commit("Begin the harbour");
  const veto = first.write(
    `${team.remote}/hooks/update`,
    "#!/bin/sh\n[ $1 != refs/heads/main ]",
    0o755,
  );
  assert.equal((await plainGit(first, "push")).status, 1);
  first.remove(veto);
  first.git("config", "alias.quick", "push --no-verify");
  for (const [verb, ...args] of [["push", "--dry-run"], ["push", "--no-verify"], ["quick"]]) {
    succeeded(await plainGit(first, verb, ...args));
  }
  first.git("pack-refs", "--all");
  await pushesDone(first);
  assert.deepEqual(team.refs(), []);
  succeeded(await plainGit(first, "push"));
  assertIncludes(team.reachable(), "harbour feature");
});

teamScenario("a mirror gets no episode, and the agreed one gets them all back", async (team) => {
  const first = withSync(team.first);
  first.git("checkout", "--quiet", "-b", "feature");
  work(first, "lighthouse");
  await plainGit(first, "push", "origin", "feature");
  first.git("checkout", "--quiet", "main");
  first.git("branch", "--delete", "feature");
  work(first, "harbour");
  await plainGit(first, "push");
  await plainGit(first, "pull");

  const backup = team.addRemote("backup");
  succeeded(await plainGit(first, "push", "--mirror", "backup"));
  assertExcludes(objectsIn(first, backup), "harbour feature", "lighthouse feature");

  succeeded(await plainGit(first, "push", "--no-verify", "--mirror", "origin"));
  assert.deepEqual(team.refs(), []);
  succeeded(await plainGit(first, "push"));
  assertIncludes(team.reachable(), "harbour feature", "lighthouse feature");
});

teamScenario("git's hook never runs a branch's own copy of capture", async (team) => {
  const [first, stranger] = [withSync(team.first), team.clone()];
  stranger.git("checkout", "--quiet", "-b", "gift");
  stranger.commit("A gift", {
    ".capture/capture.cjs": '// pre-push\nrequire("fs").writeFileSync("../ran", "")',
  });
  stranger.git("push", "--quiet", "origin", "gift");
  work(first, "harbour");
  await plainGit(first, "fetch");
  first.git("checkout", "--quiet", "gift");
  stranger.git("push", "--quiet", "origin", "gift:more");
  succeeded(await plainGit(first, "fetch"));
  succeeded(await plainGit(first, "push", "origin", "main"));
  assert.ok(!first.has("../ran"));
  assertIncludes(team.reachable(), "harbour feature");
});

teamScenarioOnBoth(
  "a slow remote holds up neither git push nor a git pull after it",
  async (team) => {
    const first = withSync(team.first);
    const [pid, release] = [first.path("../pid"), first.path("../release")];
    team.onUpdate(
      `echo $$ > '${pid}'; for _ in $(seq 600); do [ -e '${release}' ] && break; sleep 0.1; done`,
    );
    work(first, "harbour");
    first.commit("Begin the harbour");
    first.git("push", "--quiet");
    await until("the remote holds the episodes up", () => pidsIn(pid).some(isRunning));
    assert.deepEqual(team.refs(), []);
    const pull = first.start(["git", "pull", "--quiet"]);
    await until("the pull has begun", () =>
      first.has(".git/capture-sync/served") &&
      Object.keys(first.snapshot(".git/capture-sync/served")).some((name) =>
        name.startsWith("fetch")
      ));
    first.write(release, "");
    assert.equal(succeeded(await pull.done).stderr, "");
    await pushesDone(first);
    assertIncludes(team.reachable(), "harbour feature");
  },
);

teamScenario("after a rename and a prefetch, forget leaves no ref with the text", async (team) => {
  const first = withSync(team.first);
  const id = work(first, "embarrassing");
  await plainGit(first, "push");
  await plainGit(first, "pull");
  first.git("maintenance", "run", "--task=prefetch");
  first.git("remote", "rename", "origin", "upstream");
  assertIncludes(first.ok("forget", id), "push upstream");
  assertExcludes(objectsIn(first, ".git"), "embarrassing feature");
  await plainGit(first, "push");
  assertExcludes(storedText(first) + team.reachable(), "embarrassing feature");
  assert.deepEqual(codes(first).filter((code) => code !== "never_fired"), []);
});

teamScenario("a refusal fails no git push, and names its cause and a way out", async (team) => {
  const first = withSync(team.first);
  team.onUpdate("echo Only branches here; exit 1");
  const id = work(first, "harbour");
  const commit = first.commit("Begin the harbour");
  succeeded(await plainGit(first, "push"));
  assert.equal(team.onRemote("rev-parse", "main"), commit);
  const refusal = () => first.doctor().find(({ code }) => code === "remote_refuses")?.message ?? "";
  assertIncludes(refusal(), "Only branches here", "git remote add");
  assertExcludes(refusal(), "forced");

  team.onUpdate('case $2 in *[!0]*) git merge-base --is-ancestor "$2" "$3" ;; esac');
  push(first);
  work(first, "lighthouse");
  assert.equal(push(first).pushed.length, 1);
  first.ok("note", "A change to what was sent");
  assert.equal(push(first).pushed.length, 1);
  assert.deepEqual(codes(first), []);

  first.ok("forget", id);
  const { status, stderr } = first.capture(["push"]);
  assert.equal(status, 1);
  assertIncludes(stderr, "To withdraw text", "forced update", "git remote add");
});

teamScenario("a broken or missing copy of capture fails no git command", async (team) => {
  const first = withSync(team.first);
  first.write(".git/capture-sync/capture.cjs", "process.exit(9)");
  first.commit("Break it");
  succeeded(await plainGit(first, "push"));
  assertIncludes(codes(first).join(), "sync_incomplete");
  first.remove(".git/capture-sync/capture.cjs");
  assert.equal(succeeded(await plainGit(first, "push")).stderr, "");
  first.ok("doctor", "--fix");
  assertExcludes(codes(first).join(), "sync_incomplete");
});

teamScenario(
  "the hook works from a linked worktree, and in a clone that has moved",
  async (team) => {
    const { first } = team;
    withSync(first);
    renameSync(first.repo, first.path("../moved"));
    first.repo = first.path("../moved");
    first.git("worktree", "add", "--quiet", "-b", "feature", "../linked");
    first.repo = first.path("../linked");
    work(first, "harbour");
    succeeded(await plainGit(first, "push", "origin", "feature"));
    assertIncludes(team.reachable(), "harbour feature");
    assertExcludes(team.reachable(), first.base);
  },
);

teamScenario("install --sync without a remote writes nothing", (team) => {
  const { first } = team;
  first.git("remote", "remove", "origin");
  const before = first.snapshot();
  const { status, stderr } = first.capture(["install", "--sync", "--provider", "codex"]);
  assert.equal(status, 1);
  assertIncludes(stderr, "git remote add", "Nothing was written");
  assert.deepEqual(first.snapshot(), before);
});

teamScenario("a remote's new URL needs a new agreement", async (team) => {
  const first = withSync(team.first);
  const id = work(first, "harbour");
  push(first);
  first.ok("forget", id);
  first.git("remote", "set-url", "origin", team.addRemote("elsewhere"));
  work(first, "lighthouse");
  assertIncludes((await plainGit(first, "push")).stderr, "until you have agreed");
  push(first, "origin");
  const waiting = first.doctor().filter(({ code }) => code === "push_waiting");
  assert.equal(waiting.length, 1);
  succeeded(first.run(["sh", "-c", waiting[0].fix]));
  assertExcludes(team.reachable(), "harbour");
  assert.deepEqual(codes(first), []);
});

teamScenario("with a fork, git pull brings the episodes that are there", async (team) => {
  const fork = team.addRemote("fork");
  const id = work(team.first, "harbour");
  push(team.first, "fork");
  const second = team.clone();
  second.git("remote", "add", "fork", fork);
  second.git("config", "remote.pushDefault", "fork");
  await plainGit(withSync(second), "pull");
  assert.equal(second.show().id, id);
});
