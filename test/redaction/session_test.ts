// A secret that is known from one text of a session stays out of all the others.

import { test } from "node:test";
import { SessionSecrets } from "../../hooks/redaction/session/session_secrets.ts";
import { traceOf } from "../../hooks/redaction/session/traces.ts";
import { MAX_TRACES } from "../../hooks/redaction/words.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { push, teamScenario } from "../support/clones.ts";
import { PastSession, runImport, storeText } from "../support/past_sessions.ts";
import { type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";

const SECRET = "Kestrel808x";
const NAMED = `connect with DB_PASSWORD=${SECRET}`;
const QUESTION = "The database refuses me. What is the password for the app user?";

function assertNotStored(box: Sandbox, ...secrets: string[]): void {
  assertIncludes(storeText(box), "[redacted]");
  assertExcludes(storeText(box), ...secrets, ...secrets.map((secret) => secret.toLowerCase()));
}

scenarioOnBoth("a named secret stays out wherever it later stands bare", (box) => {
  const session = box.install().session();
  session.start();
  session.turn(NAMED, { run: `./connect ${SECRET}`, exit: 0 }, { answer: "Connected." });
  session.hook("turn");
  session.prompt(`is ${SECRET} still right?`);
  box.commit(`Stop using ${SECRET}`);
  const env = { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: session.id };
  box.capture(["note", `the database takes ${SECRET}`], { env });
  assertNotStored(box, SECRET);
  session.did(
    { ask: `is ${SECRET} still right?` },
    { plan: { [`Replace ${SECRET}`]: "pending" } },
    { run: `tool -x${SECRET}`, exit: 1, output: `error: "${SECRET}" was refused` },
    { summary: `We tried ${SECRET}.` },
    { answer: `No, \`${SECRET}\` is refused.` },
  );
  assertIncludes(session.quit(), "the database takes [redacted]", "is refused");
  assertNotStored(box, SECRET);
});

scenario("it stays out across resumes, also past one in which nothing was said", (box) => {
  const first = box.install().session();
  first.play(NAMED, { answer: "Connected." });
  for (const prompt of [undefined, `try ${SECRET} again`]) {
    const resumed = box.session({ id: first.id });
    resumed.start("resume");
    if (prompt) resumed.turn(prompt, { answer: `${SECRET} works.` });
    assertNotStored(box, SECRET);
    resumed.quit();
  }
  assert.equal(box.show().prompts[0]?.text, "try [redacted] again");
  assertNotStored(box, SECRET);
});

scenario("it leaves the prompt and the note that came before the command that named it", (box) => {
  const session = box.install().session();
  session.start();
  session.turn(`get in with ${SECRET}`);
  box.ok("note", "otter7 or otter7, otter7, otter7, otter7");
  box.ok("search", "get in");
  session.did({ run: `PGPASSWORD=${SECRET} DB_PASS=otter7 psql`, exit: 0 }, { answer: "I am in." });
  session.hook("turn");
  assertNotStored(box, SECRET, "otter7");
  assertIncludes(session.quit(), "get in with [redacted]", "*** or ***");
  assert.deepEqual(box.show().turns.map(({ asked }) => asked), ["get in with [redacted]"]);
});

scenario("a secret that a command printed is known, and prompts off stores none either", (box) => {
  const session = box.install().session();
  session.play(
    "look at the settings",
    { run: "cat .env", exit: 0, output: `PORT=80\nDB_PASSWORD=${SECRET}` },
    { answer: `It connects with ${SECRET}.` },
  );
  box.ok("config", "prompts", "off");
  box.session().play(NAMED, { run: `npm test -- ${SECRET}`, exit: 1, output: `bad ${SECRET}` });
  assertNotStored(box, SECRET);
});

scenario("import keeps it out, before and after its name, and so does a resume", (box) => {
  const past = new PastSession(box).did(
    { ask: `get in with ${SECRET}` },
    { answer: "Where?" },
    { ask: NAMED },
    { run: `./connect ${SECRET}`, exit: 0 },
    { answer: QUESTION },
    { ask: "marzipan" },
    { answer: "marzipan works." },
  );
  assert.equal(runImport(box.install()).imported.length, 1);
  box.session({ id: past.id }).prompt(`is it ${SECRET} or marzipan?`);
  assertNotStored(box, SECRET, "marzipan");
});

teamScenario("traces are neither pushed nor shown", (team) => {
  const { first: box } = team;
  const { id } = box.session();
  for (const prompt of [NAMED, "go on"]) {
    box.session({ id }).play(prompt, { write: "db.ts" }, { answer: `It takes ${SECRET}.` });
  }
  push(box);
  const trace = traceOf(SECRET, id);
  assertIncludes(storeText(box), trace);
  assertIncludes(team.reachable(), "It takes [redacted].");
  assertExcludes(team.reachable() + box.ok("show", "last", "--json"), SECRET, trace, "traces");
});

scenario("the fingerprint of a line does not depend on the password in it", (box) => {
  box.install();
  const [one, other] = [SECRET, "marzipan"].map((secret) => {
    box.session().play("set it up", { write: ".env", text: `PORT=80\nDB_PASSWORD=${secret}\n` });
    return /"fingerprints":"(.{8})"/.exec(box.read(box.journal(box.show().id)))?.[1];
  });
  assert.ok(one);
  assert.equal(one, other);
});

scenario("another session's words are left alone", (box) => {
  box.install().session().play("DB_PASSWORD=marzipan", { answer: "Connected." });
  box.session().play("add a recipe for marzipan", { answer: "Added." });
  assert.equal(box.show().prompts[0]?.text, "add a recipe for marzipan");
});

scenarioOnBoth("a prompt that is only the password that was asked for is never stored", (box) => {
  const session = box.install().session();
  session.start();
  session.turn("run the migration", { answer: QUESTION }).hook("turn");
  session.prompt("marzipan");
  assertNotStored(box, "marzipan");
  session.did({ ask: "marzipan" }, { run: "./migrate marzipan", exit: 0 }, { answer: "Done." });
  session.turn("was marzipan right?", { answer: "Yes, marzipan was." }).quit();
  assertNotStored(box, "marzipan");
  assert.equal(box.show().turns.length, 3);
});

scenario("that holds after a resume, and by the end if no hook saw the question", (box) => {
  const first = box.install().session();
  first.play("run the migration", { answer: QUESTION });
  const resumed = box.session({ id: first.id });
  resumed.start("resume");
  resumed.turn(SECRET, { answer: "That is refused. Please give me the admin's password." });
  assertNotStored(box, SECRET);
  resumed.turn("marzipan", { answer: "Done." }).quit();
  assertNotStored(box, SECRET, "marzipan");
  assert.equal(box.show().turns.length, 2);
});

function afterQuestion(question: string, reply: string): string {
  const secrets = new SessionSecrets("session");
  secrets.hearReply(reply, () => question);
  return secrets.redact(reply);
}

test("a reply is a secret if the model asked for one", () => {
  for (
    const [question, reply, stored = "[redacted]"] of [
      [QUESTION, "hunter2"],
      [QUESTION, "`p@ss/w0rd(x`\n"],
      [QUESTION, "postgres"],
      [QUESTION, "abc"],
      [QUESTION, `sure, it's ${SECRET} thanks`, "sure, it's [redacted] thanks"],
      ["I need your **sudo password** to go on.", "correct-otter-lamp"],
      ["sudo is asking for a password.", "swordfish"],
      ["Password?", "Swordfish."],
      ["I cannot connect without the password. Could you tell me what it is?", "swordfish"],
      [
        `${QUESTION} ${"I will then check each table. ".repeat(40)}`,
        "correct horse battery staple",
      ],
      ["What is the PIN?", "7392"],
      ["Which password should I use?", "swordfish"],
      ["That password was rejected.", SECRET],
      ["Please enter the key's passphrase:", "purple monkey dishwasher"],
      ["npm wants a one-time code. Can you send the OTP?", "118204"],
      ["Could you paste your API key?", "q8Zr2LmX0vB7nT4kW9sD"],
      ["Wie lautet das Passwort?", "Apfelstrudel"],
      ["请提供数据库密码。", "zhuque8841"],
    ] as [string, string, string?][]
  ) assert.equal(afterQuestion(question, reply), stored, `${question} ${reply}`);
});

test("other replies stay", () => {
  for (
    const [question, reply] of [
      ...[
        "skip",
        "No.",
        "continue",
        "/clear",
        "2",
        "why?",
        "it is in .env",
        "~/.pgpass",
        "$DB_PASS",
      ]
        .map((reply) => [QUESTION, reply]),
      [QUESTION, "write tests first"],
      ["Shall I hash the password with bcrypt or argon2?", "argon2"],
      ["Which library do you want for the password?", "passlib"],
      ["What is the password field called?", "credential"],
      ["I fixed the password check. What next?", "commit"],
      ["I need to move the password check. May I?", "gladly"],
      ["Which key should open the menu?", "ctrl+k"],
      ["I reset the password. Let me know if that helps.", "lovely"],
      ["Which branch?", "release2024"],
    ] as [string, string][]
  ) assert.equal(afterQuestion(question, reply), reply, question);
});

test("traces find a secret in any surroundings, and not inside another word", () => {
  const secrets = ["p@ss:w/rd!9", "Osprey 41 nest", "медведь2044", "marzipan", "aB3".repeat(40)];
  for (const secret of secrets) {
    const first = new SessionSecrets("session");
    first.redact(`PASSWORD="${secret}"`);
    const { hide } = new SessionSecrets("session", first.takeNew());
    for (const form of ["§", "(§).", "me:§@host", "-p§", "a\\n§", "用§登录", "x=§&y"]) {
      assert.equal(hide(form.replace("§", secret)), form.replace("§", "[redacted]"));
    }
    assertExcludes(hide(`${secret}1s xx${secret}`), "[redacted]");
  }
});

test("a password that is also an everyday word of programmers is not followed", () => {
  const { redact } = new SessionSecrets("session");
  assert.equal(redact("POSTGRES_PASSWORD=postgres"), "POSTGRES_PASSWORD=[redacted]");
  assert.equal(redact("restart postgres"), "restart postgres");
});

test("a trace fits many wrong guesses, and differs from session to session", () => {
  const fitting = (secret: string, count: number, guess: (index: string) => string) => {
    const trace = traceOf(secret, "session");
    return Array.from({ length: count }, (_, index) => guess(`${count + index}`.slice(1)))
      .filter((each) => traceOf(each, "session") === trace).length;
  };
  assert.ok(fitting("7392", 10_000, (digits) => digits) > 20);
  assert.ok(fitting("otter123456", 1_000_000, (digits) => `otter${digits}`) > 5);
  assert.notEqual(traceOf(SECRET, "one"), traceOf(SECRET, "other"));
});

test("a session keeps a bounded number of traces, and the search stays linear", () => {
  const secrets = new SessionSecrets("session");
  for (let count = 0; count < 1000; count++) {
    secrets.redact(`PASSWORD="k${count} ${"x".repeat(count % 90)}y"`);
  }
  assert.equal(secrets.takeNew().length, MAX_TRACES);
  assert.ok(secrets.hide(`${"a. 1".repeat(64 << 10)}(the end)`).endsWith("end)"));
});

scenario("a long line is not cut before it is redacted", (box) => {
  // Lines are read in chunks of 64 KB. One of these secrets lies across each chunk's end.
  const ask = `password=Zq${SECRET}Wv `.repeat(12_000);
  new PastSession(box).did({ ask }, {
    run: `ghp_${"a".repeat(15_970)} https://me:${SECRET}${SECRET}@host`,
    exit: 0,
  });
  runImport(box);
  assert.equal(box.show().prompts[0]?.text, "password=[redacted] ".repeat(12_000).trim());
  assertNotStored(box, "Kestrel");
});
