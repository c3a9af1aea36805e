import { Lexer } from "marked";
import { DAY_MS } from "../../../hooks/support/time.ts";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { addEpisodes } from "../../support/history.ts";
import { activeParts } from "../../support/markdown.ts";
import { fixture, restore } from "../../support/releases.ts";
import { type Sandbox, scenario, scenarioOnBoth, succeeded } from "../../support/sandbox.ts";
import type { Deed } from "../../support/transcripts.ts";

const section = (markdown: string, heading: string) =>
  markdown.split("\n### ").find((part) => part.startsWith(heading)) ?? "";

/** Plays a session that commits its work, and gives the commit's short hash. */
function commitSession(box: Sandbox, prompt: string, subject: string, ...deeds: Deed[]): string {
  const session = box.session();
  session.start();
  session.turn(prompt, ...deeds);
  const hash = box.commit(subject);
  session.did({ quit: true }).end();
  return hash.slice(0, 7);
}

scenarioOnBoth("a summary has what was asked, done, committed and left on the branch", (box) => {
  box.install("claude-code", "codex");
  commitSession(box, "Redo the footer", "Footer", { write: "footer.js" }, { answer: "Redone." });
  box.git("switch", "--quiet", "--create", "discounts");
  const hash = commitSession(
    box,
    "Add discount codes. Never change the public API.",
    "Parse codes",
    { write: "src/discount.js" },
    { plan: { "Round the total": "pending", "Reject expired codes": "pending" } },
    { answer: "Codes now apply to the total." },
  );
  box.ok("note", "Finance wants half-to-even");
  box.ok("note", "--pin", "The staging host is slow");
  box.git("branch", "--move", "codes");
  box.session({ provider: "codex" }).play(
    "Round the total, and don't use decimal.js",
    { write: "src/cart.js" },
    { plan: { "Round the total": "completed" } },
    { run: "npm test", exit: 1, output: "FAIL expired code" },
    { answer: "Totals are rounded to cents. The docs still need an example." },
  );

  const markdown = box.ok("summary");
  assert.match(markdown, /^## Work on `codes`\n\n2 sessions, \d{4}-/);
  assertIncludes(
    section(markdown, "Asked"),
    "Never change the public API.",
    "don't use decimal.js",
  );
  assertIncludes(section(markdown, "Notes"), "- Finance wants half-to-even");
  assertIncludes(section(markdown, "Done"), "Codes now apply", "Codex", "rounded to cents");
  assertIncludes(section(markdown, "Commits"), `- ${hash} Parse codes`);
  assertIncludes(section(markdown, "Files"), "`src/cart.js`, `src/discount.js`");
  const open = section(markdown, "Open");
  assertIncludes(open, "- [ ] Reject expired codes", "`npm test` failed", "need an example");
  assertExcludes(open, "Round the total");
  assertExcludes(markdown, "footer", "staging", box.repo);
  assert.deepEqual(JSON.parse(box.ok("summary", "--json")), { markdown });

  box.git("stash", "--include-untracked");
  box.git("switch", "--quiet", "main");
  assert.equal(box.ok("summary", "--branch", "codes"), markdown);
});

scenario("a commit has today's hash, and one that was dropped is set apart", (box) => {
  box.install().git("switch", "--quiet", "--create", "work");
  const first = commitSession(box, "Add the parser", "Parser", { write: "a.js" });
  const second = commitSession(box, "Try a cache", "Cache", { write: "b.js" });
  box.git("reset", "--quiet", "--hard", "HEAD^");
  box.write("a.js", "better\n");
  box.git("commit", "--quiet", "--all", "--amend", "--no-edit");
  const markdown = box.ok("summary");
  assertIncludes(
    section(markdown, "Commits of"),
    `${box.git("rev-parse", "--short=7", "@")} Parser`,
  );
  assertIncludes(section(markdown, "Commits that"), `${second} Cache`);
  assertExcludes(markdown, first);

  box.git("commit", "--quiet", "--amend", "--message", "Read the codes");
  const reworded = section(box.ok("summary"), "Commits of");
  assertIncludes(reworded, `${box.git("rev-parse", "--short=7", "@")} Read the codes`);
  box.git("switch", "--quiet", "main");
  box.git("branch", "--delete", "--force", "work");
  assertIncludes(section(box.ok("summary", "--since", "1d"), "Commits, as they were made"), first);
});

scenario("of the parent's work, only a plan or changes that the branch took along count", (box) => {
  box.install().session().play("Try a dark theme", { write: "theme.css" });
  box.remove("theme.css");
  box.session().play("Plan the checkout", { plan: { "Add a form": "pending" } }, {
    answer: "Planned.",
  });
  box.session().play("Sketch the payment page", { write: "pay.js" });
  box.session().play("Plan the billing", { plan: { "Rewrite the webhooks": "pending" } });
  box.git("switch", "--quiet", "--create", "checkout");
  box.session().play("Do the first step", { plan: { "Add a form": "completed" } });
  const markdown = box.ok("summary");
  assertIncludes(
    markdown,
    "before this branch was made",
    "Plan the checkout",
    "Sketch the payment",
  );
  assertExcludes(markdown, "theme", "billing", "webhooks");
});

scenario("a period has each thread that was active in it, and sessions under way", async (box) => {
  box.install().session().play("Old work on the footer", { write: "footer.js" });
  box.commit("Footer");
  const long = box.session();
  long.start();
  long.turn("Begin the slow migration", { answer: "Begun." });
  box.age(3 * DAY_MS);
  long.turn("Finish the migration", { write: "db.js" }, { answer: "It is migrated." }).end();
  box.git("switch", "--quiet", "--create", "search");
  const killed = box.session();
  killed.start();
  await killed.turn("Add a search box", { write: "box.js" }, { answer: "The box is there." })
    .crash();
  box.session().turn("Rank the results", { write: "rank.js" }, { answer: "Results are ranked." });

  const before = box.snapshot(box.store);
  const markdown = box.ok("summary", "--since", "1d");
  assert.deepEqual(markdown.match(/^## .*/gm), ["## Work on `search`", "## Work on `main`"]);
  assertIncludes(markdown, "# Work since", "It is migrated.", "The box is there.", "are ranked.");
  assertExcludes(markdown, "footer");
  assertExcludes(box.ok("summary", "--since", "1d", "--branch", "main"), "search", "footer");
  assert.deepEqual(box.snapshot(box.store), before);
});

scenario("only what an answer plainly leaves undone is open", (box) => {
  box.install();
  for (
    const [answer, open] of [
      [
        "Fixed the rounding. The test that was failing now passes. The Next button is on the left. " +
        "All 40 tests still pass.",
      ],
      ["I could not fix the build, and it still fails on Windows.", "I could not fix the build"],
      ["Added the form.\n\n## Next steps\n\n- Validate the postcode", "Validate the postcode"],
    ]
  ) {
    box.session().play("Mend it", { write: "a.js" }, { answer });
    const markdown = box.ok("summary");
    if (!open) assert.equal(section(markdown, "Open"), "");
    else assertIncludes(section(markdown, "Open"), open);
    assertExcludes(section(markdown, "Done"), open ?? "From the last answer");
  }
});

scenario("what was done is told by the turns that did it, and a mere question is marked", (box) => {
  box.install().session()
    .turn("Add a parser for CSV", { write: "a.js" }, { answer: "Duplicates are skipped." })
    .turn("commit and push it", { run: "git push", exit: 0 }, { answer: "Pushed." })
    .turn("thanks, that's all for today", { answer: "See you tomorrow." }).quit();
  box.session().play("What does the parser do with quotes?", { answer: "It keeps them." });
  const done = section(box.ok("summary", "--since", "yesterday"), "Done");
  assertIncludes(done, "Duplicates are skipped.", "only a question**: What does");
  assertExcludes(done, "See you");
});

scenario("a change of mind that was put as a question is among the decisions", (box) => {
  const session = box.install().session();
  session.turn("Store the sessions in Redis.", { write: "a.js" }, { answer: "They are in Redis." });
  session.turn("How large is a session in memory, roughly?", { answer: "About 2 KB." });
  session.turn("Can we move them to Postgres?", { write: "a.js" }, { answer: "Done." }).quit();
  const asked = section(box.ok("summary"), "Asked");
  assertIncludes(asked, "in Redis.\n  - Can we move them to Postgres?");
  assertExcludes(asked, "How large");
});

scenario(
  "a failed check stays open, dated and without local paths, until checks run again",
  (box) => {
    const run = `cd ${box.repo} && npm test`;
    const output = `FAIL ${box.repo}/src/a.js, see ${box.home}/log`;
    box.install().session().play("Add a", { write: "a.js" }, { run, exit: 1, output });
    box.session().play("Tidy the README", { write: "README.md" }, { answer: "Tidied." });
    assert.match(
      section(box.ok("summary"), "Open"),
      /`cd \. && npm test` failed in its last recorded run \(\d{4}-.*`FAIL src\/a.js, see ~\/log`/,
    );
    box.session().play("Mend a", { write: "a.js" }, { run: "npm test", exit: 0 }, {
      answer: "Mended.",
    });
    assert.equal(section(box.ok("summary"), "Open"), "");

    box.age(3 * DAY_MS);
    box.ok("note", "Waiting for review");
    assertIncludes(box.ok("summary", "--since", "1d"), "## Work on `main`", "Waiting for review");
  },
);

scenario("recorded text adds no structure, HTML, link or mention", (box) => {
  const hostile = "Ask @octocat and @org/team, fixes #12 <img src=x> [a](https://example.com) `";
  box.install().git("switch", "--quiet", "--create", "@team`<b>");
  commitSession(
    box,
    `${hostile}\n\n# Heading\n\n\`\`\`\n<!--`,
    `# ${hostile}`,
    { write: "@a`.js" },
    { plan: { [`--- ${hostile}`]: "pending" } },
    { run: `npm test -- '${hostile}'`, exit: 1, output: `FAIL\n\`\`\`\n${hostile}` },
    { answer: `Done for ${hostile}\n\n## Open\n\n</details> &#64;octocat still waits.` },
  );
  box.ok("note", `1. ${hostile}\n===\n\x1b[2J`);
  const markdown = box.ok("summary");
  assertIncludes(markdown, "`@octocat`", "`#12`", "&lt;img src=x&gt;");
  assertExcludes(markdown, "\x1b");
  assert.deepEqual(activeParts(markdown, ["heading", "strong", "checkbox"]), []);
  assert.deepEqual(
    Lexer.lex(markdown).flatMap((token) =>
      token.type === "heading" ? token.text.split(" ")[0] : []
    ),
    ["Work", "Asked", "Notes", "Done", "Commits", "Files", "Open"],
  );
});

scenario("with nothing to tell, a summary is empty and says why", (box) => {
  const { stdout, stderr } = succeeded(box.capture(["summary", "--branch", "nowhere"]));
  assert.equal(stdout, "");
  assertIncludes(stderr, "No work is recorded on branch nowhere");
  assert.deepEqual(JSON.parse(box.ok("summary", "--since", "1d", "--json")), { markdown: "" });
  assert.equal(box.capture(["summary", "--since", "soon"]).status, 2);
});

scenario("a long thread is cut to what a pull request holds, and says so", (box) => {
  addEpisodes(box, 100);
  const markdown = box.ok("summary");
  assertIncludes(markdown, "Only the latest 40 sessions");
  assert.ok(markdown.length < 65_536);
});

scenario("episodes without text, and those of release 0.1.0, are summarised", (box) => {
  restore(box.install(), fixture(box, "store.json"));
  assertIncludes(box.ok("summary"), "Now the tax", "Rounding is still open");
  box.git("switch", "--quiet", "--create", "quiet");
  box.ok("config", "prompts", "off");
  const hash = commitSession(box, "A private matter", "Tidy", { write: "a.js" }, {
    answer: "Hush.",
  });
  const markdown = box.ok("summary");
  assertIncludes(markdown, `${hash} Tidy`, "`a.js`");
  assertExcludes(markdown, "private", "Hush");
});
