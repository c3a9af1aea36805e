// What a briefing says of a session's commits once they have been reverted or rewritten.

import { renameSync } from "node:fs";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { type Sandbox, scenario, scenarioOnBoth } from "../../support/sandbox.ts";

const TASK = "Document the coupon codes";
const SUBJECT = "Add discounts";
const REVERTED = `(since reverted) ${SUBJECT}`;

/** Plays a session that commits, and gives the short hash. `meanwhile` runs before its end. */
function commitOnBranch(box: Sandbox, meanwhile = () => {}): string {
  box.install().git("switch", "-c", "cart");
  const session = box.session();
  session.start();
  session.turn("Add discounts to the cart", { write: "cart.ts" });
  const hash = box.commit(SUBJECT).slice(0, 7);
  session.did(
    { run: `git commit -am '${SUBJECT}'`, exit: 0, output: `[cart ${hash}] ${SUBJECT}` },
    { plan: { [TASK]: "pending" } },
    { answer: "Half done." },
  );
  meanwhile();
  session.end();
  return hash;
}

function rebase(box: Sandbox): void {
  box.git("switch", "main");
  box.commit("Other work", { "other.txt": "other\n" });
  box.git("rebase", "main", "cart");
}

const revert = (box: Sandbox, commit = "HEAD") => box.git("revert", "--no-edit", commit);

const REVERTS: Record<string, (box: Sandbox, hash: string) => unknown> = {
  "git revert": (box) => revert(box),
  "a revert among other commits": (box, hash) => {
    box.commit("Before", { "before.txt": "" });
    revert(box, hash);
    box.commit("After", { "cart.ts": "another cart\n" });
  },
  "a revert with a message of its own": (box) => {
    box.git("revert", "--no-commit", "HEAD");
    box.commit("Back out the price change");
  },
  "a revert on a forge": (box) => box.commit(`Revert "${SUBJECT} (#7)" (#8)`, { "cart.ts": "" }),
  "a rebase and a revert": (box) => (rebase(box), revert(box)),
  "a revert of the revert of a revert": (box) => [1, 2, 3].forEach(() => revert(box)),
};

for (const [way, carryOut] of Object.entries(REVERTS)) {
  scenario(`after ${way}, the commit is said to be reverted`, (box) => {
    carryOut(box, commitOnBranch(box));
    assertIncludes(box.session().start(), REVERTED, "1 commit of that session reverted");
  });
}

scenarioOnBoth("a commit that its own session reverted is marked, and no git is run", (box) => {
  commitOnBranch(box, () => revert(box));
  const git = box.hangingGit();
  assertIncludes(box.session({ env: git.env }).start(), REVERTED);
  assert.deepEqual(git.pids(), []);
});

scenario("a commit is not reverted if it was applied again, or another one was", (box) => {
  const hash = commitOnBranch(box);
  box.commit(SUBJECT, { "other.txt": "" });
  revert(box);
  assertExcludes(box.ok("brief"), "reverted");
  revert(box, hash);
  revert(box);
  assertExcludes(box.ok("brief"), "reverted");
  assertIncludes(box.ok("brief"), `${hash} ${SUBJECT}`);
});

for (const way of ["git revert", "a revert with a message of its own", "a revert on a forge"]) {
  scenario(`after ${way}, the line of finished work on the trunk says so`, (box) => {
    const session = box.install().session().turn("Add discounts to the cart", { write: "cart.ts" });
    const hash = box.commit(SUBJECT);
    assertExcludes(session.did({ answer: "The cart takes discounts." }).quit(), "reverted");
    REVERTS[way](box, hash);
    const next = box.session().play("Send the mail by a queue", { write: "mail.ts" });
    assertIncludes(next, "1 commit since reverted");
    if (way !== "git revert") return;
    const git = box.hangingGit();
    assertIncludes(box.session({ env: git.env }).start(), "1 commit since reverted");
    assert.deepEqual(git.pids(), []);
    revert(box);
    assertExcludes(box.ok("brief"), "reverted");
    box.session().play("Retry the mail that bounces", { write: "retry.ts" });
    assertExcludes(box.ok("brief"), "reverted");
  });
}

const amend = (box: Sandbox) => box.git("commit", "--amend", "-m", "Say it better");
const expireLogs = (box: Sandbox) => box.git("reflog", "expire", "--expire=now", "--all");

const REWRITES: Record<string, (box: Sandbox) => unknown> = {
  "an amend": amend,
  "an amend and a further commit": (box) => (amend(box), box.commit("More", { "more.txt": "" })),
  "an amend whose original git has collected": (box) => {
    amend(box);
    expireLogs(box);
    box.git("gc", "--prune=now");
  },
  "a rebase": rebase,
  "a squash": (box) => (box.git("reset", "--soft", "main"), box.commit("All in one")),
  "a reset": (box) => box.git("reset", "--hard", "HEAD^"),
};

for (const [way, carryOut] of Object.entries(REWRITES)) {
  scenario(`after ${way}, the commit is given without its hash`, (box) => {
    const hash = commitOnBranch(box);
    carryOut(box);
    const briefing = box.session().start();
    assertIncludes(briefing, SUBJECT);
    assertExcludes(briefing, hash);
  });
}

scenario("no hash is given of a commit that was amended before a branch was made", (box) => {
  const hash = commitOnBranch(box);
  amend(box);
  box.git("switch", "-c", "coupons");
  assertExcludes(box.session().start(), hash);
});

scenario("an answer that gives a dead hash is not quoted, also sessions later", (box) => {
  box.install().git("switch", "-c", "cart");
  const session = box.session().turn("Add discounts to the cart", { write: "cart.ts" });
  const hash = box.commit(SUBJECT).slice(0, 7);
  const answer = `I decided to round half to even in commit ${hash}, because finance asks for it.`;
  assertIncludes(session.did({ answer }).quit(), "half to even");
  amend(box);
  assertExcludes(box.session().play("Round the taxes too", { write: "taxes.ts" }), hash);
  assertExcludes(box.session().start(), hash);
});

scenario("the same few files are listed however long the project's path is", (box) => {
  const files = [1, 2, 3, 4, 5].map((number) => `${"deep/".repeat(12)}part-${number}.ts`);
  box.install().session().play("Split the cart into parts", ...files.map((write) => ({ write })));
  const fileLine = () => /^Files changed: .*/m.exec(box.ok("brief"))?.[0];
  const line = `Files changed: ${files.toReversed().slice(0, 3).join(", ")}, and 2 more`;
  assert.equal(fileLine(), line);
  renameSync(box.repo, box.repo += "-with-a-longer-name".repeat(10));
  assert.equal(fileLine(), line);
});

scenario("a rebase is known by its commits where git keeps no log of it", (box) => {
  commitOnBranch(box);
  rebase(box);
  expireLogs(box);
  assertIncludes(box.session().start(), TASK, "amended, rebased or squashed");
});

scenario("a branch that is reset to the trunk after a squash keeps no task", (box) => {
  commitOnBranch(box);
  box.git("switch", "main");
  box.git("merge", "--squash", "cart");
  box.commit("Discounts (#7)");
  box.git("switch", "cart");
  box.git("reset", "--hard", "main");
  assertExcludes(box.session().play("Speed up the search", { write: "search.ts" }), TASK);
  assertExcludes(box.ok("brief"), TASK);
});
