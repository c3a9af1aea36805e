import { DAY_MS } from "../../hooks/support/time.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import {
  noteTexts,
  OWN_ADDRESS,
  pull,
  push,
  storedText,
  TEAMMATE,
  teamScenario,
  work,
} from "../support/clones.ts";

teamScenario("a forgotten episode leaves the remote and every clone that pulls", (team) => {
  const { first } = team;
  const [id, kept] = [work(first, "embarrassing"), work(first, "ordinary")];
  push(first);
  const [second, teammate] = [team.clone(), team.clone({ email: TEAMMATE })];
  pull(second);
  pull(teammate, "--author", "test@example.invalid");
  second.ok("search", "embarrassing");

  assertIncludes(first.ok("forget", id), "It stays on origin until you run");
  assert.deepEqual(
    first.doctor().filter(({ code }) => code === "push_waiting").map(({ severity }) => severity),
    ["warning"],
  );
  assert.deepEqual(push(first).withdrawn, [id]);
  assertExcludes(team.reachable(), "embarrassing feature");
  for (const box of [second, teammate]) {
    assert.deepEqual(pull(box).deleted, [id]);
    assert.deepEqual(box.log().map(({ id }) => id), [kept]);
    assertExcludes(storedText(box), "embarrassing feature");
  }
});

teamScenario(
  "what is forgotten in another clone does not come back from the one that recorded it",
  (team) => {
    const { first } = team;
    const id = work(first, "embarrassing");
    push(first);
    const second = team.clone();
    pull(second);
    second.ok("forget", id);
    push(second);
    assertExcludes(team.reachable(), "embarrassing");

    // The first clone has heard nothing, and changes the episode.
    first.ok("note", "Left while offline");
    const { deleted, pushed } = push(first);
    assert.deepEqual([deleted, pushed.length], [[id], 1]);
    assertExcludes(team.reachable() + storedText(first), "embarrassing");
    pull(second);
    for (const box of [first, second]) assert.deepEqual(noteTexts(box), ["Left while offline"]);
  },
);

teamScenario("an episode that was never pushed is not said to be on the remote", (team) => {
  const { first } = team;
  work(first, "ordinary");
  push(first);
  const id = work(first, "embarrassing");
  assertExcludes(first.ok("forget", id), "origin");
  assert.deepEqual(push(first).withdrawn, []);
  assertExcludes(team.reachable(), "embarrassing");
});

teamScenario("forgetting travels from whichever branch the push is made", (team) => {
  const { first } = team;
  first.git("checkout", "--quiet", "-b", "feature");
  const id = work(first, "embarrassing");
  push(first);
  first.git("checkout", "--quiet", "main");
  first.ok("forget", id);
  push(first);
  assertExcludes(team.reachable(), "embarrassing");
});

teamScenario(
  "a removed note leaves the remote, whichever of the person's clones removes it",
  (team) => {
    const { first } = team;
    work(first, "ordinary");
    const note = (text: string) => JSON.parse(first.ok("note", "--json", text)).id;
    const [one, two] = [note("Regrettable one"), note("Regrettable two"), note("A good one")];
    push(first);
    const second = team.clone();
    pull(second);

    first.ok("note", "--remove", one);
    assert.deepEqual(push(first).withdrawn, [one]);
    second.ok("note", "--remove", two);
    assert.deepEqual(push(second).withdrawn, [two]);
    assertExcludes(team.reachable(), "Regrettable");
    for (const box of [first, second]) {
      push(box);
      pull(box);
      assert.deepEqual(noteTexts(box), ["A good one"]);
    }
    assertExcludes(team.reachable(), "Regrettable");
  },
);

teamScenario(
  "what was pruned is not pulled again, stays on the remote, and can still be forgotten",
  (team) => {
    const { first } = team;
    const id = work(first, "ancient");
    first.age(100 * DAY_MS);
    push(first);
    const second = team.clone();
    pull(second);
    for (const box of [first, second]) {
      box.ok("prune", "--older-than", "30d");
      box.remove(".git/capture/sync/backlog.json");
      push(box);
      assert.deepEqual([pull(box).pulled, box.log()], [[], []]);
    }
    assertIncludes(team.reachable(), "ancient feature");

    first.ok("forget", id.slice(0, 8));
    push(first);
    assertExcludes(team.reachable(), "ancient");
  },
);

teamScenario("to forget a teammate's episode hides it here, and nowhere else", (team) => {
  const teammate = team.clone({ email: TEAMMATE });
  const id = work(teammate, "compass");
  push(teammate);
  const { first } = team;
  pull(first, "--author", TEAMMATE);
  assertIncludes(first.ok("forget", id), "stays on the remote");
  push(first);
  teammate.ok("note", "A change to the episode");
  push(teammate);
  assert.deepEqual([pull(first).pulled, first.log()], [[], []]);
  assertIncludes(team.reachable(), "compass feature");
  assert.deepEqual(pull(teammate, "--author", "test@example.invalid").deleted, []);
});

teamScenario(
  "after a change of address, forgetting reaches what went under the old one",
  (team) => {
    const [first, second] = [team.first, team.clone()];
    const teammate = team.clone({ email: TEAMMATE });
    const ids = [work(first, "harbour"), work(second, "lighthouse")];
    for (const box of [first, second]) push(box);
    pull(first);
    assert.equal(pull(teammate, "--author", OWN_ADDRESS).pulled.length, 2);

    first.git("config", "user.email", "new@example.invalid");
    for (const id of ids) first.ok("forget", id);
    assert.deepEqual(push(first).withdrawn.sort(), ids.toSorted());
    assertExcludes(team.reachable(), "harbour", "lighthouse");
    for (const box of [second, teammate]) {
      pull(box);
      assert.deepEqual(box.log(), []);
    }
  },
);

teamScenario("an episode is forgotten elsewhere even if its ref was deleted first", (team) => {
  const [first, second] = [team.first, team.clone()];
  const id = work(first, "harbour");
  push(first);
  pull(second);
  team.onRemote("update-ref", "-d", team.refs()[0]);
  first.ok("forget", id);
  push(first);
  assert.deepEqual(pull(second).deleted, [id]);
});

teamScenario(
  "a clone that has only pulled says that what it forgets is still on the remote",
  (team) => {
    const [first, second] = [team.first, team.clone()];
    const id = work(first, "harbour");
    push(first);
    pull(second);
    assertIncludes(second.ok("forget", id), "It stays on the remote");
    assertIncludes(second.capture(["push"]).stdout, `Would withdraw ${id.slice(0, 8)}`);
  },
);
