// One session, as two clones have seen it.

import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import {
  noteTexts,
  OWN_ADDRESS,
  pull,
  push,
  type Team,
  TEAMMATE,
  teamScenario,
  work,
} from "../support/clones.ts";
import { runImport } from "../support/past_sessions.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { builtWords, keptText, TravellingSession } from "../support/travelling_session.ts";
import { allTurns, exchanges } from "../support/turns.ts";

function sync(...clones: Sandbox[]): void {
  for (const box of clones) push(box);
  for (const box of clones) pull(box);
}

function assertAllHold(team: Team, clones: Sandbox[], words: string[]): void {
  const late = team.clone();
  pull(late);
  for (const box of [...clones, late]) assert.deepEqual(builtWords(box), words);
}

teamScenario("a session that is imported in one clone and forgotten in another goes", (team) => {
  const [first, second, third] = [team.first, team.clone(), team.clone()];
  const session = new TravellingSession(first).visit({ box: first }, "zeppelin");
  for (const box of [second, third]) runImport(box, session.path);
  first.ok("forget", "last");
  push(first);

  assert.equal(pull(second).deleted.length, 1);
  assert.equal(push(third).deleted.length, 1);
  for (const box of [second, third]) {
    runImport(box, session.path);
    push(box);
    assertExcludes(keptText(box) + team.reachable(), "zeppelin");
  }
});

teamScenario(
  "forgetting one episode takes only its turns out of another clone's import",
  (team) => {
    const [first, second] = [team.first, team.clone()];
    const session = new TravellingSession(first).visit({ box: first }, "attic");
    session.visit({ box: first }, "zeppelin");
    const { id } = first.show();
    session.visit({ box: first }, "barn");
    runImport(second, session.path);
    push(second);

    first.ok("forget", id);
    push(first);
    assertExcludes(team.reachable(), "zeppelin");
    sync(second, first);
    assertAllHold(team, [first, second], ["attic", "barn"]);
    assertIncludes(second.ok("brief"), "Built barn");
    assertExcludes(keptText(first) + keptText(second) + team.reachable(), "zeppelin");
  },
);

for (const hasPulled of [true, false]) {
  teamScenario(
    `a session is resumed in a clone that has ${hasPulled ? "" : "not "}pulled it`,
    (team) => {
      const [first, second] = [team.first, team.clone()];
      const session = new TravellingSession(first).visit({ box: first }, "attic", "barn");
      push(first);
      if (hasPulled) pull(second);
      session.visit({ box: second }, "cellar").visit({ box: first }, "dairy");
      sync(first, second);
      session.visit({ box: second, staysOpen: true }, "forge");
      runImport(first, session.path);
      session.visit({ box: second });
      sync(second, first);
      assertAllHold(team, [first, second], ["attic", "barn", "cellar", "dairy", "forge"]);
      assert.deepEqual([pull(first).pulled, pull(first).skipped, push(first).pushed], [[], [], []]);
    },
  );
}

teamScenario("a session that is half imported, in the middle of a turn, is made whole", (team) => {
  const [first, second] = [team.first, team.clone()];
  const session = new TravellingSession(first).visit({}, "attic").did({ ask: "Build barn" });
  runImport(second, session.path);
  second.ok("note", "Mind the gap");
  session.did({ answer: "Built barn" }).visit({}, "cellar");
  runImport(first, session.path);
  sync(second, first);
  assertAllHold(team, [first, second], ["attic", "barn", "cellar"]);
  for (const box of [first, second]) {
    assert.ok(exchanges(allTurns(box)).every(([, answer]) => answer?.startsWith("Built")));
    assert.deepEqual(noteTexts(box), ["Mind the gap"]);
    assertIncludes(box.ok("brief"), "Built cellar");
  }
});

teamScenario("a resume that is still open takes in what came before it", (team) => {
  const [first, second] = [team.first, team.clone()];
  const session = new TravellingSession(first).visit({ box: first }, "attic");
  push(first);
  session.visit({ box: second, staysOpen: true }, "barn");
  assert.deepEqual(pull(second).skipped, []);
  session.visit({ box: second }, "cellar");
  assert.deepEqual(builtWords(second), ["attic", "barn", "cellar"]);
});

teamScenario("a note that another clone pins on a pruned episode arrives without it", (team) => {
  const [first, second] = [team.first, team.clone()];
  work(first, "ancient");
  sync(first, second);
  second.ok("prune", "--older-than", "0s");
  first.ok("note", "--pin", "Mind the gap");
  sync(first, second);
  assert.deepEqual(noteTexts(second), ["Mind the gap"]);
  assertExcludes(second.ok("log", "--all") + second.ok("brief"), "ancient");
});

teamScenario(
  "what was forgotten in a clone that is gone leaves the remote from the next",
  (team) => {
    const { first } = team;
    work(first, "zeppelin");
    const { id } = JSON.parse(first.ok("note", "--json", "Mind the airship"));
    first.ok("note", "Mind the gap");
    push(first);
    first.ok("note", "--remove", id);
    first.ok("forget", "last");

    const next = team.cloneBeside(first);
    push(next);
    assertExcludes(team.reachable(), "zeppelin", "airship");
    pull(next);
    assert.deepEqual(noteTexts(next), ["Mind the gap"]);
    assertExcludes(keptText(next) + team.reachable(), "zeppelin", "airship");
  },
);

