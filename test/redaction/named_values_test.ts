import { test } from "node:test";
import fc from "fast-check";
import { redact } from "../../hooks/redaction/redact.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { scenarioOnBoth } from "../support/sandbox.ts";
import { INNOCENT_TEXT } from "./innocent_text.ts";
import { samplesOf, textOf } from "./made_up.ts";
import { SECRET_FORMS } from "./secret_forms.ts";

const TEXTS = [...samplesOf(SECRET_FORMS, 1).map(textOf), ...INNOCENT_TEXT];

test("a value ends where its syntax says, and nothing else goes", () => {
  const forms = [
    "DB_PASSWORD=«{w}, {w} & {w}»\nPORT=80",
    "DB_PASSWORD=«my {w} {w}»",
    "DB_PASSWORD=«{w}» # for staging",
    "API_TOKEN=«{a12}» npm publish",
    "API_TOKEN=«{a12}» DEBUG=1 ./release.sh",
    "API_TOKEN=«{a12}» is what I set",
    "I set DB_PASSWORD=«{w} {w}», and it fails",
    "Server=db;Pwd=«{w} {w}»;Database=shop",
    "https://example.com/?token=«{a20}»&page=2",
    'docker run -e "DB_PASSWORD=«{w} {w}»" shop',
    '{"password": "«{w}\\"{w}»", "user": "app"}',
    '{"file": "db:\\n  password: «{w}»\\n  port: 80", "size": 1}',
    "password: |\n  «{w}\n\n  {w}»\nport: 80",
    "- name: DB_PASSWORD\n  value: «{w}»\n- name: DB_USER\n  value: app",
    "<password>«{w} {w}»</password><user>app</user>",
    'password = "«{w}»\nThat quote is "open".',
    "İİİ PASSWORD=«{w}»",
  ];
  for (const sample of samplesOf(forms, 1)) {
    assert.equal(redact(textOf(sample)), `${sample.before}[redacted]${sample.after}`);
  }
});

test("text that names a secret and holds none is unchanged", () => {
  for (const text of INNOCENT_TEXT) assert.equal(redact(text), text);
});

test("CRLF and tabs give the same result as LF and spaces", () => {
  for (const [usual, other] of [["\n", "\r\n"], [" ", "\t"]] as const) {
    for (const text of TEXTS.map((each) => `${each}\n`)) {
      assert.equal(redact(text.replaceAll(usual, other)), redact(text).replaceAll(usual, other));
    }
  }
});

test("redacting again changes nothing, however texts are cut and joined", () => {
  const piece = fc.tuple(fc.constantFrom(...TEXTS), fc.nat(12), fc.constantFrom(...'\n ;"'))
    .map(([text, cut, separator]) => text.slice(cut) + separator);
  const isSettled = (pieces: string[]) => {
    const clean = redact(pieces.join(""));
    assert.equal(redact(clean), clean);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), isSettled), { numRuns: 2000, seed: 1 });
});

// Work that grew with the square of 1 MB would take many minutes, so no clock is needed to see it.
test("a megabyte of names, or of one value, is redacted in linear time", () => {
  const repeats = ["key", "\\", "a.", "'\\n", "<password>", "password=“abc\n", "password: |\n "];
  for (const repeat of repeats) {
    const text = `password=abc${repeat.repeat(1_000_000 / repeat.length)}\n(end)`;
    assert.ok(redact(text).endsWith("(end)"), repeat);
  }
});

scenarioOnBoth("the values of everyday configuration reach no file of the store", (box) => {
  const samples = samplesOf([
    "API_KEY_PROD=«{a32}»",
    "API key: «{a32}»",
    'os.environ["API_KEY"] = "«{a32}»"',
    "POSTGRES_PASSWORD: «swordfish»",
    "smtp://me@example.com:«{a12}»@host",
    "<password>«{w}»</password>",
    "- name: DB_PASSWORD\n  value: «{w}»",
    "Server=db;Pwd=«{w}»;",
    "AZURE_OPENAI_KEY=«{h32}»",
    "DB_PASSWORD          = «{w}»",
    "SECRET_KEY=«{l6},{l8}»",
    "SMTP_PASSWORD=«qwfp zxcv jkly vbnm»",
  ], 1);
  const innocent = [
    "Bearer Authentication",
    "token: oauth2.Token",
    "load(password=None)",
    "</my-button>",
  ];
  const text = [...samples.map(textOf), ...innocent].join("\n");
  const session = box.install().session();
  session.start();
  session.turn(text, { run: "npm test", exit: 1, output: text }, { answer: text }).quit();
  assertIncludes(box.show().prompts[0]?.text ?? "", ...innocent);
  box.ok("note", text);
  const briefing = box.session().start();
  assertIncludes(briefing, "[redacted]");
  assertExcludes(
    briefing + Object.values(box.snapshot(box.store)).join(),
    ...samples.flatMap(({ secret }) => secret.split(/[ ,]/)),
  );
});
