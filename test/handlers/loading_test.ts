// A bundle runs itself only when it is the program. Another process can load it and call it.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { HANDLER_FILES } from "../../hooks/bundles.ts";
import { searchingLaunch } from "../../hooks/platform/commands/root_search.ts";
import { launchWords } from "../../hooks/platform/runtime.ts";
import { assert, assertIncludes } from "../support/assert.ts";
import { DIST, failureKinds, scenarioOnBoth, succeeded } from "../support/sandbox.ts";

scenarioOnBoth("a bundle runs itself however it is launched, also through a link", (box) => {
  symlinkSync(DIST, box.path(".capture"));
  // Deno tells a file's format from the link's own name.
  const bin = box.path(box.runtime === "deno" ? "../capture.cjs" : "../capture");
  symlinkSync(join(DIST, "capture.cjs"), bin);
  const bundle = `.capture/${HANDLER_FILES.prompt}`;
  const launches = {
    direct: launchWords(join(DIST, HANDLER_FILES.prompt), box.runtime),
    linked: launchWords(bundle, box.runtime),
    required: searchingLaunch(bundle, box.runtime),
  };
  for (const [prompt, words] of Object.entries(launches)) {
    succeeded(box.run(words, { input: JSON.stringify({ session_id: "one", prompt }) }));
  }
  assert.deepEqual(box.show().prompts.map(({ text }) => text), Object.keys(launches));
  const words = [...launchWords(bin, box.runtime), "log"];
  assertIncludes(succeeded(box.run(words)).stdout, "direct");
});

/** It has run for an hour, and ends only if the calls leave nothing waiting. */
const HOST = `
  const [dist, cwd] = process.argv.slice(2);
  const uptime = process.uptime;
  process.uptime = () => 3600 + uptime();
  const listeners = () => ["SIGINT", "SIGTERM", "uncaughtException"].map((name) => process.listenerCount(name));
  const before = listeners();
  const system = { clock: Date.now, env: { ...process.env }, pid: process.pid, parentPid: process.ppid, isRunning: () => true, cwd };
  async function call(name, payload) {
    const script = dist + "/capture-" + name + ".cjs";
    const began = Date.now();
    await require(script).handle({
      ...system, script, args: [], readPayload: async () => payload, elapsedMs: () => Date.now() - began, print() {},
    });
  }
  (async () => {
    await call("prompt", {});
    await call("prompt", { session_id: "one", prompt: "Work in the host" });
    await call("session-end", { session_id: "one" });
    let printed = "";
    const stdout = { write: (text) => printed += text };
    const script = dist + "/capture.cjs";
    const status = await require(script).main({ ...system, script, args: ["log"], stdout, stderr: stdout });
    console.log(JSON.stringify({ status, printed, added: listeners().map((count, at) => count - before[at]) }));
  })();
`;

scenarioOnBoth("a long-lived process calls the bundles, and they leave it as it was", (box) => {
  const words = [...launchWords(box.write("../host.cjs", HOST), box.runtime), DIST, box.repo];
  const { stdout } = succeeded(box.run(words, { cwd: box.home }));
  const { status, printed, added } = JSON.parse(stdout);
  assert.deepEqual([status, added], [0, [0, 0, 0]]);
  assertIncludes(printed, "Work in the host");
  const episode = box.show();
  assert.deepEqual([episode.state, failureKinds(episode)], ["closed", []]);
  assertIncludes(box.read(`${box.store}/hooks.log`), "names no session");
});
