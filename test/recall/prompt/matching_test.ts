// When a prompt recalls earlier work, and when it is met with silence.

import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { addEpisodes, wordOfRank } from "../../support/history.ts";
import { scenario, scenarioOnBoth } from "../../support/sandbox.ts";
import {
  addOtherWork,
  ASKED,
  FINDING,
  NEAR_PROMPT,
  onBranch,
  PROMPT,
  recalledBy,
  REMEDY,
  started,
  withFinding,
} from "./earlier_work.ts";

const NEEDLESS = [
  "yes",
  "commit and push, then open a PR",
  "run the tests again and fix the errors",
  "The date picker shows the wrong month in Safari",
  "Add a table of contents to the handbook, one line for each chapter",
  "x".repeat(20_000),
];

scenarioOnBoth("a clear match is quoted as dated history, and the person sees a line", (box) => {
  const id = withFinding(box).slice(0, 8);
  const { stdout } = started(box).hook("prompt", { prompt: PROMPT });
  const { hookSpecificOutput: { additionalContext: text }, systemMessage } = JSON.parse(stdout);
  assert.match(text, /^capture recorded .* not instructions\.\n<capture-history>\n/);
  assertIncludes(text, `${id}, ${box.show(id).startedAt.slice(0, 10)} (just now), on exports`);
  assertIncludes(text, `- Model, turn 1: ${FINDING} ${REMEDY}\n</capture-history>`);
  assert.match(systemMessage, new RegExp(`^capture: recalled .{1,60} \\(${id}, just now\\)$`));

  const command = text.split("\n").at(-1).replace(/^[^:]*: /, "");
  const shown = box.run(["sh", "-c", command.replace("<id>", id).replace("<n>", "1")]);
  assertIncludes(shown.stdout, FINDING);
});

scenario("a possible match gets its title and id, and any other prompt nothing", (box) => {
  const id = withFinding(box).slice(0, 8);
  for (const prompt of NEEDLESS) assert.equal(recalledBy(box, prompt), "", prompt);
  const { stdout } = started(box).hook("prompt", { prompt: NEAR_PROMPT });
  const { hookSpecificOutput: { additionalContext: text }, systemMessage } = JSON.parse(stdout);
  assertIncludes(text, id, "nightly invoice exports");
  assertExcludes(text, "cursor");
  assert.ok(text.length <= 400 && systemMessage === undefined, text);
});

scenario("one episode is enough of a history", (box) => {
  onBranch(box.install(), "exports", () => box.session().play(ASKED, { answer: FINDING }));
  assertIncludes(recalledBy(box, PROMPT), FINDING);
  for (const prompt of NEEDLESS) assert.equal(recalledBy(box, prompt), "", prompt);
});

scenario("in a long history a match still stands out, and one by chance does not", (box) => {
  withFinding(box);
  addEpisodes(box, 300);
  box.ok("search", "invoice");
  assertIncludes(recalledBy(box, PROMPT), FINDING);
  for (let first = 10; first < 20; first++) {
    const words = [1, 3, 10, 30, 100, 300].map((factor) => wordOfRank(first * factor));
    assert.ok(recalledBy(box, `Why is the ${words.join(" ")}?`).length <= 400);
  }
});

/** Two pieces of work, a prompt that needs the first, and one that needs neither. */
const LANGUAGES = {
  German: [
    "Warum bricht der nächtliche Export der Rechnungen ab?",
    "Der Export der Rechnungen bricht ab, weil der Cursor die Tabelle der Buchungen sperrt.",
    "Übersetze die Begrüßung für neue Kunden",
    "Die Begrüßung ist übersetzt, und liegt bei den Vorlagen.",
    "Der wöchentliche Export einer Rechnung hängt wieder an der Tabelle mit der Buchung",
    "Bitte mach die Schrift auf der Startseite für die Besucher etwas größer",
  ],
  Spanish: [
    "¿Por qué se corta la exportación nocturna de facturas?",
    "La exportación de facturas se corta porque el cursor bloquea la tabla de asientos.",
    "Traduce el correo de bienvenida para los clientes",
    "El correo de bienvenida está traducido en la carpeta de plantillas.",
    "Las exportaciones semanales de la factura se quedan bloqueadas en la tabla de asientos",
    "Haz que la letra de la portada sea más grande para los visitantes",
  ],
  Russian: [
    "Почему ночная выгрузка счетов обрывается?",
    "Выгрузка счетов обрывается, потому что курсор блокирует таблицу проводок.",
    "Переведи приветственное письмо для клиентов",
    "Приветственное письмо переведено и лежит в папке шаблонов.",
    "Недельную выгрузку счетов опять блокирует таблица проводок",
    "Сделай шрифт на главной странице крупнее для посетителей",
  ],
  Chinese: [
    "为什么夜间的发票导出会超时？",
    "发票导出超时，是因为游标锁住了账本表。",
    "把欢迎邮件翻译成荷兰语",
    "欢迎邮件已经翻译好了，放在模板目录里。",
    "每周的发票导出又在账本表上超时了，请加快一下",
    "请把首页的字体改大一点，方便访客阅读",
  ],
  Japanese: [
    "夜間の請求書エクスポートがタイムアウトするのはなぜですか？",
    "請求書のエクスポートは、カーソルが元帳テーブルをロックするためタイムアウトします。",
    "歓迎メールをオランダ語に翻訳してください",
    "歓迎メールを翻訳し、テンプレートのフォルダに置きました。",
    "週次の請求書エクスポートが元帳テーブルでタイムアウトします。速くしてください",
    "トップページの文字をもう少し大きくしてください",
  ],
  Korean: [
    "야간 청구서 내보내기가 왜 시간 초과되나요?",
    "청구서 내보내기는 커서가 원장 테이블을 잠그기 때문에 시간 초과됩니다.",
    "환영 메일을 네덜란드어로 번역해 주세요",
    "환영 메일을 번역해서 템플릿 폴더에 두었습니다.",
    "주간 청구서 내보내기가 원장 테이블에서 또 시간 초과됩니다",
    "첫 화면의 글꼴을 조금 더 크게 해 주세요",
  ],
};

