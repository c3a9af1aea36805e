import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { asFirstRelease } from "../../support/first_release.ts";
import { type Sandbox, scenario, succeeded } from "../../support/sandbox.ts";

const DAY = 86_400_000;

const notesIn = (box: Sandbox): Record<string, unknown>[] => JSON.parse(box.ok("notes", "--json"));
const textsIn = (box: Sandbox) => notesIn(box).map(({ text }) => text);
const leave = (box: Sandbox, ...args: string[]): string =>
  JSON.parse(box.ok("note", "--json", ...args)).id;

scenario("a note says who left it, and holds until it is removed", (box) => {
  const session = box.install().session().turn("Add teams");
  succeeded(box.capture(["note", "From inside"], { env: { CLAUDE_CODE_SESSION_ID: session.id } }));
  session.end();
  const id = leave(box, "From outside");
  box.session().play("Add roles", { write: "roles.ts" });
  assertIncludes(box.ok("brief"), "by a model) From inside", "by the person) From outside");
  const { at, ...listed } = notesIn(box)[1];
  assert.deepEqual(listed, {
    id,
    text: "From outside",
    pinned: false,
    branch: "main",
    by: "person",
    author: null,
  });
  assert.match(`${at}`, /^\d{4}-.*Z$/);

  box.ok("note", "--remove", id);
  assert.deepEqual(textsIn(box), ["From inside"]);
  assertExcludes(box.session().start() + box.ok("search", "outside", "--json"), "From outside");
  const again = box.capture(["note", "--remove", id]);
  assert.equal(again.status, 1);
  assertIncludes(again.stderr, "`capture notes` lists the ids");
});

scenario("a pinned note holds on every branch, and outlives prune and a lost index", (box) => {
  box.install().git("branch", "older");
  box.session().play("Add teams");
  const id = leave(box, "--pin", "Use pnpm");
  box.git("checkout", "older");
  assertIncludes(box.session().play("Other work"), "pinned for every branch", "Use pnpm");
  box.age(100 * DAY);
  box.ok("prune", "--older-than", "90d");
  box.remove(`${box.store}/index`);
  assert.deepEqual(notesIn(box).map((note) => [note.id, note.pinned]), [[id, true]]);
  assertIncludes(box.session().start(), "Use pnpm");
  box.ok("note", "--remove", id);
  assert.deepEqual(notesIn(box), []);
});

scenario("a note from a shell is not deleted with the episode that happens to hold it", (box) => {
  box.install().session().play("Regret this");
  const id = leave(box, "Ask about roles");
  assert.deepEqual(JSON.parse(box.ok("forget", "last", "--json")).keptNotes, [id]);
  const briefing = box.session().start();
  assertIncludes(briefing, "Ask about roles");
  assertExcludes(briefing, "Regret");
});

scenario("the notes of 0.1.0 are all there, and those that had expired stay out", (box) => {
  box.install().session().play("First work");
  box.ok("note", "Long expired");
  box.session().play("Second work");
  box.ok("note", "Still holding");
  asFirstRelease(box);

  box.session().play("Third work");
  for (const _index of ["kept", "deleted"]) {
    const briefing = box.session().play("More work");
    assertIncludes(briefing, "Still holding");
    assertExcludes(briefing, "Long expired");
    box.remove(`${box.store}/index`);
  }
  const stored = box.log().flatMap(({ id }) => box.show(id).notes.map(({ text }) => text));
  assert.deepEqual(stored, ["Still holding", "Long expired"]);
  box.ok("note", "--remove", `${notesIn(box)[0].id}`);
  assert.deepEqual(notesIn(box), []);
});

scenario(
  "nine short pinned notes are all told, and a note left eight times is told once",
  (box) => {
    const pinned = Array.from({ length: 9 }, (_, number) => `Pinned fact number ${number}`);
    box.install();
    for (const [number, text] of pinned.entries()) {
      box.session().play(`Step ${number}`, { answer: "A long account of the step. ".repeat(60) });
      leave(box, "--pin", text);
      if (number > 0) leave(box, "Ask about roles");
    }
    const briefing = box.session().start();
    assertIncludes(briefing, ...pinned);
    assert.equal(briefing.split("Ask about roles").length, 2);
  },
);

scenario("of notes that do not all fit, the latest are told and the rest are counted", (box) => {
  for (let number = 0; number < 6; number++) leave(box, `Note ${number}: ${"word ".repeat(90)}`);
  const briefing = box.ok("brief");
  assertIncludes(briefing, "Note 5", "Note 3", "3 more");
  assertExcludes(briefing, "Note 2");
});