teamScenario("a pull leaves out what this user has opted out of", (team) => {
  const [first, second] = [team.first, team.clone()];
  const session = new TravellingSession(first)
    .visit({ box: first, env: { CAPTURE_DISABLE: "1" } }, "zeppelin")
    .visit({}, "barn");
  const textless = new TravellingSession(first)
    .visit({ box: first, env: { CAPTURE_PROMPTS: "off" } }, "airship");
  first.remove(first.store);
  runImport(second, session.path, textless.path);
  push(second);
  pull(first);
  assert.deepEqual(builtWords(first), ["barn"]);
  const stored = Object.values(first.snapshot(`${first.store}/episodes`)).join();
  assertExcludes(stored, "zeppelin", "airship");
});

teamScenario("a prompt that was rewound is not pushed", (team) => {
  const session = team.first.session();
  const start =
    "Please write to the harbour office, and tell them all about the plans that we have for";
  const prompts = [["one", null, "Hello"], ["two", "one", `${start} the zeppelin`], [
    "three",
    "one",
    `${start} the shed`,
  ]];
  for (const [name, parentUuid, content] of prompts) {
    session.prompt(`${content}`);
    session.wrote(
      { type: "user", uuid: `${name}-ask`, parentUuid, message: { content } },
      { type: "assistant", uuid: `${name}-re`, message: { content: "Done" } },
      { type: "attachment", uuid: name, parentUuid: `${name}-re` },
    ).hook("turn");
  }
  session.end();
  push(team.first);
  assertIncludes(team.reachable(), "the shed");
  assertExcludes(team.reachable(), "zeppelin");
});

teamScenario(
  "a push sends what an emptied part of the index had hidden, after doctor --fix",
  (team) => {
    const { first } = team;
    const id = work(first, "harbour");
    for (const name of Object.keys(first.snapshot(`${first.store}/index/lines`))) {
      first.write(`${first.store}/index/lines/${name}`, "");
    }
    assert.deepEqual(first.doctor().filter(({ code }) => code === "index_stale").length, 1);
    first.ok("doctor", "--fix");
    assert.deepEqual(push(first).pushed, [id]);
  },
);

teamScenario("what was fetched before a prune does not appear after it", (team) => {
  const [first, second] = [team.first, team.clone()];
  work(first, "ancient");
  push(first);
  // A push fetches the other clones' refs, and takes in only their marks.
  work(second, "old");
  push(second);
  second.ok("prune", "--older-than", "0s");
  assert.deepEqual([pull(second).pulled, second.log()], [[], []]);
});

teamScenario("a deletion reaches the user's other clones on the machine at once", (team) => {
  const [first, second] = [team.first, team.cloneBeside(team.first)];
  const id = work(first, "zeppelin");
  const note = JSON.parse(first.ok("note", "--json", "Mind the airship")).id;
  sync(first, second);
  assertIncludes(first.ok("note", "--remove", note), second.repo);
  assertIncludes(first.ok("forget", id), second.repo);
  assertExcludes(keptText(second), "zeppelin", "airship");
});

teamScenario("prose that prompts off held back travels once they are on again", (team) => {
  const [first, second] = [team.first, team.clone()];
  work(first, "harbour");
  for (const box of [first, second]) box.ok("config", "prompts", "off");
  push(first);
  first.ok("config", "prompts", "on");
  sync(first, second);
  assertExcludes(second.ok("brief"), "harbour feature");
  second.ok("config", "prompts", "on");
  pull(second);
  assertIncludes(second.ok("brief"), "harbour feature");
});

teamScenario("forget --matching finds a task of a pulled episode", (team) => {
  const [first, second] = [team.first, team.clone()];
  first.session().play("Paint the shed", { plan: { "Moor the zeppelin": "pending" } });
  sync(first, second);
  assertIncludes(second.ok("forget", "--matching", "zeppelin", "--yes"), "Deleted episode");
});

teamScenario("a teammate gets what is left of an episode that is partly forgotten", (team) => {
  const [first, second] = [team.first, team.clone()];
  const parent = new TravellingSession(first).visit({ box: first }, "zeppelin");
  runImport(second, parent.fork().visit({}, "barn").path);
  first.ok("forget", "last");
  sync(second, first);
  sync(first, second);
  const teammate = team.clone({ email: TEAMMATE });
  pull(teammate, "--author", OWN_ADDRESS);
  assert.deepEqual(builtWords(teammate), ["barn"]);
  assertExcludes(team.reachable(), "zeppelin");
});

teamScenario("a clone whose episode another has forgotten knows that the remote has it", (team) => {
  const [first, second] = [team.first, team.cloneBeside(team.first)];
  const session = new TravellingSession(first).visit({ box: first }, "zeppelin");
  push(first);
  runImport(second, session.path);
  second.ok("forget", "last");
  assert.ok(first.doctor().some(({ code }) => code === "push_waiting"));
});
