import { rmSync } from "node:fs";
import { DAY_MS, isoTime } from "../../../hooks/support/time.ts";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { pull, push, TEAMMATE, teamScenario } from "../../support/clones.ts";
import { pastTurn, runImport } from "../../support/past_sessions.ts";
import { COLD, type Sandbox, scenario, scenarioOnBoth } from "../../support/sandbox.ts";

const WORDINGS = [
  "Add the cart. Use pnpm, never npm.",
  "Fix the header, and don't run npm install here, we use pnpm",
  "Rename the footer. pnpm please, not npm",
];

interface Listed {
  id: string;
  text: string;
  repeats?: number;
}

const listed = (box: Sandbox): Listed[] => JSON.parse(box.ok("notes", "--json"));
const counts = (box: Sandbox) => listed(box).map(({ repeats }) => repeats);
const views = (box: Sandbox) =>
  Object.entries(box.snapshot(box.store)).filter(([name]) => !name.startsWith("episodes/"))
    .map(([, text]) => text).join("\n");

let branches = 0;

/** Plays each prompt on a new branch, a day apart, and ends on yet another branch. */
function say(box: Sandbox, prompts: string[], { gapMs = DAY_MS, branchesOff = true } = {}): void {
  const leave = () => box.git("checkout", "--quiet", "-b", `work-${branches++}`, "main");
  for (const prompt of prompts) {
    if (branchesOff) leave();
    box.session().play(prompt, { answer: "Done." });
    box.age(gapMs);
  }
  leave();
}

scenarioOnBoth("a rule in three wordings on three branches is in the fourth's briefing", (box) => {
  say(box.install(), WORDINGS);
  const briefing = box.session().start();
  assert.match(briefing, /3 times.*pnpm/);
  assertExcludes(briefing, "cart", "header", "footer");
  const [{ text, repeats }, ...others] = listed(box);
  assert.deepEqual([repeats, others], [3, []]);
  assert.ok(WORDINGS.some((wording) => wording.endsWith(text)));
  assertIncludes(box.ok("notes"), "(said 3 times)");
  assertIncludes(box.ok("brief"), text);
  assert.deepEqual(box.doctor().filter(({ severity }) => severity === "error"), []);
}, COLD);

scenario("one day, one feature branch or one session makes no rule, and the trunk does", (box) => {
  say(box.install(), ["Never use lodash", "don't use lodash"], { gapMs: 0 });
  say(box, ["Never use jquery", "don't use jquery"], { branchesOff: false });
  box.git("checkout", "--quiet", "main");
  const tab = box.session().turn("Never use moment").did({ answer: "Yes." });
  tab.hook("turn");
  box.age(DAY_MS);
  tab.turn("don't use moment").quit();
  assert.deepEqual(listed(box), []);
  say(box, ["Never use axios", "don't use axios"], { branchesOff: false });
  assert.deepEqual(listed(box).map(({ text }) => text), ["don't use axios"]);
});

scenario("a template that is pasted or a script that is run every day makes no rule", (box) => {
  const template = `${"Go through the release checklist. ".repeat(10)}Never use lodash.`;
  say(box.install(), [template, template]);
  for (const prompt of ["Never use axios", "don't use axios"]) {
    box.session({ env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } }).play(prompt);
    say(box, ["Look around"]);
  }
  assert.deepEqual(listed(box), []);
});

scenario("a sentence to the contrary ends a rule, also from a session that is open", (box) => {
  say(box.install(), WORDINGS);
  const tab = box.session();
  assertIncludes(tab.start(), "3 times");
  tab.prompt("We switched back to npm.");
  assertExcludes(box.session().start(), "3 times");
  assert.deepEqual(listed(box), []);
});

scenario("a removed rule stays ended when it is said again, and its mark has no text", (box) => {
  say(box.install(), WORDINGS);
  box.session().play("Look around");
  const [{ id }] = listed(box);
  assertIncludes(box.ok("note", "--remove", id.slice(0, 5)), `Ended rule ${id}`);
  assertExcludes(box.session().play("Go over the docs"), "pnpm");
  say(box, ["Always pnpm, not npm", "use pnpm instead of npm"]);
  box.remove(`${box.store}/index`);
  assertExcludes(box.session().start() + box.ok("notes"), "pnpm");
  assertExcludes(box.read(`${box.store}/episodes/notes.deletions.jsonl`), "npm");
  assert.equal(box.capture(["note", "--remove", id]).status, 1);
});

