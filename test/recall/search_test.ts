import { chmodSync, readdirSync, truncateSync } from "node:fs";
import type { SearchHit } from "../../hooks/recall/views.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { addEpisodes } from "../support/history.ts";
import { BOUND_BY_MODES } from "../support/processes.ts";
import { type Sandbox, scenario, scenarioOnBoth, succeeded } from "../support/sandbox.ts";

const DAY = 86_400_000;

const hits = (box: Sandbox, ...args: string[]): SearchHit[] =>
  JSON.parse(box.ok("search", "--json", ...args));
const titles = (box: Sandbox, ...args: string[]) => hits(box, ...args).map(({ title }) => title);

function asked(box: Sandbox, ...prompts: string[]): Sandbox {
  box.install();
  for (const prompt of prompts) box.session().turn(prompt).end();
  return box;
}

scenarioOnBoth("all words must be there, in any order, whole or as beginnings", (box) => {
  const [login, logout] = ["Fix the bug in the login form", "Add a logout button to the form"];
  asked(box, login, logout, "Find the bug in the catalog");
  assert.deepEqual(titles(box, "login", "bug"), [login]);
  assert.deepEqual(titles(box, "BUG", "log"), [login]);
  assert.deepEqual(titles(box, "form", "log"), [logout, login]);
  assert.deepEqual(titles(box, "login", "button"), []);
  assert.match(
    box.ok("search", "login", "bug"),
    /^\w{8} {2}\d{4}-\d\d-\d\d {2}main {2}prompt {2}Fix the bug/,
  );
});

scenario("a quoted phrase stays one, whether the shell or capture gets the quotes", (box) => {
  const [together, apart] = ["Restyle the login\nform today", "The form needs a login link"];
  asked(box, together, apart);
  for (
    const words of [["login form"], ['"login form"'], ['"login', 'form"', "restyle"], [
      "“login form”",
    ]]
  ) {
    assert.equal(hits(box, ...words).length, 1, words.join());
    assertIncludes(box.ok("search", ...words), "Restyle");
  }
  assert.equal(hits(box, "login", "form").length, 2);
  assert.equal(hits(box, '"login', "form").length, 2);
  assertIncludes(box.ok("search", "form login"), "Without quotes");
});

scenarioOnBoth("other scripts, accents, names in code and bare symbols are found", (box) => {
  const cases: [prompt: string, ...queries: string[][]][] = [
    ["修复登录表单的错误", ["登录"], ["错误", "表单"], ["错误登录"], ["误"]],
    ["ログイン画面のバグを直してください", ["バグ", "ログイン"], ["画面"]],
    ["로그인화면의 버그를 고쳐줘", ["버그", "화면"]],
    ["แก้ไขข้อผิดพลาดในแบบฟอร์ม", ["แบบฟอร์ม"]],
    ["Исправь ошибку входа", ["ВХОД", "ошибк"]],
    ["Überprüfe das Café-Menü", ["uberprufe", "menü"], ["cafe\u0301"]],
    ["Rename parseHTTPHeader and max_retry_count", ["http"], ["header"], ["parsehttpheader"], [
      "retry_count",
    ]],
    ["使用OAuth授权", ["oauth"], ["授权", "oauth"]],
    ["Swap => for something plainer 🚀", ["=>"], ["🚀"]],
    ["Upgrade the subscriptions", ["script"]],
  ];
  asked(box, ...cases.map(([prompt]) => prompt));
  for (const [prompt, ...queries] of cases) {
    for (const words of queries) assert.deepEqual(titles(box, ...words), [prompt], words.join());
  }
});

scenario(
  "words in one sentence rank above words that lie apart, and then the newer leads",
  (box) => {
    const close = "The invoice rounding is off by one cent";
    asked(box, `${close}. First.`, `${close}. Second.`);
    box.session().play("Print the invoice", { answer: "Printed. There is no rounding here." });
    const found = hits(box, "rounding", "invoice");
    assert.deepEqual(found.map(({ matches }) => matches.map(({ excerpt }) => excerpt)), [
      [`${close}.`],
      [`${close}.`],
      ["Print the invoice", "There is no rounding here."],
    ]);
    assertIncludes(found[0].title ?? "", "Second");
  },
);

