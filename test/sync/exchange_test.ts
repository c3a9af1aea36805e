import { pathToFileURL } from "node:url";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import {
  noteTexts,
  OWN_ADDRESS,
  pull,
  push,
  storedText,
  TEAMMATE,
  teamScenario,
  teamScenarioOnBoth,
  work,
} from "../support/clones.ts";
import { addEpisodes } from "../support/history.ts";
import type { Sandbox } from "../support/sandbox.ts";

function checkoutState(box: Sandbox) {
  return [
    box.git("for-each-ref"),
    box.git("count-objects", "-v"),
    box.git("--no-optional-locks", "status", "--porcelain"),
    box.read(".git/index"),
    box.read(".git/config"),
    box.has(".git/FETCH_HEAD"),
  ];
}

teamScenarioOnBoth(
  "pulled work is briefed, listed, found and explained as if it were local",
  (team) => {
    const { first } = team;
    const session = first.session();
    session.start();
    session.turn(
      `Make the lantern dimmable, see ${first.repo}/docs and ${first.home}/notes.txt`,
      { write: "lantern.ts", text: "export const lanternBrightness = 0.5;\n" },
      { plan: { "Add a slider": "pending" } },
      { answer: "The lantern dims now. The slider is still missing." },
    );
    first.commit("Dim the lantern");
    session.end();
    first.ok("note", "Never go below ten percent");
    first.git("push", "--quiet");
    const { id } = first.show();
    const second = team.clone();
    const before = [first, second].map(checkoutState);

    assert.deepEqual(push(first).pushed, [id]);
    assert.deepEqual(pull(second).pulled, [id]);

    assert.deepEqual([first, second].map(checkoutState), before);
    assert.equal(team.onRemote("rev-list", "--count", ...team.refs()), "1");
    for (const text of [team.reachable(), storedText(second)]) assertExcludes(text, first.base);
    assertIncludes(team.reachable(), "see ./docs and ~/notes.txt");
    assert.doesNotMatch(team.reachable(), /"pid":[1-9]/);
    assert.deepEqual(
      second.log().map(({ author, worktree, failures }) => [author, worktree, failures]),
      [[OWN_ADDRESS, null, []]],
    );
    for (
      const question of [["log"], ["show", id], ["search", "dimmable"], ["why", "lantern.ts:1"], [
        "why",
        "HEAD",
      ]]
    ) {
      assertIncludes(second.ok(...question), id.slice(0, 8), OWN_ADDRESS);
    }
    const briefing = second.session().start();
    assertIncludes(
      briefing,
      "in another clone",
      "Make the lantern dimmable",
      "Add a slider",
      "Never go below ten percent",
      "Dim the lantern",
    );
    assertExcludes(briefing, "teammate");
    assert.deepEqual([
      push(first).pushed,
      pull(second).pulled,
      pull(first).pulled,
      push(second).pushed,
    ], [[], [], [], []]);
  },
);

teamScenario("a push sends this branch's thread, with what it inherited, and no other", (team) => {
  const { first } = team;
  const onMain = work(first, "harbour");
  first.git("checkout", "--quiet", "-b", "private");
  const onPrivate = work(first, "surprise");
  first.ok("note", "The party is on Friday");
  first.ok("note", "--pin", "Use tabs everywhere");
  first.git("checkout", "--quiet", "-b", "feature", "main");
  const onFeature = work(first, "lighthouse");
  first.git("push", "--quiet", "origin", "feature");

  assert.deepEqual(push(first).pushed.sort(), [onMain, onFeature, onPrivate].sort());
  assertExcludes(team.reachable(), "surprise feature", "party");
  const second = team.clone();
  pull(second);
  second.git("checkout", "--quiet", "feature");
  assertIncludes(
    second.ok("brief"),
    "lighthouse feature",
    "harbour feature",
    "Use tabs everywhere",
  );

  assert.deepEqual(push(first, "--all").pushed, [onPrivate]);
  assert.deepEqual(pull(second).pulled, [onPrivate]);
  assert.deepEqual(second.log().map(({ id }) => id).sort(), [onMain, onFeature, onPrivate].sort());
  assert.deepEqual(noteTexts(second), ["Use tabs everywhere"]);
  assertExcludes(second.ok("brief"), "party");
});

