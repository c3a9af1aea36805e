// A deletion reaches every copy that capture has made, however it is interrupted.

import { cpSync, readdirSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { noteTexts } from "../support/clones.ts";
import { runImport, storeText } from "../support/past_sessions.ts";
import { type Sandbox, scenario, scenarioOnBoth, succeeded } from "../support/sandbox.ts";
import { builtWords, keptText, TravellingSession } from "../support/travelling_session.ts";

function json(box: Sandbox, ...args: string[]) {
  return JSON.parse(box.ok(...args, "--json"));
}

scenarioOnBoth("a resume that has ended keeps no copy of a forgotten episode", (box) => {
  const session = box.install().session();
  session.play(
    "Buy a zeppelin",
    { plan: { "Moor the zeppelin": "pending" } },
    { run: "npm test", exit: 1, output: "zeppelin.test.ts failed" },
    { answer: "The zeppelin is ordered." },
  );
  const first = box.show().id;
  session.start("resume");
  session.turn("Paint the shed", { summary: "We ordered a zeppelin." }, {
    plan: { "Moor the zeppelin": "pending", "Buy more paint": "pending" },
  }, { answer: "The shed has one coat." });
  assertIncludes(session.quit(), "zeppelin");
  const second = box.show().id;
  box.ok("search", "zeppelin");

  assert.deepEqual(json(box, "forget", first).repeatedIn, [second]);
  assertIncludes(box.ok("brief"), "Paint the shed", "one coat", "Buy more paint");
  assertExcludes(keptText(box) + box.ok("brief"), "zeppelin");
  assert.deepEqual(box.doctor().filter(({ severity }) => severity !== "info"), []);
});

scenario("a fork takes nothing of a forgotten parent whose transcript is gone", (box) => {
  const parent = new TravellingSession(box.install()).visit({ box }, "zeppelin", "airship");
  const fork = parent.fork().visit({}, "barn");
  box.ok("forget", "last");
  box.remove(parent.path);
  box.remove(box.store);
  runImport(box, fork.path);
  assert.deepEqual(builtWords(box), ["barn"]);
  assertExcludes(keptText(box), "zeppelin", "airship");
});

scenario("a fork does not repeat a stored parent whose transcript is gone", (box) => {
  const parent = new TravellingSession(box.install()).visit({ box }, "attic");
  const fork = parent.fork().visit({}, "barn");
  box.remove(parent.path);
  runImport(box, fork.path);
  assert.deepEqual(builtWords(box), ["attic", "barn"]);
});

scenario("forgetting a parent reaches the copy that an imported fork holds", (box) => {
  const parent = new TravellingSession(box.install()).visit({ box }, "zeppelin");
  const { id } = box.show();
  const fork = parent.fork().visit({}, "barn");
  // Earlier releases did not ask the store.
  const journal = box.read(box.journal(id));
  box.remove(box.journal(id));
  runImport(box, fork.path);
  box.write(box.journal(id), journal);
  assert.deepEqual(builtWords(box), ["barn", "zeppelin", "zeppelin"]);

  box.ok("forget", id);
  assert.deepEqual([builtWords(box), box.log()[0].title], [["barn"], "Build barn"]);
  assertExcludes(keptText(box), "zeppelin");
});

/** Kills the process just before its nth change to the disk. */
const KILLER = `const fs = require("node:fs");
let left = Number(process.env.KILL_AT);
for (const holder of [fs, fs.promises]) {
  for (const name of ["rmSync", "unlinkSync", "writeSync", "writeFileSync", "renameSync", "rm"]) {
    const real = holder[name];
    if (!real) continue;
    holder[name] = (target, ...rest) => {
      const changes = name.startsWith("write") || fs.existsSync(target);
      if (changes && --left === 0) process.kill(process.pid, "SIGKILL");
      return real(target, ...rest);
    };
  }
}`;

for (const deletion of ["forget", "prune", "note"]) {
  scenario(`${deletion} leaves no copy when it is killed at any step and run again`, (box) => {
    const session = new TravellingSession(box.install());
    session.visit({ box }, deletion === "note" ? "attic" : "zeppelin");
    const { id } = box.show();
    const note = json(box, "note", deletion === "note" ? "Mind the zeppelin" : "Mind the gap").id;
    if (deletion === "forget") session.visit({ box }, "barn");
    box.ok("search", "zeppelin");
    box.capture(["view"]);
    assertIncludes(box.read(`${box.store}/briefings/history.html`), "zeppelin");
    // This is where the fix that `doctor` gives puts a damaged index.
    cpSync(`${box.store}/index`, box.path(".git/capture-damaged.x/index"), { recursive: true });
    box.write(".git/capture-damaged.x/index/abridged/copy", "zeppelin");
    cpSync(box.path(".git"), box.path("../before"), { recursive: true });
    const killer = box.write("../killer.cjs", KILLER);
    const args = {
      forget: ["forget", id],
      prune: ["prune", "--older-than", "0s"],
      note: ["note", "--remove", note],
    }[deletion] ?? [];

    for (let step = 1;; step += 2) {
      const [node, ...rest] = box.cli(args);
      const { status } = box.run([node, "-r", killer, ...rest], { env: { KILL_AT: `${step}` } });
      // A note that is gone is unknown, as any other.
      assert.ok(box.capture(args).status === 0 || deletion === "note");
      const aside = Object.values(box.snapshot(".git/capture-damaged.x"));
      assertExcludes(storeText(box) + aside, "zeppelin");
      assert.deepEqual(noteTexts(box), deletion === "note" ? [] : ["Mind the gap"]);
      if (status === 0) return assert.ok(step > 3);
      for (const path of [".git", "../home/.local/state"]) box.remove(path);
      cpSync(box.path("../before"), box.path(".git"), { recursive: true });
    }
  }, { runtime: "node", warm: true });
}

scenario("a note that the model left from its shell leaves the disk and search", (box) => {
  const session = box.install().session();
  const text = "The zeppelin's key is under the mat";
  session.turn("Leave a note");
  const env = { CLAUDE_CODE_SESSION_ID: session.id };
  const { id } = JSON.parse(box.capture(["note", "--json", text], { env }).stdout);
  session.did(
    { run: `node .capture/capture.cjs note 'The zeppelin'\\''s key is under the mat'`, exit: 0 },
    { run: `echo "${text}" | npx capture-hooks note --pin`, exit: 0 },
    { answer: `I noted: ${text}. Anything else?` },
  ).quit();
  assertIncludes(box.ok("search", "zeppelin"), "under the mat");

  box.ok("note", "--remove", id);
  assertExcludes(keptText(box) + box.ok("search", "mat", "key") + box.ok("brief"), "zeppelin");
  assert.equal(box.show().turns[0].answer, "I noted: …. Anything else?");
});

scenario("no append is lost when notes are removed from a live journal", async (box) => {
  const session = box.install().session();
  session.start();
  // A journal this long is read through its abridgement, which holds the notes too.
  session.prompt("Padding. ".repeat(28_000));
  session.prompt("Padding! ".repeat(28_000));
  const notes = [1, 2, 3].map((each) => json(box, "note", `Mind zeppelin ${each}`).id);
  const prompts = Array.from({ length: 12 }, (_, each) => `Prompt ${each}`);
  const running = prompts.map((prompt, each) => [
    session.spawn("prompt", { prompt }),
    ...each % 4 === 1 ? [box.start(box.cli(["note", "--remove", notes[each >> 2]]))] : [],
  ]);
  for (const { done } of running.flat()) succeeded(await done);

  assert.deepEqual(box.show().prompts.slice(2).map(({ text }) => text).sort(), prompts.toSorted());
  assertExcludes(keptText(box), "zeppelin");
});

scenario("doctor --fix erases a note that an earlier release only marked as removed", (box) => {
  box.install().session().play("Paint the shed");
  const [{ id, episode }] = [json(box, "note", "Mind the zeppelin")];
  const mark = `${JSON.stringify({ v: 1, type: "note_removed", at: new Date(), id })}\n`;
  box.write(box.journal(episode), box.read(box.journal(episode)) + mark);
  box.ok("doctor", "--fix");
  assertExcludes(storeText(box), "zeppelin");
});

scenario("forget --matching lists what has all the words, and deletes it when told to", (box) => {
  box.install();
  const play = (prompt: string) => {
    box.session().play(prompt, { answer: "Done." });
    return box.show().id;
  };
  const doomed = [play("Sell the Zeppelin to ACME"), play("acme wants a zeppelin.")].reverse();
  const kept = [play("Sell zeppelins to Acme"), play("Sell the zeppelin")].reverse();
  const note = json(box, "note", "The Acme zeppelin is late").id;
  const words = ["forget", "--matching", "zeppelin", "acme"];

  const unconfirmed = box.capture(words);
  assert.equal(unconfirmed.status, 1);
  assertIncludes(unconfirmed.stdout, "2 episodes and 1 note", "Sell the Zeppelin to ACME", note);
  assertIncludes(unconfirmed.stderr, "--yes");
  assert.deepEqual(json(box, ...words, "--dry-run").matching, { episodes: doomed, notes: [note] });
  assert.equal(box.log().length, 4);

  const { deleted, removedNotes } = json(box, ...words, "--yes");
  assert.deepEqual([deleted, removedNotes], [doomed, [note]]);
  assert.deepEqual([box.log().map(({ id }) => id), noteTexts(box)], [kept, []]);
  assertIncludes(box.ok(...words), "Nothing in");
  assert.equal(box.capture(["forget", "--matching", " "]).status, 2);
});

scenario("forget --matching asks on a terminal", (box) => {
  box.install().session().play("把飞艇卖掉 (C++)");
  const command = box.cli(["forget", "--matching", "飞艇 (c++)"]).map((word) => `'${word}'`);
  for (const [input, left] of [["n\n", 1], ["y\n", 0]] as const) {
    const { stdout } = box.run(["script", "-qec", command.join(" "), "/dev/null"], { input });
    assertIncludes(stdout, "[y/N]");
    assert.equal(box.log().length, left);
  }
});

scenario("a command that leaves a note or forgets by words is stored without them", (box) => {
  const session = box.install().session();
  const commands = [
    ["capture forget --matching zeppelin --yes", "capture forget …"],
    [
      "deno run -A '/my tools/capture.cjs' -C . note zeppelin",
      "deno run -A '/my tools/capture.cjs' -C . note …",
    ],
    ["timeout 9 capture note 'a; zeppelin' && npm test", "timeout 9 capture note … && npm test"],
    [
      "npm exec capture -- note one; capture note two",
      "npm exec capture -- note … ; capture note …",
    ],
    ["TEXT=zeppelin; npx -y capture-hooks note $TEXT", "capture-hooks note …"],
    [`bash -c 'capture note "zeppelin"'`, "capture note …"],
    ["git commit -m 'Let capture note the time'"],
    ["capture forget last"],
  ];
  session.turn("Clean up", ...commands.map(([run]) => ({ run, exit: 0 }))).quit();
  assert.deepEqual(
    box.show().turns[0].commands.map(({ command }) => command),
    commands.map(([run, stored = run]) => stored),
  );
});

scenario("whichever part of the index is emptied, doctor --fix mends it", (box) => {
  new TravellingSession(box.install()).visit({ box }, "attic").visit({ box }, "barn");
  box.ok("note", "--pin", "Mind the gap");
  box.ok("note", "Mind the step");
  const answers = () => [box.ok("brief"), box.ok("notes"), box.ok("log")];
  const whole = answers();
  const index = `${box.store}/index`;
  const parts = readdirSync(index, { recursive: true, encoding: "utf8" })
    .filter((name) => name in box.snapshot(index) && box.read(`${index}/${name}`) !== "");
  assert.ok(parts.length >= 6);
  for (const part of parts) {
    box.write(`${index}/${part}`, "");
    box.ok("doctor", "--fix");
    assert.deepEqual(answers(), whole, part);
  }
});

scenario("a note from Gemini's shell goes with its episode, though a newer one is open", (box) => {
  const session = box.install("gemini", "claude-code").session({ provider: "gemini" });
  session.turn("Leave a note");
  const { id } = box.show();
  box.session().turn("Paint the shed");
  box.capture(["note", "Mind the zeppelin"], { env: { GEMINI_CLI: "1" } });
  assertIncludes(box.ok("forget", id), "and its 1 note");
});

scenario("forget says so if the user's marks cannot be written", (box) => {
  box.install().write("../home/.local/state", "a file");
  box.session().play("Buy a zeppelin");
  assertIncludes(box.ok("forget", "last"), "Your home could not be written");
});
