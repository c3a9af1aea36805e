import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";

const settingsIn = (box: Sandbox) => JSON.parse(box.ok("config", "--json"));
const stored = (box: Sandbox) => Object.values(box.snapshot(box.store)).join();

scenarioOnBoth("config shows, changes and keeps the settings of a clone", (box) => {
  assert.deepEqual(settingsIn(box), {
    recording: "on",
    prompts: "on",
    briefing: 4000,
    recall: "on",
    "other-hooks": "on",
    everywhere: "off",
  });
  box.ok("config", "prompts", "off");
  box.ok("config", "briefing", "2000");
  box.git("worktree", "add", "../linked");
  assert.equal(box.ok("config", "briefing", "-C", "../linked"), "2000\n");
  assert.deepEqual(settingsIn(box), {
    recording: "on",
    prompts: "off",
    briefing: 2000,
    recall: "on",
    "other-hooks": "on",
    everywhere: "off",
  });
});

scenario("a bad key or value gets the good ones, and changes nothing", (box) => {
  const refusals: [string[], string][] = [
    [["colour", "on"], "recording (on or off), prompts (on or off), briefing (off, or a number"],
    [["prompts", "maybe"], "on or off"],
    [["briefing", "20"], "from 500 to 9000"],
    [["briefing", "4k"], "from 500 to 9000"],
  ];
  for (const [args, advice] of refusals) {
    const { status, stderr } = box.capture(["config", ...args]);
    assert.equal(status, 2);
    assertIncludes(stderr, advice);
  }
  assert.equal(box.has(`${box.store}/config.json`), false);
});

scenario("prompts off reaches the hooks of a --user install", (box) => {
  box.ok("install", "--user", "--provider", "codex");
  box.ok("config", "prompts", "off");
  box.session({ provider: "codex", scope: "user" })
    .play("Confidential question", { write: "a.txt" }, { answer: "Confidential answer" });
  assertIncludes(box.ok("brief"), "a.txt");
  assertExcludes(stored(box), "Confidential");
});

scenario("what is said while recording is off is not stored, then or later", (box) => {
  const session = box.install().session();
  box.ok("config", "recording", "off");
  session.start();
  session.turn("Confidential question", { answer: "Confidential answer" });
  assert.deepEqual([box.log(), box.doctor()[0]?.code], [[], "hooks_disabled"]);
  box.ok("config", "recording", "on");
  session.turn("Public question", { answer: "Public answer" }).end();
  assertIncludes(stored(box), "Public answer");
  assertExcludes(stored(box), "Confidential");
});

scenario("briefing sets the size, and off keeps recording", (box) => {
  const answer = Array.from({ length: 60 }, (_, index) => `Part ${index} of the work is built.`);
  box.install().onBranch().session().play("Add teams", { answer: answer.join("\n\n") });
  box.ok("config", "briefing", "600");
  const briefing = box.session().start();
  assertIncludes(briefing, "Topic: Add teams");
  assert.ok(briefing.length <= 600, briefing);
  box.ok("config", "briefing", "off");
  assert.equal(box.session().play("Add roles"), "");
  assertIncludes(box.capture(["brief"]).stderr, "`config briefing on`");
  box.ok("config", "briefing", "on");
  assertIncludes(box.ok("brief"), "Topic: Add roles");
});

scenario("a file that an editor saved is read, and a damaged one is named", (box) => {
  const path = `${box.install().store}/config.json`;
  box.write(path, '\ufeff{\r\n\t"prompts": "off",\r\n\t"later": 1\r\n}\r\n');
  box.ok("config", "briefing", "900");
  assert.deepEqual(JSON.parse(box.read(path)), { prompts: "off", later: 1, briefing: 900 });

  box.write(path, '{"prompts": "off"');
  box.session().play("Confidential question");
  assertExcludes(stored(box), "Confidential");
  for (const command of ["config", "doctor"]) {
    const { status, stdout, stderr } = box.capture([command]);
    assert.equal(status, 1);
    assertIncludes(stdout + stderr, "config.json is not a JSON object");
  }
});

scenario("settings that were typed into the file mean what they say", (box) => {
  box.write(
    `${box.store}/config.json`,
    '{"recording": false, "prompts": "OFF", "briefing": "2000"}',
  );
  const { recording, prompts, briefing } = JSON.parse(box.ok("config", "--json"));
  assert.deepEqual([recording, prompts, briefing], ["off", "off", 2000]);
});

scenario("what was said under a typed `false` stays out once recording is on again", (box) => {
  const session = box.install().session();
  box.write(`${box.store}/config.json`, '{"recording": false}');
  session.turn("Plan the zeppelin", { answer: "The zeppelin is planned." });
  box.ok("config", "recording", "on");
  session.turn("Add teams", { answer: "Teams are in." }).end();
  const stored = Object.values(box.snapshot(box.store)).join();
  assert.deepEqual([stored.includes("Teams are in."), stored.includes("zeppelin")], [true, false]);
});