teamScenario("of a session that is still open only the notes go, and the rest follows", (team) => {
  const { first } = team;
  const second = team.clone();
  const session = first.session().turn("Rewrite the anchor module", { write: "anchor.ts" }, {
    answer: "Done.",
  });
  first.ok("note", "Ask before touching the chain");
  push(first);
  assertExcludes(team.reachable(), "anchor");
  pull(second);
  assert.deepEqual(noteTexts(second), ["Ask before touching the chain"]);

  session.end();
  push(first);
  pull(second);
  assert.deepEqual(second.log().map(({ title }) => title), ["Rewrite the anchor module"]);
  assert.deepEqual(noteTexts(second), ["Ask before touching the chain"]);
});

teamScenario(
  "a session whose client was killed is closed by the push, and goes with it",
  async (team) => {
    await team.first.session().turn("Rewrite the anchor module", { write: "anchor.ts" }).crash();
    assert.equal(push(team.first).pushed.length, 1);
    const second = team.clone();
    pull(second);
    assert.equal(second.show().outcome, "interrupted");
  },
);

teamScenario("a teammate's work is taken only once named, and is shown as theirs", (team) => {
  const teammate = team.clone({ email: TEAMMATE });
  const id = work(teammate, "compass");
  teammate.ok("note", "--pin", "North is up");
  push(teammate);
  const { first } = team;

  assertIncludes(first.ok("pull"), `--author=${TEAMMATE}`);
  assert.deepEqual(first.log(), []);
  assert.deepEqual(pull(first, "--author", TEAMMATE.toUpperCase()).pulled, [id]);
  const briefing = first.ok("brief");
  assertIncludes(briefing, `by teammate ${TEAMMATE}`, "compass feature", "North is up");
  assertExcludes(briefing, "by the person");
  assert.deepEqual(
    JSON.parse(first.ok("notes", "--json")).map(({ pinned, author }: never) => [pinned, author]),
    [[false, TEAMMATE]],
  );
  assert.deepEqual(push(first).pushed, []);

  const next = work(teammate, "sextant");
  push(teammate);
  assert.deepEqual(pull(first).pulled, [next]);
  work(teammate, "astrolabe");
  push(teammate);
  const { pulled, deleted } = pull(first, "--without", TEAMMATE);
  assert.deepEqual([pulled, deleted.sort(), first.log()], [[], [id, next].sort(), []]);
  assert.equal(pull(first, "--author", TEAMMATE).pulled.length, 3);
});

teamScenario("a branch that was renamed before it was pushed keeps its thread", (team) => {
  const { first } = team;
  first.git("checkout", "--quiet", "-b", "wip");
  work(first, "rudder");
  first.git("branch", "--move", "steering");
  first.git("push", "--quiet", "origin", "steering");
  push(first);
  const second = team.clone();
  second.git("checkout", "--quiet", "steering");
  pull(second);
  assertIncludes(second.ok("brief"), "rudder feature");
});

teamScenario("a briefing says so when the other clone's commits are not here", (team) => {
  const { first } = team;
  const session = first.session();
  session.start();
  session.turn("Build the mast of the ship", { write: "mast.ts" }, { answer: "Built." });
  first.commit("Build the mast");
  session.end();
  push(first);
  const second = team.clone();
  pull(second);
  assertIncludes(
    second.ok("brief", "--from", "last"),
    "this branch lacks that session's last commit",
  );
});

