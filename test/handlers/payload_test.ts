import { Buffer } from "node:buffer";
import { appendFileSync, symlinkSync, truncateSync } from "node:fs";
import { MOMENTS } from "../../mod.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import { sleep } from "../support/processes.ts";
import { COLD, failureKinds, type Sandbox, scenario, scenarioOnBoth } from "../support/sandbox.ts";

const promptsOf = (box: Sandbox) => box.show().prompts.map(({ text }) => text);
const hookLog = (box: Sandbox) => box.read(`${box.store}/hooks.log`);

scenarioOnBoth("every hook acts on a whole value while the pipe stays open", async (box) => {
  const session = box.install().session();
  for (const moment of ["start", "prompt", "compact", "end"] as const) {
    const { child, done } = session.spawn(moment, {}, { input: null });
    child.stdin?.write(session.payload(moment, { prompt: 'Braces } and "quotes" \\' }));
    assert.equal((await done).status, 0);
  }
  assert.deepEqual([box.show().state, promptsOf(box)], ["closed", ['Braces } and "quotes" \\']]);
  assert.equal(box.has(`${box.store}/hooks.log`), false);
});

scenarioOnBoth("a character split across reads arrives whole", async (box) => {
  const session = box.install().session();
  const bytes = Buffer.from(session.payload("prompt", { prompt: "日本語" }));
  const middle = bytes.indexOf("本") + 1;
  const { child, done } = session.spawn("prompt", {}, { input: null });
  child.stdin?.write(bytes.subarray(0, middle));
  await sleep(400);
  child.stdin?.write(bytes.subarray(middle));
  await done;
  assert.deepEqual(promptsOf(box), ["日本語"]);
});

scenarioOnBoth("a payload with a BOM and CRLF is read like any other", (box) => {
  const session = box.install().session();
  session.hook("prompt", {}, {
    input: `\ufeff${session.payload("prompt", { prompt: "Hello" })}\r\n`,
  });
  assert.deepEqual(promptsOf(box), ["Hello"]);
});

scenarioOnBoth(
  "silence and half an object are waited for a bounded time, and logged",
  async (box) => {
    const session = box.install().session();
    await Promise.all(
      MOMENTS.flatMap((moment) =>
        ["", '{"session_id":"a","prompt":"private wor'].map(async (text) => {
          const { child, done } = session.spawn(moment, {}, { input: null });
          child.stdin?.write(text);
          const { status, stdout, stderr } = await done;
          assert.deepEqual([status, stdout, stderr], [0, "", ""]);
        })
      ),
    );
    assert.deepEqual(box.log(), []);
    assertIncludes(hookLog(box), "no input came", "held no whole JSON object");
    assertExcludes(hookLog(box), "private");
  },
);

const BAD_INPUT: [string, string][] = [
  ["", "no input came"],
  ["private words", "held no whole JSON object"],
  ["[]", "held no whole JSON object"],
  ['{"prompt": private}', "held no whole JSON object"],
  ['{"prompt":"private"}', "names no session"],
  ['{"session_id":7}', "names no session"],
  [`{"session_id":"${"x".repeat(600)}"}`, "over 512 characters"],
  [`{"prompt":${"[".repeat(100_000)}}`, "held no whole JSON object"],
  [`{"session_id":"a","prompt":"${"x".repeat(33 << 20)}"}`, "over 32 MB"],
];

scenarioOnBoth("bad input invents no session, and is logged without its text", async (box) => {
  const session = box.install().session();
  for (const [input, reason] of BAD_INPUT) {
    const { status, stdout, stderr } = await session.spawn("prompt", {}, { input }).done;
    assert.deepEqual([status, stdout, stderr], [0, "", ""]);
    assertIncludes(hookLog(box).trim().split("\n").at(-1) ?? "", reason);
  }
  assert.deepEqual(box.log(), []);
  assertExcludes(hookLog(box), "private");
});

scenario("the hook log stays bounded", (box) => {
  const session = box.install().session();
  for (let round = 0; round < 3; round++) {
    box.write(`${box.store}/hooks.log`, "x".repeat(40_000));
    session.hook("prompt", {}, { input: "" });
  }
  assert.ok(Object.values(box.snapshot(box.store)).join("").length < 41_000);
});

scenarioOnBoth("a 10 MB prompt is cut to the limit, on a character, and marked", (box) => {
  box.install().session().prompt("語".repeat(3_500_000));
  const [{ text = "", cut = false } = {}] = box.show().prompts;
  assert.ok(cut && Buffer.byteLength(text) <= 256 << 10 && Buffer.byteLength(text) > 255 << 10);
  assert.match(text, /^語+\n\[cut: /);
}, COLD);

scenario("only the person's prompts count", (box) => {
  const session = box.install().session();
  for (
    const prompt of [
      "<task-notification>done</task-notification>",
      "<div> is misaligned",
      "[SYSTEM NOTIFICATION] x",
    ]
  ) {
    session.prompt(prompt);
  }
  assert.deepEqual(promptsOf(box), ["<div> is misaligned"]);
});

for (const provider of ["claude-code", "copilot"] as const) {
  scenario(`a session id of ../x never becomes a path under ${provider}`, (box) => {
    box.write(
      "../home/.copilot/x/events.jsonl",
      '{"type":"assistant.message","data":{"content":"Elsewhere"}}\n',
    );
    const session = box.install(provider).session({ provider, id: "../x" });
    session.prompt("Hello");
    session.end();
    assert.deepEqual([box.show().session, box.show().continuation?.lastAnswer], ["../x", null]);
    for (const name of Object.keys(box.snapshot(box.store))) {
      assert.match(name, /^(?:(episodes|index)\/[\w./-]+|briefings\/rules)$/);
    }
  });
}

scenarioOnBoth(
  "a hole of 300 MB and a line of 100 MB in a transcript cost only themselves",
  (box) => {
    const session = box.install().session();
    session.prompt("A long job");
    session.did({ answer: "An early answer" });
    truncateSync(session.transcript, 300 << 20);
    appendFileSync(
      session.transcript,
      `\n{"type":"user","message":{"content":"${"x".repeat(100 << 20)}"}}\n`,
    );
    session.did({ answer: "The last answer" }).end();
    const { failures, continuation } = box.show();
    assert.deepEqual([failures, continuation?.lastAnswer], [[], "The last answer"]);
    assert.equal(box.show().turns[0]?.asked, "A long job");
  },
);

scenarioOnBoth("the close never depends on the transcript", (box) => {
  box.install().run(["mkfifo", "../fifo"]);
  symlinkSync("loop", box.path("../loop"));
  for (
    const path of [
      null,
      7,
      box.path("../absent"),
      box.base,
      box.path("../fifo"),
      box.path("../loop"),
      "a\0b",
    ]
  ) {
    const session = box.session();
    session.hook("prompt", { prompt: "The goal", transcript_path: path });
    session.hook("end", { transcript_path: path });
    const episode = box.show();
    assert.deepEqual([episode.state, failureKinds(episode)], ["closed", []], String(path));
    assert.deepEqual([episode.continuation?.goal, episode.continuation?.transcript.status], [
      "The goal",
      "missing",
    ]);
  }
});
