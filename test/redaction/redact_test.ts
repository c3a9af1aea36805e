import { test } from "node:test";
import { lintSource } from "@secretlint/core";
import { creator } from "@secretlint/secretlint-rule-preset-recommend";
import { redact } from "../../hooks/redaction/redact.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { scenario } from "../support/sandbox.ts";

// Made up, and put together here so that no scanner takes this file for a leak.
const random = (length: number) => "Qx7Lm2Vb9Rt4Kd8Zs1Wp6Hy3Nc5Jf0Ga".repeat(20).slice(0, length);
const pem = (body: string) =>
  `-----BEGIN RSA PRIVATE ${"KEY"}-----\n${body}\n-----END RSA PRIVATE KEY-----`;

/** Each with the text before and after it. */
const KNOWN_TO_SECRETLINT: [string, string, string?][] = [
  ["ghp_", random(36)],
  ["github_pat_", `${random(22)}_${random(59)}`],
  ["npm_", random(36)],
  ["xoxb-", `1234567890123-1234567890123-${random(24)}`],
  ["https://hooks.slack.com/services/", `T0123ABCD/B0123ABCD/${random(24)}`],
  ["sk-ant-api03-", `${random(93)}AA`],
  ["sk-proj-", `${random(74)}T3BlbkFJ${random(74)}`],
  ["sk-", `${random(20)}T3BlbkFJ${random(20)}`],
  ["SG.", `${random(22)}.${random(43)}`],
  ["shpat_", random(32)],
  ["lin_api_", random(40)],
  ["AWS_SECRET_ACCESS_KEY=", random(40)],
  ["https://deploy:", "s3cr3t-Pw", "@example.com/repo.git"],
  ["postgres://app:", "s3cr3t-Pw", "@db.example.com:5432/app"],
  ["mongodb+srv://app:", "s3cr3t-Pw", "@cluster.example.com/app"],
  ["", pem(`MIIEow${random(58)}\n${random(64)}\n${random(64)}`)],
];

const OTHERS: [string, string, string?][] = [
  ["AKIA", random(16).toUpperCase()],
  ["AIza", random(35)],
  ["glpat-", random(20)],
  ["sk_live_", random(24)],
  ["hf_", random(34)],
  ["eyJ", `${random(20)}.eyJ${random(30)}.${random(30)}`],
  ["line one\\nghp_", random(36)],
  ["Authorization: Bearer ", random(30)],
  ['curl -H "Authorization: Basic ', "dXNlcjpwYXNzd29yZA==", '"'],
  ["redis://:", "p@ss", "@cache:6379"],
  ["DB_PASSWORD=", "swordfish"],
  ["mysql --password=", "swordfish"],
  ['{"password": "', "correct horse battery", '"}'],
  ['{\\"api_key\\": \\"', random(12), '\\"}'],
  ["authorization: Basic ", "dXNlcjpwYXNzd29yZA=="],
  ["authorization: bearer ", random(30)],
  ['DB_PASSWORD="', "$up3rS3cret!", '"'],
  ['password: "', "%Tr0ub4dor", '"'],
  ['password: "', "correct.horse", '"'],
  ["DB_PASSWORD=", "correct.horse"],
  ["mysql --password=", "correct.horse"],
  ["APP_SECRET=", "battery.staple"],
  ["DB_PASSWORD=", "Xy7(kL9qq2"],
  ["PASSWORD=", "ab&cd12345"],
  ["SECRET_KEY_BASE=", random(30)],
  ["DB_PASS=", "hunter2222"],
  ["postgres://app:", "ab/cd1234", "@host/app"],
  ["postgres://app:", "$up3rS3cret", "@host/app"],
  ["postgres://app:", "123#abcdef", "@host/app"],
  ["mongodb://app:", "s3cr3t-Pw", `@${"shard.example.com:27017,".repeat(10)}/app`],
  ["psql --password ", "hunter22"],
  ["deploy --api-key ", random(20)],
  ["curl -s -u app:", "pw12345", " https://example.com"],
  ["mysql -u root -p", "S3cret"],
  ["curl https://example.com \\\n  -u app:", "pw12345", " \\\n  -d a=b"],
  ["curl https://example.com \\\r\n\t-u app:", "pw12345"],
  ["curl -su app:", "pw12345"],
  ["curl -H 'Content-Type: text/plain; charset=utf-8' --user app:", "pw12345"],
  ["curl -u 'app:", "correct horse battery", "'"],
  ['{"run": "curl -u app:', "pw12345", '"}'],
  ["mysql -h db \\\n  -uroot -p", "S3cret"],
  ['mysqldump  "$DB" orders -p', "S3cret"],
  [`curl -d '{\n${"a".repeat(500)}\n}' -u app:`, "pw12345"],
  ["mysqldump shop -p'", "correct horse battery", "'"],
  ["Authorization: ", "9f8e7d6c5b4a39281706"],
  ["Authorization: ApiKey ", "9f8e7d6c5b4a39281706"],
  ["postgres://app:", "/ab+cd1234/", "@host/app"],
  ["client_secret: ", random(12)],
  ["the password is ", "hunter22"],
  ["?access_token=", random(20), "&page=2"],
  [`-----BEGIN PRIVATE ${"KEY"}-----\n`, `${random(64)}\n${random(64)}`],
];