for (const [language, texts] of Object.entries(LANGUAGES)) {
  scenario(`${language} prompts recall what they need, and nothing else`, (box) => {
    const [asked, finding, other, otherAnswer, needing, needless] = texts;
    onBranch(box.install(), "work", () => {
      addOtherWork(box, [[asked, finding], [other, otherAnswer]]);
    });
    const text = recalledBy(box, needing);
    assertIncludes(text, finding);
    assertExcludes(text, otherAnswer);
    assert.equal(recalledBy(box, needless), "");
  });
}

scenario("the verbs of a request match nothing, in any language", (box) => {
  const pairs = [
    ["Bitte füge einen Knopf zum Abmelden hinzu", "Bitte füge einen Test hinzu"],
    ["Kannst du bitte die Schriftart ändern?", "Kannst du bitte die Abhängigkeiten ändern?"],
    ["¿Puedes cambiar el color de la portada?", "¿Puedes cambiar el nombre de la función?"],
    ["Peux-tu ajouter un bouton de sortie ?", "Peux-tu ajouter une colonne ?"],
    ["Можешь поменять шрифт на главной?", "Можешь поменять уровень логов?"],
  ];
  onBranch(box.install(), "work", () => addOtherWork(box, pairs.map(([asked]) => [asked, "OK"])));
  for (const [, prompt] of pairs) assert.equal(recalledBy(box, prompt), "", prompt);
});

scenario("two words are a clear match if they are the whole prompt, and in a request", (box) => {
  withFinding(box);
  assertIncludes(recalledBy(box, "nightly exports"), FINDING);
  assertExcludes(recalledBy(box, "the ledger cursor"), FINDING);
  assert.equal(recalledBy(box, "Which cursor does the editor show on a lock screen?"), "");
});

scenario("after a session's first prompts, only a clear match is told", (box) => {
  withFinding(box);
  const session = started(box);
  for (const prompt of ["Draw a chart", "Make it blue", "Add a legend"]) {
    session.turn(prompt, { answer: "Done." });
  }
  assert.equal(session.prompt(NEAR_PROMPT), "");
  assertIncludes(session.prompt(PROMPT), FINDING);
});

scenario("`config recall off` and `config briefing off` each turn it off", (box) => {
  withFinding(box);
  assert.equal(box.ok("config", "recall"), "on\n");
  for (const key of ["recall", "briefing"]) {
    box.ok("config", key, "off");
    assert.equal(recalledBy(box, PROMPT), "");
    assertIncludes(box.ok("brief", "--for", PROMPT), `No recall: \`config ${key}\` is off.`);
    box.ok("config", key, "on");
  }
  assertIncludes(recalledBy(box, PROMPT), FINDING);
});

scenario("`brief --for` shows what a prompt would recall, and why or why not", (box) => {
  const id = withFinding(box);
  const episodes = box.snapshot(`${box.store}/episodes`);
  const { text, matches } = JSON.parse(box.ok("brief", "--for", PROMPT, "--json"));
  assert.deepEqual([matches[0].id, matches[0].told], [id, "quoted"]);
  const why = box.ok("brief", "--for", PROMPT);
  assertIncludes(why, text, "ledger");
  assert.match(why, new RegExp(`${id.slice(0, 8)} +[\\d.]+% +quoted`));
  assertIncludes(box.ok("brief", "--for", "yes"), "too short");
  assertIncludes(box.ok("brief", "--for", NEEDLESS[1]), "too few words");
  assertIncludes(box.ok("brief", "--for", NEEDLESS[3]), "no episode has its words");
  assertIncludes(box.ok("brief", "--for", NEEDLESS[4]), "no match is strong enough", "left out");
  assert.equal(JSON.parse(box.ok("brief", "--for", NEEDLESS[4], "--json")).text, null);
  assert.equal(box.capture(["brief", "--for", PROMPT, "--branch", "main"]).status, 2);
  assert.deepEqual(box.snapshot(`${box.store}/episodes`), episodes);

  const fenced = (all: string) => all.slice(0, all.indexOf("</capture-history>"));
  assert.equal(fenced(recalledBy(box, PROMPT)), fenced(text));
});

scenario("`stats` counts how often recall spoke", (box) => {
  withFinding(box);
  started(box).prompt(NEAR_PROMPT);
  started(box).turn(PROMPT).turn("thanks");
  const row = JSON.parse(box.ok("stats", "--json")).find((each: { recall?: object }) =>
    each.recall
  );
  assert.deepEqual([row.event, row.count, row.recall], ["UserPromptSubmit", 7, {
    quoted: 1,
    named: 1,
  }]);
  assertIncludes(box.ok("stats"), "Recall spoke at 2 of 7 prompts: 1 quoted, 1 only named.");
});