scenario("turns, notes, files and commits are searched, and log shares the filters", (box) => {
  box.install("claude-code", "codex");
  box.session().play("Shape the basket", { write: "src/cart/totals.ts" }, {
    answer: "Uses decimals.",
  });
  box.age(10 * DAY);
  box.git("checkout", "-b", "tax");
  box.commit("Before the session");
  const session = box.session({ provider: "codex" }).turn("Tax the basket", {
    write: "src/tax.ts",
  });
  const hash = box.commit("Levy the surcharge");
  session.end();
  box.ok("note", "Ask about Norway");
  const fields = (word: string) =>
    hits(box, word).flatMap(({ matches }) => matches.map(({ field }) => field));
  assert.deepEqual(
    ["decimals", "cart/totals.ts", "surcharge", hash.slice(0, 7), hash, "norway"].map(fields),
    [["answer"], ["file"], ["commit"], ["commit"], ["commit"], ["note"]],
  );

  const [old, recent] = ["Shape the basket", "Tax the basket"];
  const today = new Date(Date.now() - DAY).toISOString().slice(0, 10);
  const filters: [string[], string[]][] = [
    [["--branch", "main"], [old]],
    [["--provider", "codex"], [recent]],
    [["--since", "3d"], [recent]],
    [["--since", today], [recent]],
    [["--since", "2w"], [recent, old]],
    [["--file", "src/cart"], [old]],
    [["--file", "./src/"], [recent, old]],
    [["--file", box.path("src/tax.ts")], [recent]],
    [["-C", "src", "--file", "tax.ts", "--since", "3d"], [recent]],
    [["--file", "src/ta"], []],
    [["--limit", "1"], [recent]],
  ];
  for (const [flags, expected] of filters) {
    assert.deepEqual(titles(box, "basket", ...flags), expected, flags.join(" "));
    assert.deepEqual(box.log(...flags).map(({ title }) => title), expected, flags.join(" "));
  }
});

scenario("a bad query or filter gets a message that says what to give", (box) => {
  const mistakes: [string[], string][] = [
    [["search", " "], "Say what to find"],
    [["search", '""'], "Say what to find"],
    [["search", "x".repeat(3000)], "over 2000 characters"],
    [["search", "x", "--since", "lately"], "as in 3d"],
    [["log", "--since", "2026-02-30"], "no age or date"],
    [["log", "--since", "3m"], "no age or date"],
    [["log", "--file", "../other"], "outside this project"],
  ];
  for (const [args, message] of mistakes) {
    const { status, stderr } = box.capture(args);
    assert.equal(status, 2, args.join(" "));
    assertIncludes(stderr, message);
  }
  for (const odd of ["(", "\\", "a.*z", "[a-", "\ud83d"]) assert.deepEqual(hits(box, odd), []);
});

function withSavedIndex(box: Sandbox): { folder: string; id: string } {
  asked(box, "Keep the zeppelin secret");
  const { id } = box.show();
  addEpisodes(box, 600);
  assert.equal(hits(box, "zeppelin")[0]?.id, id);
  const folder = `${box.store}/index/words`;
  assertIncludes(Object.values(box.snapshot(folder)).join(), "zeppelin");
  return { folder, id };
}

scenarioOnBoth("a saved index follows new episodes, notes and damage", (box) => {
  const { folder } = withSavedIndex(box);
  assert.equal(box.ok("search", "the").split("\n").length, 21);
  assert.equal(hits(box, "the").length, 601);
  box.ok("note", "Mind the gondola");
  box.session().turn("Paint the gondola");
  assert.equal(hits(box, "gondola").length, 2);
  const [first = "", second = ""] = readdirSync(folder);
  truncateSync(`${folder}/${first}`, 3000);
  box.write(`${folder}/${second}`, "junk");
  assert.equal(hits(box, "the").length, 602);
});

scenario("after forget or prune, no file of the store has a word of the episode", (box) => {
  const { folder, id } = withSavedIndex(box);
  box.write(`${folder}/left-by-a-killed-search`, "zeppelin");
  box.ok("forget", id);
  assertExcludes(Object.values(box.snapshot(box.store)).join(), "zeppelin");
  assert.deepEqual([hits(box, "zeppelin").length, hits(box, "the").length], [0, 600]);
  box.ok("prune", "--older-than", "1s");
  assert.deepEqual(readdirSync(folder), []);
});

scenario(
  "words of a journal that was deleted by hand leave the index at the next search",
  (box) => {
    const { id } = withSavedIndex(box);
    box.remove(box.journal(id));
    assert.deepEqual(hits(box, "zeppelin"), []);
    assertExcludes(Object.values(box.snapshot(box.store)).join(), "zeppelin");
  },
);

scenario("a store that cannot be written is searched all the same", (box) => {
  asked(box, "Keep the zeppelin secret");
  addEpisodes(box, 200);
  chmodSync(`${box.store}/index`, 0o500);
  const { stdout } = succeeded(box.run([...BOUND_BY_MODES, ...box.cli(["search", "zeppelin"])]));
  chmodSync(`${box.store}/index`, 0o700);
  assertIncludes(stdout, "Keep the zeppelin secret");
  assert.equal(box.has(`${box.store}/index/words`), false);
});
