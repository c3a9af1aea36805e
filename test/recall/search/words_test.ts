// Which words find which texts.

import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { scenario, scenarioOnBoth } from "../../support/sandbox.ts";
import { claudeTool } from "../../support/transcripts.ts";
import { asked, hits, titles } from "./asking.ts";

const DAY = 86_400_000;

scenarioOnBoth("a question finds its answer, typed as words or as one argument", (box) => {
  const cases: [prompt: string, ...questions: string[]][] = [
    ["Cap the upload retries at three", "why did we cap upload retries"],
    ["把上传的重试次数限制为三次", "我们为什么限制了上传重试", "为什么要限制上传重试？"],
    ["Begrenze die Wiederholungen beim Hochladen", "warum haben wir die Wiederholung begrenzt"],
    ["Ограничь повторы загрузки", "почему мы ограничили повтор загрузок"],
    ["업로드 재시도를 세 번으로 제한해줘", "왜 업로드를 제한했지?"],
  ];
  const stopWords = [
    "Why did we do that",
    "我们为什么要这样",
    "Warum haben wir die hier",
    "Почему мы так",
  ];
  asked(box, ...cases.map(([prompt]) => prompt), ...stopWords);
  for (const [prompt, ...questions] of cases) {
    for (const question of questions) {
      assert.equal(titles(box, ...question.split(" "))[0], prompt, question);
      assert.equal(titles(box, question)[0], prompt, question);
    }
  }
  assert.equal(hits(box, ...cases[0][1].split(" ")).length, 1);
  assert.deepEqual(titles(box, "why", "did", "we"), [stopWords[0]]);
});

scenario("a word finds its other forms, spellings and near misses", (box) => {
  const cases: [prompt: string, ...queries: string[]][] = [
    ["Cap the retries at three", "retry", "retrying", "capped"],
    ["Stop making copies", "make", "copy", "stopped"],
    ["Raise max_queue_depth to nine", "maxQueueDepth", "MAX_QUEUE_DEPTH", "maxqueuedepth", "queue"],
    ["Rename fetchUserProfile", "fetch_user_profile", "fetch-user-profile", "profiles"],
    ["Publish on github", "GitHub"],
    ["أَصْلِحْ خَطَأَ التَّسْجِيلِ", "خطأ", "التسجيل", "تسجيل", "اصلح"],
    ["Rotate the certificate", "certifcate", "certificatte", "sertificate", "certifciate"],
    ["Upgrade the subscriptions", "script", "subscr"],
  ];
  asked(box, ...cases.map(([prompt]) => prompt));
  for (const [prompt, ...queries] of cases) {
    for (const query of queries) assert.deepEqual(titles(box, query), [prompt], query);
  }
});

scenario("C++, C#, a number with its sign and an id are found as such", (box) => {
  const prompts = ["Port the parser to C++", "Port the client to C#", "Close #51 today"];
  asked(box, ...prompts, "Clean the cache in C for 51 customers, as in #512");
  assert.deepEqual(
    ["C++", "c#", "#51"].map((query) => titles(box, query)),
    prompts.map((each) => [each]),
  );
  assert.deepEqual(titles(box, "--exact", "C++"), [prompts[0]]);
  const { id, session } = box.log()[1];
  for (const query of [session, session.slice(0, 8), id, id.slice(0, 8)]) {
    assert.deepEqual(hits(box, query).map((hit) => hit.id), [id], query);
  }
});

scenarioOnBoth("with --exact all words must be there, whole or as beginnings", (box) => {
  const [login, logout] = ["Fix the bug in the login form", "Add a logout button to the form"];
  asked(box, login, logout, "Find the bug in the catalog");
  const exact = (...words: string[]) => titles(box, "--exact", ...words);
  assert.deepEqual(exact("login", "bug"), [login]);
  assert.deepEqual(exact("BUG", "log"), [login]);
  assert.deepEqual(exact("form", "log"), [logout, login]);
  for (const words of [["login", "button"], ["bugs"], ["lgoin"], ["why", "login"]]) {
    assert.deepEqual(exact(...words), [], words.join());
  }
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
  assert.deepEqual(titles(box, "form needs a login"), [apart]);
  assert.deepEqual(titles(box, '"form needs a logout"'), []);
  assert.deepEqual(titles(box, "--exact", "the form needs a logout"), []);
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
  ];
  asked(box, ...cases.map(([prompt]) => prompt));
  for (const [prompt, ...queries] of cases) {
    for (const words of queries) {
      assert.equal(titles(box, ...words)[0], prompt, words.join());
      assert.deepEqual(titles(box, "--exact", ...words), [prompt], words.join());
    }
  }
});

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
    hits(box, "--exact", word).flatMap(({ matches }) => matches.map(({ field }) => field));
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
    [["search", "x ".repeat(50_000)], "over 2000 characters"],
    [["search"], "Say what to find"],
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

scenario("an error that was mended and a subagent's finding are found, with their turn", (box) => {
  const session = box.install().session().turn("Add a footer", { answer: "Added." })
    .turn("Send the receipts", { run: "node send.js", exit: 1, output: "Error: relay refused\n" }, {
      answer: "Sending fails.",
    })
    .turn("Mend it", { run: "node send.js", exit: 0 }, { answer: "The port was wrong." })
    .turn("Look at the mailer");
  const report = { content: [{ type: "text", text: "The mailer drops attachments." }] };
  session.wrote(...claudeTool("a", "Agent", {}, {}, report)).did({ answer: "Looked." }).end();
  assert.deepEqual(hits(box, "relay", "refused")[0].matches, [
    { field: "error", excerpt: "Error: relay refused", turn: 2 },
  ]);
  assertIncludes(
    box.ok("search", "relay refused"),
    "Send the receipts",
    "(turn 3, where it passed) The port was wrong.",
  );
  assert.deepEqual(hits(box, "attachments")[0].matches, [
    { field: "finding", excerpt: "The mailer drops attachments.", turn: 4 },
  ]);
});

scenario(
  "neither a pasted briefing nor the model's own search is indexed, or becomes a title",
  (box) => {
    box.install().session().play("Paint the zeppelin silver", { write: "paint.md" }, {
      answer: "It is silver.",
    });
    const briefing = box.ok("brief");
    assertIncludes(briefing, "zeppelin");
    box.session().turn(`${briefing}\nNow oil the propeller shaft`, { answer: "Oiled." }).end();
    box.session().turn(briefing.replaceAll("\n", "\r\n")).turn(
      "Check the ballast tanks again",
      { run: "capture search zeppelin gondola", exit: 0 },
      {
        run: `node "/opt/my tools/capture.cjs" -C . search gondola`,
        exit: 2,
        output: "Error: gondola",
      },
      { answer: `This is what I was told:\n${briefing}` },
    ).end();
    assert.deepEqual(titles(box, "zeppelin", "gondola", "background"), [
      "Paint the zeppelin silver",
    ]);
    assert.deepEqual(titles(box, "propeller"), ["Oil the propeller shaft"]);
    assert.deepEqual(titles(box, "ballast"), ["Check the ballast tanks again"]);
    assertExcludes(box.ok("log"), "capture");
  },
);

scenario("the middle of a very long prompt is found", (box) => {
  const filler = "Here is a line of the log. ".repeat(500);
  box.install().session().turn("Begin", { answer: "Begun." }).turn(`${filler}A zeppelin. ${filler}`)
    .end();
  assert.deepEqual(hits(box, "zeppelin")[0].matches, [{
    field: "prompt",
    excerpt: "A zeppelin.",
    turn: 2,
  }]);
});
