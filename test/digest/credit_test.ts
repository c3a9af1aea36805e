// Whose the changes in a worktree are.

import { assert, assertIncludes } from "../support/assert.ts";
import { type Sandbox, scenario } from "../support/sandbox.ts";
import type { Session } from "../support/session.ts";

function commit(box: Sandbox, session: Session, file: string, subject: string): void {
  session.did({ write: file });
  box.git("add", file);
  const output = box.git("commit", "-m", subject);
  session.did({ run: `git add ${file} && git commit -m "${subject}"`, exit: 0, output });
}

function changesOf(box: Sandbox, { id }: Session) {
  const work = box.show(box.log().find(({ session }) => session === id)?.id).continuation;
  return [work?.files, work?.commits.map(({ subject }) => subject)];
}

scenario("a review that ends last neither leads nor gets the other session's commit", (box) => {
  const [worker, reviewer] = [box.install().session(), box.session()];
  for (const session of [worker, reviewer]) session.start();
  reviewer.turn("Review the cart module", { run: "git diff", exit: 0 }, { answer: "It is fine." });
  commit(box, worker.turn("Add discounts to the cart"), "cart.ts", "Add discounts");
  worker.did({ plan: { "Document the codes": "pending" } }, { answer: "Half done." }).end();
  reviewer.turn("Is the naming consistent?", { run: "cat cart.ts", exit: 0 }, { answer: "Yes." })
    .end();

  assert.deepEqual(changesOf(box, reviewer), [[], []]);
  const briefing = box.session().start();
  assertIncludes(briefing, "Topic: Add discounts to the cart", "[pending] Document the codes");
  assert.match(briefing, /Commits:\n- \w{7} Add discounts\n/);
});

scenario("two sessions that both work each get their own files and commits", (box) => {
  const [first, second] = [
    box.install("claude-code", "codex").session(),
    box.session({ provider: "codex" }),
  ];
  for (const session of [first, second]) session.start();
  commit(box, first.turn("Add the header"), "header.ts", "Add a header");
  commit(box, second.turn("Add the footer"), "footer.ts", "Add a footer");
  first.did({ write: "header.css" }).end();
  second.did({ write: "footer.css" }).end();
  assert.deepEqual(changesOf(box, first), [["header.css", "header.ts"], ["Add a header"]]);
  assert.deepEqual(changesOf(box, second), [["footer.css", "footer.ts"], ["Add a footer"]]);
});

for (
  const [deeds, files] of [
    [[], ["cart.ts"]],
    [[{ run: "git diff", exit: 0 }], ["cart.ts"]],
    [[{ run: "node generate.js", exit: 0 }], ["cart.ts", "notes.md"]],
  ] as const
) {
  scenario(`after ${deeds[0]?.run ?? "no command"}, the session's files are ${files}`, (box) => {
    const session = box.install().session().turn("Add discounts", { write: "cart.ts" }, ...deeds);
    box.write("notes.md", "Saved by hand, or by that command\n");
    const briefing = session.did({ answer: "Added." }).quit();
    const { continuation } = box.show();
    assert.deepEqual([continuation?.files, continuation?.fileCount], [files, files.length]);
    assertIncludes(briefing, `Files changed: ${files.join(", ")}\n`);
  });
}
