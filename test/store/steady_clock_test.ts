import { assert, assertIncludes } from "../support/assert.ts";
import { asFirstRelease } from "../support/first_release.ts";
import { type Sandbox, scenario, succeeded } from "../support/sandbox.ts";

const HOUR = 3_600_000;

/** Variables under which Node's clock is off by so many hours. */
function clockOffBy(box: Sandbox, hours: number): Record<string, string> {
  const script = `const { now } = Date; Date.now = () => now() + ${hours * HOUR};`;
  return { NODE_OPTIONS: `--require ${box.write(`../clock${hours}.cjs`, script)}` };
}

for (const index of ["kept", "deleted"]) {
  scenario(`work under a fast clock does not stay the latest, with the index ${index}`, (box) => {
    const id = box.install().session().id;
    box.session({ id, env: clockOffBy(box, 2) }).play("Early work", { write: "early.ts" });
    if (index === "deleted") box.remove(`${box.store}/index`);
    box.session().play("Real work", { write: "real.ts" });
    box.ok("note", "Mind the gap");
    assertIncludes(box.ok("brief"), "Topic: Real work", "Mind the gap");
    assert.deepEqual(box.log().map(({ title }) => title), ["Real work", "Early work"]);

    const resumed = box.session({ id });
    assertIncludes(resumed.start("resume"), "Real work", "Mind the gap");
    resumed.turn("Back again");
    assert.deepEqual(box.log().map(({ state }) => state), ["open", "closed", "closed"]);
  }, { runtime: "node" });
}

scenario("work and a note under a slow clock are the latest", (box) => {
  box.install().session().play("Early work", { write: "early.ts" });
  box.ok("note", "First note");
  const env = clockOffBy(box, -48);
  box.session({ env }).play("Real work", { write: "real.ts" });
  succeeded(box.capture(["note", "Second note"], { env }));
  assert.match(box.session().start(), /Topic: Real work[^]*First note\n.*Second note/);
}, { runtime: "node" });

scenario("work that 0.1.0 recorded under a fast clock does not stay the latest", (box) => {
  box.install().session().play("Early work", { write: "early.ts" });
  asFirstRelease(box);
  box.age(-2 * HOUR);
  box.ok("doctor", "--fix");
  box.session().play("Real work", { write: "real.ts" });
  assertIncludes(box.ok("brief"), "Topic: Real work");
});
