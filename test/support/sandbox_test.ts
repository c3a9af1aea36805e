import process from "node:process";
import { assert } from "./assert.ts";
import { scenario } from "./sandbox.ts";

scenario("what runs in a sandbox inherits no variable from the test run", async (box) => {
  const expected = Object.entries(box.env).map((entry) => entry.join("=")).sort();
  for (const { stdout } of [box.run(["env"]), await box.start(["env"]).done]) {
    assert.deepEqual(stdout.trim().split("\n").sort(), expected);
  }
  assert.deepEqual(box.within(() => ({ ...process.env })), box.env);
  assert.notEqual(process.env.HOME, box.home);
});