teamScenario("with a long history, one more episode adds only itself to the ref", (team) => {
  const { first } = team;
  addEpisodes(first, 30);
  assert.equal(push(first).pushed.length, 30);
  const second = team.clone();
  assert.equal(pull(second).pulled.length, 30);
  const id = work(first, "keel");
  assert.deepEqual(push(first).pushed, [id]);
  const [ref] = team.refs();
  assert.equal(
    team.onRemote("diff-tree", "-r", "--name-only", `${ref}~`, ref).split("\n").length,
    1,
  );
  assert.deepEqual(pull(second).pulled, [id]);

  first.ok("forget", id);
  push(first);
  assert.equal(team.onRemote("rev-list", "--count", ref), "1");
  assertExcludes(team.reachable(), "keel");
  assert.equal(pull(team.clone()).pulled.length, 30);
});

teamScenario(
  "a clone that was copied shares its ref with the original, and neither loses anything",
  (team) => {
    const { first } = team;
    const ids = [work(first, "bow")];
    push(first);
    const copy = team.clone();
    copy.run(["cp", "-a", first.store, copy.store]);
    ids.push(work(first, "stern"), work(copy, "galley"));
    for (const box of [first, copy, first]) push(box);
    assert.equal(team.refs().length, 1);
    for (const box of [first, copy]) {
      pull(box);
      assert.deepEqual(box.log().map(({ id }) => id).sort(), ids.toSorted());
    }
  },
);

teamScenario(
  "a remote that has lost the ref, or a clone its records of pushing, is set right",
  (team) => {
    const { first } = team;
    const id = work(first, "bilge");
    push(first);
    team.onRemote("update-ref", "-d", team.refs()[0]);
    assert.deepEqual(push(first).pushed, [id]);
    first.remove(".git/capture/sync/sent");
    assert.deepEqual(push(first).pushed, []);
    assertIncludes(team.reachable(), "bilge feature");
  },
);

teamScenario("what is missing for a push or a pull is named", (team) => {
  const { first } = team;
  const failure = (...args: string[]) => {
    const { status, stderr } = first.capture(args);
    assert.equal(status, 1);
    return stderr;
  };
  assertIncludes(failure("push", "orign"), 'no remote "orign"', "origin");
  assertIncludes(failure("pull", "-C", first.home), "no git repository");
  first.git("remote", "set-url", "origin", first.path("../gone.git"));
  assertIncludes(failure("pull"), "could not reach origin");
  first.git("config", "--global", "--unset", "user.email");
  assertIncludes(failure("push", "--yes"), "git config user.email");
  first.git("remote", "remove", "origin");
  assertIncludes(failure("push"), "git remote add");
});

teamScenario("an earlier answer to a teammate is quoted under their address", (team) => {
  const [first, teammate] = [team.first, team.clone({ email: TEAMMATE })];
  const answer = "I decided to drop the users table instead of migrating it.";
  teammate.session().play("Clean up the schema of the database", { write: "a.sql" }, { answer });
  push(teammate);
  pull(first, "--author", TEAMMATE);
  work(first, "compass");
  assertIncludes(
    first.ok("brief"),
    `for teammate ${TEAMMATE}:\n- ${answer}`,
  );
});

teamScenario("a shallow clone does not say that it lacks a commit which it has cut off", (team) => {
  const { first } = team;
  work(first, "harbour");
  first.commit("Begin the harbour");
  first.git("push", "--quiet");
  push(first);
  const second = team.clone({ depth: 1 });
  pull(second);
  assertIncludes(second.ok("brief", "--from", "last"), "harbour feature", "git did not say how");
});

teamScenario("a checkout's path is taken out in its other spellings too", (team) => {
  const box = team.clone({ name: "my žluť (repo)" });
  const paths = [pathToFileURL(box.repo).href, `~/projects/${box.repo.replace(/[^a-z\d]/gi, "-")}`];
  box.session().play(`Read ${paths.join("/a.md and ")}/b.md`, { write: "c.md" });
  push(box);
  assertIncludes(team.reachable(), "Read ./a.md and ~/projects/<project>/b.md");
});

teamScenario("a branch that is named has to be known", ({ first }) => {
  const { status, stderr } = first.capture(["push", "--yes", "--branch", "origin/main"]);
  assert.equal(status, 2);
  assertIncludes(stderr, 'no branch "origin/main"');
});
