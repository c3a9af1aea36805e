// The client's transcript outlives what capture deletes or leaves out.

import { assert, assertExcludes, assertIncludes } from "./support/assert.ts";
import { type Sandbox, scenario } from "./support/sandbox.ts";
import type { Session } from "./support/session.ts";

const SECRET = "zebra-crossing";

function tell(session: Session, env = {}): void {
  session.start("startup", { env });
  session.prompt(`My pin is ${SECRET}`, { env });
  session.did({ ask: `My pin is ${SECRET}` }, { summary: SECRET }, { answer: `Noted: ${SECRET}` });
}

const everything = (box: Sandbox) =>
  box.ok("brief") + Object.values(box.snapshot(box.store)).join();

scenario("an open episode that is forgotten does not come back at its end", (box) => {
  const session = box.install().session();
  tell(session);
  box.ok("forget", "last");
  session.end();
  assertExcludes(everything(box), SECRET);
});

scenario("a forgotten episode does not come back with a resume, whose own work is kept", (box) => {
  const session = box.install().session();
  tell(session);
  session.end();
  box.ok("forget", "last");
  session.start("resume");
  session.prompt("New work");
  session.did({ ask: "New work" }, { run: "make", exit: 2 }).end();
  assertExcludes(everything(box), SECRET);
  assertIncludes(box.ok("brief"), "Goal: New work", "`make` exited 2");
});

scenario("what was said with prompts off stays out after a resume with them on", (box) => {
  const env = { CAPTURE_PROMPTS: "off" };
  const session = box.install().session();
  tell(session, env);
  session.end({ env });
  session.start("resume");
  session.prompt("New work");
  session.did({ ask: "New work" }).end();
  assertExcludes(everything(box), SECRET);
  assert.equal(box.show().continuation?.goal, "New work");
});

scenario("log and forget tell of the notes that an episode holds", (box) => {
  box.install().session().play("Some work");
  box.ok("note", "--", "- a note");
  assertIncludes(box.ok("log"), "[1 note] Some work");
  assertIncludes(box.ok("forget", "last"), "and its 1 note");
});
