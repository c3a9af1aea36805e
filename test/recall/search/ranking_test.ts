// The order of the hits, and what the first screen shows of them.

import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { McpClient } from "../../support/mcp_client.ts";
import { type Sandbox, scenario } from "../../support/sandbox.ts";
import { asked, hits, titles } from "./asking.ts";

const REASON = "The gateway bans a client after four, so a fifth try would lock everyone out.";

function capped(box: Sandbox): string {
  const chatter = Array.from({ length: 60 }, (_, at) => `Module ${at} needed no change.`).join(" ");
  box.install().session().turn("Tidy the imports", { answer: "Tidied." })
    .turn("Cap the upload retries at three", {
      answer: `${chatter}\n\nUploads now retry three times. ${REASON}\n\n${chatter}`,
    }).end();
  return box.show().id.slice(0, 8);
}

scenario("episodes with all the words lead, then rarer words count, then the newer", (box) => {
  box.install().session().turn("Print the invoice", { answer: "Printed." })
    .turn("Now the totals", { answer: `${"They add up. ".repeat(200)}There is no rounding.` })
    .end();
  const [rare, older, newer] = [
    "Rounding, rounding, rounding",
    "Mail the invoice",
    "Sign the invoice",
  ];
  asked(box, rare, older, newer);
  assert.deepEqual(titles(box, "rounding", "invoice"), ["Print the invoice", rare, newer, older]);
  assert.deepEqual(hits(box, "rounding", "invoice")[0].matches.map(({ turn }) => turn).sort(), [
    1,
    2,
  ]);
});

scenario("a hit with few of the words is marked as weak", (box) => {
  asked(box, "Cap the upload retries at three", "Resize the avatar before an upload");
  const question = ["why", "did", "we", "cap", "upload", "retries"];
  assert.deepEqual(hits(box, ...question).map(({ weak }) => weak), [false, true]);
  assertIncludes(box.ok("search", ...question), "(weak) Resize the avatar");
  assertExcludes(box.capture(["search", ...question]).stderr, "Try others");
  assertIncludes(box.capture(["search", "upload", "kubernetes", "ingress"]).stderr, "Try others");
});

scenario("the earlier episode leads, not the question that is being answered", (box) => {
  const id = capped(box);
  const question = "Remind me why we capped upload retries so harshly";
  box.session().turn(question, { run: `capture search ${question}`, exit: 0 });
  for (const words of [question.split(" "), [question], ["upload", "retries"]]) {
    const found = hits(box, ...words);
    assert.deepEqual(found.map(({ state }) => state), ["closed", "open"], words.join());
    assert.equal(found[0].id.slice(0, 8), id);
  }
});

scenario("the first screen has the request and the reason, and show prints that turn", (box) => {
  const id = capped(box);
  asked(box, ...Array.from({ length: 11 }, (_, at) => `Log upload number ${at} to the console`));
  const { stdout, stderr } = box.capture([
    "search",
    "why",
    "did",
    "we",
    "cap",
    "upload",
    "retries",
  ]);
  assert.match(
    stdout,
    new RegExp(`^${id}  turn 2  \\d{4}-\\d\\d-\\d\\d  main  .*\n  asked +Cap the upload`),
  );
  assertIncludes(stdout, `Uploads now retry three times. ${REASON}`);
  assert.equal(stdout.match(/^\w{8} {2}turn \d/gm)?.length, 10);
  assert.ok(stdout.length < 3000, stdout);
  assertIncludes(stderr, "--all lists them", `show ${id} --turn 2`);

  const turn = box.ok("show", id, "--turn", "2");
  assertIncludes(turn, "Turn 2 of 2", REASON);
  assertExcludes(turn, "Tidied");
  const { turns, prompts, session } = JSON.parse(box.ok("show", id, "--turn", "2", "--json"));
  const whole = box.show(id);
  assert.deepEqual([turns, prompts, session], [
    whole.turns.slice(1),
    whole.prompts.slice(1),
    whole.session,
  ]);
  const beyond = box.capture(["show", id, "--turn", "3"]);
  assert.equal(beyond.status, 2);
  assertIncludes(beyond.stderr, "the episode has 2 turns");
});

scenario("recorded text stays text on the screen", (box) => {
  box.install().session().play("Colour the \x1b[31mzeppelin", {
    answer: "The zeppelin\x07 is\r red.",
  });
  assertExcludes(box.ok("search", "zeppelin"), "\x1b", "\x07", "\r");
});

scenario(
  "the tool takes several wordings and loose arguments, and says to try others",
  async (box) => {
    const id = capped(box);
    asked(
      box,
      "Throttle the crawler",
      "Throttle the mailer",
      "Throttle the feed",
      "Throttle the cron",
    );
    const client = await McpClient.start(box);
    const episodes = async (input: object) =>
      (await client.call("search", input)).match(/^episode \w+/gm);

    assertIncludes(
      await client.call("search", { query: "quota" }),
      "Nothing matches",
      "search again",
    );
    const query = "why did we throttle sending attachments";
    assertIncludes(
      await client.call("search", { query }),
      "(weak) Throttle",
      "hits are weak",
      "search again",
    );
    const result = await client.call("search", {
      query,
      wordings: ["limit attempts", "cap upload retries"],
    });
    assert.match(
      result,
      new RegExp(`<capture-history>\nepisode ${id} turn 2 .*\n- asked: Cap the upload`),
    );
    assertIncludes(result, REASON, "Throttle the feed");

    const loose = {
      query: "throttle",
      limit: "3",
      branch: "",
      provider: "",
      since: null,
      exact: "false",
    };
    assert.equal((await episodes(loose))?.length, 3);
    assert.deepEqual(await episodes({ query: "quota", wordings: "retries" }), [`episode ${id}`]);
    assertIncludes(await client.call("show", { id, turn: "2" }), "Turn 2 of 2");
    const { result: { tools } } = await client.request("tools/list");
    const { required, properties } =
      tools.find(({ name }: { name: string }) => name === "search").inputSchema;
    assert.deepEqual([required, properties.limit.type], [["query"], "integer"]);
  },
);
