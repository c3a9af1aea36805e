// The repository and the home are on a small file system, which these tests fill.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assert, assertExcludes } from "../support/assert.ts";
import { noteTexts } from "../support/clones.ts";
import { runImport } from "../support/past_sessions.ts";
import { inSandbox, type Sandbox } from "../support/sandbox.ts";
import { builtWords, keptText, TravellingSession } from "../support/travelling_session.ts";

const DISK_BYTES = 24 << 20;

/** `whileFull` fills the disk, runs its argument, and makes room again. */
function diskScenario(
  name: string,
  body: (box: Sandbox, whileFull: (act: () => void) => void) => void,
) {
  test(name, async (context) => {
    const parent = mkdtempSync(join(tmpdir(), "capture-disk-"));
    const mount = ["-t", "tmpfs", "-o", `size=${DISK_BYTES}`, "tmpfs", parent];
    try {
      if (spawnSync("mount", mount).status !== 0) return context.skip("it cannot mount a tmpfs");
      await inSandbox({ parent }, (box) =>
        body(box.install(), (act) => {
          const filler = join(parent, "filler");
          assert.throws(() => writeFileSync(filler, new Uint8Array(DISK_BYTES)), /ENOSPC|No space/);
          act();
          rmSync(filler);
        }));
    } finally {
      spawnSync("umount", ["--lazy", parent]);
      rmdirSync(parent);
    }
  });
}

diskScenario("recording goes on after a first change of settings has failed", (box, whileFull) => {
  whileFull(() => {
    const { status, stderr } = box.capture(["config", "briefing", "900"]);
    assert.deepEqual([status, stderr.split(" (")[0]], [1, "capture: The disk is full"]);
  });
  new TravellingSession(box).visit({ box }, "barn");
  assert.deepEqual(builtWords(box), ["barn"]);
});

for (const deletion of [["forget", "last"], ["prune", "--older-than", "0s"]]) {
  diskScenario(`${deletion[0]} works on a full disk, and holds afterwards`, (box, whileFull) => {
    const session = new TravellingSession(box).visit({ box }, "zeppelin");
    box.ok("search", "zeppelin");
    whileFull(() => box.ok(...deletion));
    runImport(box, session.path);
    assertExcludes(keptText(box), "zeppelin");
  });

  diskScenario(`${deletion[0]} on a full disk loses no note of the person's`, (box, whileFull) => {
    const session = new TravellingSession(box).visit({ box }, "zeppelin");
    box.ok("note", "Mind the gap");
    whileFull(() => box.ok(...deletion));
    runImport(box, session.path);
    assertExcludes(keptText(box), "zeppelin");
    assert.deepEqual(noteTexts(box), ["Mind the gap"]);
  });
}

diskScenario("forget says so if an episode stays to hold a note", (box, whileFull) => {
  new TravellingSession(box).visit({ box }, "zeppelin");
  box.ok("note", "Mind the gap. ".repeat(15_000));
  const { id } = box.show();
  whileFull(() => assert.match(box.ok("forget", id), /^Emptied episode/));
  assert.deepEqual(box.show(id).turns, []);
});

diskScenario("a note is removed on a full disk", (box, whileFull) => {
  const { id } = JSON.parse(box.ok("note", "--json", "Mind the zeppelin"));
  whileFull(() => box.ok("note", "--remove", id));
  assertExcludes(keptText(box), "zeppelin");
});
