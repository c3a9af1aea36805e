// Recall never costs a prompt, and never brings back what was withheld.

import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { EARLIEST } from "../../../hooks/support/time.ts";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import {
  OWN_ADDRESS,
  pull,
  push,
  storedText,
  TEAMMATE,
  teamScenario,
} from "../../support/clones.ts";
import { addEpisodes } from "../../support/history.ts";
import { type Sandbox, scenario, scenarioOnBoth } from "../../support/sandbox.ts";
import {
  ASKED,
  FINDING,
  onBranch,
  PROMPT,
  recalledBy,
  started,
  withFinding,
} from "./earlier_work.ts";

const WORDS = ".git/capture/index/words";

function segments(box: Sandbox): string[] {
  return readdirSync(box.path(WORDS)).map((name) => box.path(`${WORDS}/${name}`));
}

const DAMAGE: Record<string, (box: Sandbox, path: string) => unknown> = {
  missing: (box) => box.remove(WORDS),
  empty: (box, path) => box.write(path, ""),
  "cut short": (box, path) => box.write(path, readFileSync(path).subarray(0, 3000)),
  zeroed: (box, path) => box.write(path, readFileSync(path).fill(0, 100)),
  "a pipe that never answers": (box, path) => {
    box.remove(path);
    box.run(["mkfifo", path]);
  },
};

scenarioOnBoth("with a damaged index the hook is silent, and the next start mends it", (box) => {
  withFinding(box);
  for (const [what, damage] of Object.entries(DAMAGE)) {
    const session = started(box);
    for (const path of segments(box)) damage(box, path);
    assert.equal(session.prompt(PROMPT), "", what);
    assert.equal(box.show().prompts[0].text, PROMPT, what);
    session.end();
    box.ok("forget", "last");
    assertIncludes(recalledBy(box, PROMPT), FINDING);
  }
});

scenario("a start notices that the index was written over", (box) => {
  withFinding(box);
  for (const path of segments(box)) box.write(path, readFileSync(path, "utf8"));
  assertIncludes(recalledBy(box, PROMPT), FINDING);
});

scenario("an index that takes over a second goes unheard", (box) => {
  withFinding(box);
  const session = started(box);
  const slow = box.write(
    "../slow.cjs",
    `const fs = require("node:fs"), { openSync } = fs, { uptime } = process;
    fs.openSync = (...args) => {
      if (String(args[0]).endsWith(".segment")) process.uptime = () => uptime() + 1;
      return openSync(...args);
    };`,
  );
  assert.equal(session.prompt(PROMPT, { env: { NODE_OPTIONS: `--require=${slow}` } }), "");
  assertIncludes(Object.values(box.snapshot(box.store)).join(), "the index is too slow");
  assertIncludes(session.prompt(PROMPT), FINDING);
}, { runtime: "node" });

scenario("damage inside a large file of the index makes no false recall", (box) => {
  withFinding(box);
  addEpisodes(box, 100);
  box.ok("search", "invoice");
  const session = started(box);
  const files = segments(box).map((path) => [path, readFileSync(path)] as const);
  assert.ok(files.some(([, bytes]) => bytes.length > 256 << 10));
  for (const filler of [0, 0x41, 0xff]) {
    for (const from of [0, 100, 10_000, 200_000]) {
      for (const [path, bytes] of files) {
        box.write(path, from < bytes.length ? Buffer.from(bytes).fill(filler, from) : bytes);
      }
      session.hook("compact");
      assert.match(session.prompt(PROMPT), /^$|invoice export/);
    }
  }
});

scenario("the prompt is on disk before the index is opened", (box) => {
  withFinding(box);
  const session = started(box);
  const spy = box.write(
    "../spy.cjs",
    `const fs = require("node:fs");
    for (const name of ["openSync", "fdatasyncSync"]) {
      const real = fs[name];
      fs[name] = (...args) => {
        fs.appendFileSync(${JSON.stringify(box.path("../calls"))}, name + args[0] + "\\n");
        return real(...args);
      };
    }`,
  );
  const env = { NODE_OPTIONS: `--require=${spy}` };
  assertIncludes(session.prompt(PROMPT, { env }), FINDING);
  assert.match(box.read("../calls").split(".segment")[0], /fdatasyncSync/);
}, { runtime: "node" });

scenarioOnBoth("a prompt of 256 KB is stored, and recalls nothing", (box) => {
  withFinding(box);
  const prompt = `${PROMPT} `.repeat(4000).slice(0, 256 << 10);
  assert.equal(started(box).prompt(prompt), "");
  assert.equal(box.show().prompts[0].text.length, 256 << 10);
});

scenario("a forgotten episode is not recalled, even from an index that still has it", (box) => {
  const id = withFinding(box);
  const session = started(box);
  cpSync(box.path(WORDS), box.path("../words"), { recursive: true });
  box.ok("forget", id);
  assert.equal(session.prompt(PROMPT), "");
  cpSync(box.path("../words"), box.path(WORDS), { recursive: true });
  assert.equal(session.prompt(PROMPT), "");
});

scenario("a rewound turn is not recalled, even from an index that still has it", (box) => {
  const id = withFinding(box);
  const session = started(box);
  const rewound = { v: 1, type: "rewound", at: new Date().toISOString(), since: EARLIEST };
  appendFileSync(box.journal(id), `${JSON.stringify(rewound)}\n`);
  assert.equal(session.prompt(PROMPT), "");
});

scenario("what was said with recording or prompts off is not recalled", (box) => {
  box.install();
  for (const [place, env] of [{ CAPTURE_DISABLE: "1" }, { CAPTURE_PROMPTS: "off" }].entries()) {
    onBranch(box, `secret-${place}`, () => {
      box.session().play("Rotate the access logs", { answer: "They are rotated." });
      const session = box.session({ env: env as Record<string, string> });
      session.play(ASKED, { write: "invoice/export/ledger/table.ts" }, { answer: FINDING });
      box.capture(["import", session.transcript]);
    });
  }
  assertExcludes(recalledBy(box, PROMPT), "cursor", "nightly");
});

scenario("another project's history is not recalled", (box) => {
  withFinding(box);
  box.ok("config", "everywhere", "on");
  box.ok("install", "--user", "--provider", "claude-code");
  box.git("init", box.path("../other"));
  const env = { CLAUDE_PROJECT_DIR: box.path("../other") };
  const session = started(box, { cwd: "../other", scope: "user", env });
  assert.equal(session.prompt(PROMPT), "");
});

teamScenario("a teammate's words carry their address, and a recall stays in its clone", (team) => {
  const [own, teammate] = [team.first, team.clone({ email: TEAMMATE })];
  onBranch(teammate, "exports", () => {
    teammate.session().play(ASKED, { answer: FINDING });
    push(teammate);
  });
  pull(own, "--author", TEAMMATE);
  const session = started(own);
  assertIncludes(session.prompt(PROMPT), `by ${TEAMMATE}`, FINDING);
  session.did({ ask: PROMPT }, { answer: "I shall page it." }).quit();
  assertIncludes(storedText(own), '"recalled"');
  push(own);
  pull(teammate, "--author", OWN_ADDRESS);
  assertIncludes(storedText(teammate), "I shall page it.");
  assertExcludes(storedText(teammate), '"recalled"');
});
