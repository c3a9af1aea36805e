// Holds the rules to the sets in samples/, and the shipped hooks to the rules.

import { test } from "node:test";
import { redact } from "../../hooks/redaction/redact.ts";
import { SessionSecrets } from "../../hooks/redaction/session/session_secrets.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { storeText } from "../support/past_sessions.ts";
import { COLD, scenario, scenarioOnBoth } from "../support/sandbox.ts";
import { caseOf, casesIn, leaks } from "./samples.ts";

const SETS = ["everyday", "further", "third", "fourth"];
const SEEDS = [1, 2, 3, 4, 5];
const ALL = SETS.flatMap((set) => [...casesIn(`${set}_secrets`), ...casesIn(`${set}_harmless`)])
  .map(({ text }) => text);

for (const set of SETS) {
  test(`of the ${set} set, 97% of secrets are caught and at most 2 lines altered`, (context) => {
    const secrets = SEEDS.flatMap((seed) => casesIn(`${set}_secrets`, seed));
    const harmless = casesIn(`${set}_harmless`).map(({ text }) => text);
    const missed = secrets.filter((each) => leaks(each, redact(each.text))).map(({ text }) => text);
    const altered = harmless.filter((text) => redact(text) !== text);
    context.diagnostic(
      `${missed.length} of ${secrets.length} missed, ${altered.length} of ${harmless.length} altered`,
    );
    assert.ok(missed.length <= secrets.length * 0.03, missed.join("\n"));
    assert.ok(altered.length <= 2, altered.join("\n"));
  });
}

test("each sample settles at once, and gives the same with CRLF", () => {
  for (const text of ALL.map((each) => `${each}\n`)) {
    const clean = redact(text);
    assert.equal(redact(clean), clean);
    assert.equal(redact(text.replaceAll("\n", "\r\n")), clean.replaceAll("\n", "\r\n"));
  }
});

const KINDS = [
  "Passwort: ⟦Wald7Kauz!⟧",
  "mot de passe : ⟦lavande774⟧",
  "пароль от сервера ⟦berezka418⟧",
  "数据库密码是⟦zhuque8841⟧",
  "the 2FA code is ⟦118204⟧",
  "npm publish --otp=⟦493817⟧",
  "recovery codes: ⟦4f7a1-c92be⟧ ⟦8d03e-77a1f⟧",
  "seed: ⟦orbit canyon velvet ladder mimic oyster timber gossip ranch pupil fabric walnut⟧",
  "log in with anna / ⟦trombone91⟧",
  "creds are deploy:⟦w1nterGarden⟧",
  "echo ⟦maplesyrup⟧ | sudo -S reboot",
  "htpasswd -b .htpasswd editor ⟦inkwell⟧",
  "db.internal:5432:orders:reporter:⟦saffronrice⟧",
  "| user | password |⏎|---|---|⏎| ben | ⟦quartzite⟧ |",
  "my password is ⟦butterscotch⟧",
  "the password is ⟦sunshine⟧",
  "the password is ⟦baseball⟧",
  "curl -b 'remember=⟦‹a32›⟧' https://example.com",
  "JSESSIONID=⟦‹H30›⟧",
  "https://example.com/tiles?zz=⟦‹a28›⟧",
  "kind: Secret⏎data:⏎  db: ⟦‹a22›==⟧",
].map((line, seed) => caseOf(line, seed));

scenarioOnBoth("no kind of secret reaches the store, from a prompt or from a transcript", (box) => {
  const text = [...KINDS.map((each) => each.text), "self.api_key = api_key_value"].join("\n\n");
  box.install().session().prompt(text);
  box.session().play("go on", { run: "npm test", exit: 1, output: text }, { answer: text });
  assertIncludes(box.show().turns[0]?.answer ?? "", "self.api_key = api_key_value");
  assertExcludes(storeText(box), ...KINDS.flatMap(({ secrets }) => secrets));
}, COLD);

// The prompt hook's bundle holds the rules in a form of its own.
scenarioOnBoth("the prompt hook redacts every sample as the source does", (box) => {
  const [session, text] = [box.install().session({ id: "one" }), ALL.join("\n\n")];
  session.prompt(text);
  assert.equal(box.show().prompts[0]?.text, new SessionSecrets("one").redact(text));
});

scenario("text that the last release's rules let through is redacted when read", (box) => {
  box.install().session().play("the word is WORD", { answer: "So the word is WORD" });
  const journal = box.journal(box.show().id);
  const old = box.read(journal).replaceAll("the word is WORD", "Passwort: Wald7Kauz!");
  box.write(journal, old.replace(/"redaction":\d+/g, '"redaction":2'));
  const shown = box.ok("show", "last", "--json") + box.ok("brief");
  assertIncludes(shown, "Passwort: [redacted]");
  assertExcludes(shown, "Wald7Kauz");
});

// Work that grew with the square of 256 KB would take minutes, so no clock is needed to see it.
test("256 KB of cues, lists and rows are redacted in linear time", () => {
  const texts = [
    ["", "密码 "],
    ["", "echo a|"],
    ["", "Ab1!"],
    ["", "?a=b&"],
    ["", "a.b:5432:"],
    ["", "recovery codes: 1234-5678 "],
    ["seed: ", "word "],
    ["| user | password |\n", "| a | b |\n"],
    ["kind: Secret\n", "data:\n"],
    ["kind: Secret\n", "data: {a: b"],
  ];
  for (const [start, repeat = ""] of texts) {
    assert.ok(
      redact(`${start}${repeat.repeat((256 << 10) / repeat.length)}\n(end)`).endsWith("(end)"),
    );
  }
});