const ORDINARY = [
  "Revert 3ff8639c693aa14b706415b118d1ac59d2f1e0aa and see 9b3ef36f-be4e-4690-874a-9dda5b456714",
  "The password is wrong, so the token is refreshed. Bearer tokens expire.",
  "function login(password: string, token: Token) { const secret = readSecret(); }",
  "apiKey = process.env.API_KEY; password=$DB_PASSWORD; TOKEN=${TOKEN}; max_tokens=4096",
  "connect(password=self.password, token=response.body.value); API_KEY=process.env.API_KEY",
  "const password = form.value; PASSWORD = settings.login",
  "if (token === undefined || password == null) return;",
  "Use sk-learn for the task-scheduler-configuration-loader in disk-usage-monitoring-service-v2",
  "See https://example.com:8080/a@b and git@example.com:team/repo.git",
  "src/auth/token.ts:42:17 error; npm_config_registry; hf_hub_download",
  "Use --password or --token instead; mysql -p -P3306; curl -u $USER:$PASS; mkdir -p a1234567",
  "token = uuid4(); secret = keys[index]; password: Option<String>; bypass=12345678; %TOKEN%",
  "http://localhost:3000/@scope/name and postgres://app:${DB_PASSWORD}@db",
  '{"url":"https://example.com","dir":"a/b","email":"bob@example.com"}',
  '{"url":"http://localhost:3000","email":"bob@example.com"}',
  "http://[::1]:5173/@vite/client and file://C:/app/node_modules/@types/node/fs.d.ts",
  "mysql is slow, so run find . -path ./data -prune; curl example.com | docker run -u 1000:1000",
  "Authorization: UnauthorizedAccessException, authorization: see src/auth/v2/handler.ts",
  "Error: Unexpected token: ILLEGAL. secret: true",
  "-----BEGIN PUBLIC KEY----- and 日本語 stay",
];

async function leaksIn(content: string): Promise<number> {
  const config = { rules: [{ id: "@secretlint/secretlint-rule-preset-recommend", rule: creator }] };
  const source = { content, filePath: "/prompt.txt", ext: ".txt", contentType: "text" } as const;
  return (await lintSource({ source, options: { config, noPhysicFilePath: true } })).messages
    .length;
}

const sentence = ([before, secret, after = ""]: [string, string, string?]) =>
  `Try ${before}${secret}${after} (again)`;

test("what Secretlint's preset finds in a text, it no longer finds after redaction", async () => {
  for (const sample of KNOWN_TO_SECRETLINT) {
    assert.ok(await leaksIn(sentence(sample)) > 0, `Secretlint does not know ${sentence(sample)}`);
    // It takes any word in a URL's password position for one, our mark included.
    assert.equal(
      await leaksIn(redact(sentence(sample)).replace(":[redacted]@", "@")),
      0,
      sentence(sample),
    );
  }
});

test("a secret goes, and the words around it stay", () => {
  for (const sample of [...KNOWN_TO_SECRETLINT, ...OTHERS]) {
    const clean = redact(sentence(sample));
    assertExcludes(clean, sample[1].slice(0, 8), sample[1].slice(-8));
    assertIncludes(clean, "Try ", "[redacted]", "(again)");
    assert.equal(redact(clean), clean);
  }
});

test("ordinary text, code, commit hashes and UUIDs stay intact", () => {
  for (const text of ORDINARY) assert.equal(redact(text), text);
});

// Work that grew with the square of 1 MB would take an hour, so no clock is needed to see it.
test("text made of near misses is redacted in linear time", () => {
  const misses = [
    "sk-",
    "eyJ",
    "eyJa-",
    "SG.",
    "xai-",
    "://a:",
    "://",
    "token",
    "password ",
    "secret=$",
    'token="',
    "Bearer ",
    "curl ",
    `curl "${"a".repeat(290)}"`,
    `curl '"`,
    "mysql -",
    "Authorization: ",
    "--token ",
    "token=a&",
    " ",
    pem("").slice(0, 31),
  ];
  for (const miss of misses) {
    assertIncludes(redact(`key: ${miss.repeat(1_000_000 / miss.length)} (end)`).slice(-9), "(end)");
  }
});

test("a secret of 20 MB is no trouble either", () => {
  for (const prefix of ["ghp_", "Bearer 1", "token=1", `${pem("").slice(0, 31)}\n`]) {
    assert.ok(redact(prefix + "a".repeat(20 << 20)).length < 100);
  }
});

scenario(
  "a huge prompt is redacted only as far as it can be kept, and no secret is split",
  (box) => {
    const session = box.install().session();
    // The token shrinks to a few characters, which brings the place of the first cut into view.
    const start = `${"word ".repeat(4000)}ghp_`.padEnd((1 << 20) - 24, "a");
    session.prompt(`${start} https://me:${random(12)}@example.com`);
    const [{ text, cut }] = box.show().prompts;
    assert.ok(cut);
    assert.match(text, /^word [word ]*\n\[cut: /);
  },
);

scenario("secrets reach no file of the store and no briefing, even where text is cut", (box) => {
  const secrets = [`ghp_${random(36)}`, `https://me:${random(12)}@example.com`, pem(random(64))];
  const text = secrets.join(" and ");
  const session = box.install().session();
  session.start();
  session.prompt(text);
  session.prompt(`${"x".repeat((256 << 10) - 50)} ${text}`);
  box.commit(text);
  session.did(
    { plan: { [text]: "pending" } },
    { write: secrets[0] ?? "" },
    { run: text, exit: 1, output: `${text} ${"x".repeat(740)}` },
    { run: "print", exit: 1, output: `ghp_\x1b[1m${random(36)}` },
    { summary: text },
    { answer: text },
  ).hook("end", { reason: text });
  box.ok("note", text);
  const briefing = box.session().start();
  assertIncludes(briefing, "[redacted]");
  assertExcludes(
    briefing + Object.values(box.snapshot(box.store)).join(),
    random(6),
    random(36).slice(-10),
  );
});
