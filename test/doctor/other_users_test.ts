// A repository that several users work in. The users are bare numbers, which only root can take on.

import { copyFileSync, linkSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { assert, assertIncludes } from "../support/assert.ts";
import { type Examination, verdict } from "../support/doctor.ts";
import { EXECUTABLES, inSandbox, RUNTIMES, type Sandbox, succeeded } from "../support/sandbox.ts";
import type { HookOverrides } from "../support/session.ts";

const [OWNER, COLLEAGUE] = [54321, 54322];

/** Runs capture's installed copy, its hooks and its fixes as one user, with a home of their own. */
function actingAs(box: Sandbox, uid: number) {
  const env: Record<string, string> = { HOME: box.path(`../home-${uid}`) };
  box.write(`${env.HOME}/.gitconfig`, "[safe]\ndirectory = *\n");
  succeeded(box.run(["chown", "-R", `${uid}:${uid}`, env.HOME]));
  const wrapper = ["setpriv", `--reuid=${uid}`, `--regid=${uid}`, "--clear-groups"];
  // The checkout that holds the runtime and dist/ may be closed to other users.
  const flags = box.runtime === "deno" ? ["run", "--no-config", "-A"] : [];
  const cli = [...wrapper, box.runtime, ...flags, ".capture/capture.cjs"];
  const hooks: HookOverrides = { wrapper, env };
  const capture = (...args: string[]) => box.run([...cli, ...args], { env });
  return {
    env,
    capture,
    shell: (command: string) => succeeded(box.run([...wrapper, "sh", "-c", command], { env })),
    examine(): Examination {
      const { status, stdout } = capture("doctor", "--json");
      return { status, findings: JSON.parse(stdout).findings };
    },
    play(prompt: string): string {
      const session = box.session();
      const briefing = session.start("startup", hooks);
      session.prompt(prompt, hooks);
      session.did({ ask: prompt }, { answer: "Done" }, { quit: true }).end(hooks);
      return briefing;
    },
  };
}

function shared(name: string, body: (box: Sandbox) => void): void {
  for (const runtime of RUNTIMES) {
    test(
      `${runtime}: ${name}`,
      { skip: process.getuid?.() !== 0 },
      () =>
        inSandbox({ runtime, name: "our repo" }, (box) => {
          const program = box.install().path(`../bin/${runtime}`);
          box.remove(program);
          try {
            linkSync(EXECUTABLES[runtime], program);
          } catch {
            copyFileSync(EXECUTABLES[runtime], program);
          }
          succeeded(box.run(["chmod", "755", box.base]));
          succeeded(box.run(["chown", "-R", `${OWNER}:${OWNER}`, box.repo]));
          body(box);
        }),
    );
  }
}

shared("what a session of root's records belongs to the repository's owner", (box) => {
  actingAs(box, 0).play("Work as root");
  assert.equal(box.run(["find", box.store, "!", "-uid", `${OWNER}`]).stdout, "");
  const owner = actingAs(box, OWNER);
  assertIncludes(owner.play("Work as the owner"), "Work as root");
  assert.deepEqual(verdict(owner.examine()), [0]);
});

shared(
  "root's files are skipped and named, the owner is briefed, and the fix gets them back",
  (box) => {
    const owner = actingAs(box, OWNER);
    owner.play("The owner's work");
    actingAs(box, 0).play("Work as root");
    // Release 0.1.0 left them so.
    const journal = box.journal(box.show().id);
    succeeded(box.run(["chown", "0:0", journal, `${box.store}/index/clock`]));
    assertIncludes(owner.play("More work"), "The owner's work");
    assertIncludes(succeeded(owner.capture("log")).stderr, `Skipped ${journal}`);

    const examination = owner.examine();
    assert.deepEqual(verdict(examination), [0, "warning file_unreadable"]);
    const [, asRoot = "", rest = ""] = /^sudo (.+?) && (.+)/.exec(examination.findings[0].fix) ??
      [];
    succeeded(box.run(["sh", "-c", asRoot]));
    owner.shell(rest);
    assert.deepEqual(verdict(owner.examine()), [0]);
    assertIncludes(owner.capture("log").stdout, "Work as root");
  },
);

shared("a second user is told why nothing is recorded, and gets a store of their own", (box) => {
  const [owner, colleague] = [actingAs(box, OWNER), actingAs(box, COLLEAGUE)];
  owner.play("The owner's work");
  assert.equal(colleague.play("Lost"), "");
  assertIncludes(colleague.capture("log").stderr, `Skipped ${box.store}`, "`doctor` has the fix");

  const examination = colleague.examine();
  assert.deepEqual(verdict(examination), [1, "error store_unwritable"]);
  const [{ message, fix }] = examination.findings;
  assertIncludes(message, `another user (uid ${OWNER})`);
  colleague.env.CAPTURE_STORE_DIR = colleague.shell(`${fix}\nprintenv CAPTURE_STORE_DIR`).stdout
    .trim();
  colleague.play("The colleague's work");
  assert.deepEqual([verdict(colleague.examine()), verdict(owner.examine())], [[0], [0]]);
  assertIncludes(colleague.capture("brief").stdout, "The colleague's work");
});
