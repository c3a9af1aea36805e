// What a briefing keeps of a thread's earlier episodes.

import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { type Sandbox, scenario } from "../../support/sandbox.ts";

const DAY = 86_400_000;
const RULE = "Never use floats for money.";
const TASKS = { "Write the migration": "pending", "Document the coupon codes": "pending" } as const;

function begin(box: Sandbox): string {
  const session = box.install().onBranch().session();
  session.start();
  session.turn("Add discounts to the cart", { write: "cart.ts" }, { answer: "The cart has them." })
    .turn(RULE, { plan: TASKS }, { write: "money.ts" }, { answer: "Amounts are whole cents now." })
    .end();
  return box.show().id;
}

function work(box: Sandbox, ...parts: string[]): void {
  for (const part of parts) {
    box.session().play(`Style the ${part}`, { write: `${part}.css` }, { answer: `It is styled.` });
  }
}

scenario("session 6 has the goal, rule, note and tasks of session 1", (box) => {
  begin(box);
  box.ok("note", "Staging is down until Friday");
  work(box, "header", "footer", "sidebar");
  box.session().play("What does apply() do?", { answer: "It applies a discount." });
  const briefing = box.session().start();
  assertIncludes(
    briefing,
    "Add discounts to the cart",
    RULE,
    "Staging is down",
    ...Object.keys(TASKS),
  );
  assertIncludes(
    briefing,
    "Topic: Style the sidebar",
    "which changed nothing",
    "What does apply() do?",
  );
  assert.match(briefing, /^- \d{4}-\d\d-\d\d \(episode \w{8}; 1 file\): Style the header$/m);
});

scenario("a rule and a task outlast a dozen sessions, until their episode is forgotten", (box) => {
  const id = begin(box);
  work(box, ...Array.from({ length: 12 }, (_, index) => `page${index}`));
  assertIncludes(box.ok("brief"), "Add discounts to the cart", RULE, "Write the migration");
  box.ok("forget", id);
  const words = ["discounts", "floats", "migration"];
  assertExcludes(box.session().start(), ...words);
  assertExcludes(Object.values(box.snapshot(box.store)).join(), ...words);
});

for (const prompt of ["weiter", "继续", "jatka", "next one please"]) {
  scenario(`"${prompt}" keeps what the work is for`, (box) => {
    begin(box);
    box.session().play(prompt, { write: "more.ts" }, { answer: "Done." });
    assertIncludes(box.ok("brief"), "Add discounts to the cart", RULE, "more.ts");
  });
}

scenario("a task is open until a later session finishes it, and does not come back", (box) => {
  begin(box);
  box.age(2 * DAY);
  work(box, "header");
  assertIncludes(box.ok("brief"), "(2 days ago) [pending] Write the migration");
  box.session().play("Go on", { write: "001.sql" }, { plan: { "Write migration": "completed" } });
  work(box, "a", "b", "c", "d", "e", "f");
  const briefing = box.ok("brief");
  assertIncludes(briefing, "[pending] Document the coupon codes");
  assertExcludes(briefing, "[pending] Write the migration");
});

scenario("a task is no longer open once a later session was told to do it, and did", (box) => {
  begin(box);
  box.session().turn("Style the header of the shop in dark blue", { write: "a.css" }, {
    answer: "Done.",
  })
    .turn("Write the migration", { write: "001.sql" }, { answer: "Done." }).quit();
  assertIncludes(box.ok("brief"), "[pending] Document the coupon codes");
  assertExcludes(box.ok("brief"), "[pending] Write the migration");
});

scenario("a task that a later list repeats is shown once, and an old one not at all", (box) => {
  begin(box);
  box.session().play("Go on", { write: "a.ts" }, {
    plan: { "Write the migration": "in_progress" },
  });
  assert.equal(box.ok("brief").split("Write the migration").length, 2);
  box.age(15 * DAY);
  work(box, "header");
  const briefing = box.ok("brief");
  assertIncludes(briefing, RULE);
  assertExcludes(briefing, ...Object.keys(TASKS));
});

scenario("a headless Copilot run that fails does not displace real work", (box) => {
  box.install("claude-code", "copilot");
  begin(box);
  const run = box.session({ provider: "copilot" });
  run.start();
  run.turn("Summarise the open pull requests").hook("end", { reason: "error" });
  assertIncludes(box.ok("brief"), "Topic: Add discounts to the cart");
  assertExcludes(box.ok("brief"), "pull requests");
});

scenario("brief --from gives the thread as it stood after that episode", (box) => {
  const id = begin(box);
  work(box, "header");
  const briefing = box.ok("brief", "--from", id.slice(0, 8));
  assertIncludes(briefing, "Topic: Add discounts to the cart", RULE);
  assertExcludes(briefing, "header");
  assert.equal(box.capture(["brief", "--from", "ffff"]).status, 1);
});
