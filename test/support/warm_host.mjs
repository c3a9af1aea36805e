// Loads the shipped bundles once, as a client would, and calls one for each line of its input.

import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import process from "node:process";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

const require = createRequire(import.meta.url);

function isRunning(pid) {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const { bundle, input, ...given } = JSON.parse(line);
  const { handle, main } = require(bundle);
  const beganMs = performance.now();
  const launch = {
    ...given,
    clock: Date.now,
    pid: process.pid,
    parentPid: process.ppid,
    isRunning,
  };
  const result = { status: 0, signal: null, stdout: "", stderr: "" };
  const output = (name) => ({ write: (text = "") => result[name] += text });
  if (handle) {
    await handle({
      ...launch,
      readPayload: () => Promise.resolve(JSON.parse(input)),
      elapsedMs: () => performance.now() - beganMs,
      print: output("stdout").write,
    });
  } else {
    result.status = await main({
      ...launch,
      stdin: Readable.from([Buffer.from(input)]),
      stdout: output("stdout"),
      stderr: output("stderr"),
    });
  }
  process.stdout.write(`${JSON.stringify({ ...result, ms: performance.now() - beganMs })}\n`);
}