scenario("a rule is left out while the project's instructions say it", (box) => {
  say(box.install(), WORDINGS);
  const isBriefed = () => box.session().start().includes("3 times");
  assert.ok(isBriefed());
  for (const name of ["AGENTS.md", "CLAUDE.md"]) {
    box.write(name, "\ufeff# Shop\r\n\r\n- Install with **pnpm**.\r\n");
    assert.deepEqual([isBriefed(), listed(box)], [false, []]);
    box.write(name, "Be brief.\n");
    assert.ok(isBriefed());
  }
});

scenario("what is forgotten or pruned leaves the rules at once", (box) => {
  say(box.install(), WORDINGS);
  box.session().start();
  const [{ text }] = listed(box);
  assertIncludes(views(box), text);
  box.ok("forget", "--matching", "footer", "--yes");
  assertExcludes(views(box), "pnpm please");
  assertIncludes(box.session().start(), "2 times");
  box.ok("prune", "--older-than", "60h");
  assertExcludes(views(box), "never npm");
  assertExcludes(box.session().start(), "2 times");
});

scenario("a turn that is rewound leaves the rules at once", (box) => {
  say(box.install(), ["Never use lodash"]);
  const session = box.session();
  const play = (uuid: string, parentUuid: string | null, content: string) => {
    session.prompt(content);
    session.wrote(
      { type: "user", uuid: `${uuid}-ask`, parentUuid, message: { content } },
      { type: "assistant", uuid, parentUuid: `${uuid}-ask`, message: { content: "Yes." } },
    ).hook("turn");
  };
  play("one", null, "Add the cart");
  play("two", "one", "don't ever use lodash");
  assertIncludes(box.session().play("Look around"), "2 times");
  play("three", "one", "Add the footer");
  assertExcludes(views(box), "don't ever");
  assertExcludes(box.session().start(), "2 times");
});

scenario("a session with prompts off repeats nothing", (box) => {
  say(box.install(), WORDINGS.slice(0, 1));
  box.ok("config", "prompts", "off");
  say(box, WORDINGS.slice(1));
  box.ok("config", "prompts", "on");
  assertExcludes(box.session().start() + views(box), "2 times", "pnpm please");
});

scenario("the saved rules are rebuilt if they are lost, damaged or behind the journals", (box) => {
  say(box.install(), WORDINGS);
  const path = `${box.store}/briefings/rules`;
  const harms = [
    () => box.remove(path),
    () => box.write(path, box.read(path).replace("pnpm", "yarn")),
    () => [path, `${box.store}/index`].forEach((each) => box.remove(each)),
  ];
  box.session().play("Look around");
  for (const harm of harms) {
    harm();
    assert.match(box.session().play("Look around"), /3 times.*pnpm/);
  }
  const [first, second] = box.log().reverse().map(({ id }) => box.journal(id));
  box.write(second, box.read(second).replaceAll("pnpm", "bun").replaceAll("npm", "pip"));
  assertIncludes(box.session().play("Look around"), "2 times");
  rmSync(first);
  assertExcludes(box.session().start(), "2 times");
});

scenario("imported sessions count", (box) => {
  WORDINGS.forEach((wording, day) =>
    pastTurn(box, wording, { at: isoTime(Date.now() - (9 - day) * DAY_MS) })
  );
  runImport(box.install());
  assert.deepEqual(counts(box), [3]);
  assertIncludes(box.session().start(), "3 times");
});

teamScenario("a teammate's words make no rule, and your own from another clone do", (team) => {
  const [teammate, second] = [team.clone({ email: TEAMMATE }), team.clone()];
  for (const [box, library] of [[teammate, "lodash"], [second, "axios"]] as const) {
    say(box, [`Never use ${library}`, `don't use ${library}`], { branchesOff: false });
    box.git("checkout", "--quiet", "main");
    assert.equal(push(box).pushed.length, 2);
  }
  assert.equal(pull(team.first, "--author", TEAMMATE).pulled.length, 4);
  assert.deepEqual(listed(team.first).map(({ text }) => text), ["don't use axios"]);
});
