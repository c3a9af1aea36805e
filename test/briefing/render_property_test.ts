import { Buffer } from "node:buffer";
import { test } from "node:test";
import fc from "fast-check";
import { renderBriefing } from "../../hooks/briefing/render.ts";
import type { BriefingContent } from "../../hooks/briefing/select.ts";
import { foldEpisode } from "../../hooks/episode/fold.ts";
import type { JournalRecord } from "../../hooks/episode/records.ts";
import { assert } from "../support/assert.ts";
import { awkwardText as text, seeded } from "../support/generators.ts";

const at = fc.constantFrom(0, 30).map((days) =>
  new Date(Date.now() - days * 86_400_000).toISOString()
);
const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 20, size: "max" });
const changes = {
  commits: some(fc.record({ hash: text, subject: text })),
  commitCount: fc.nat(),
  files: some(text),
  fileCount: fc.nat(),
};
const recordOf = (type: string, fields: object) =>
  fc.record({ type: fc.constant(type), at, ...fields });

const highlight = fc.record({
  part: fc.constantFrom("said", "plan", "earlier", "answer", "summary"),
  passage: fc.nat(3),
  line: fc.nat(3),
  order: fc.nat(20),
  under: fc.nat(20),
  marker: fc.oneof(fc.constantFrom("- ", "  1. "), text),
  text,
  rank: fc.nat(100),
});

const episode = fc.tuple(
  recordOf("opened", { provider: fc.constant("codex"), session: text, worktree: text }),
  recordOf("checkpoint", {
    ...changes,
    trigger: fc.constant("end"),
    branch: text,
    head: text,
    missingFiles: some(text),
    uncommittedCount: fc.nat(),
  }),
  recordOf("ended", { outcome: fc.constantFrom("ended", "interrupted"), reason: text }),
  recordOf("continuation", {
    ...changes,
    title: fc.option(text, { nil: undefined }),
    // Release 0.1.0 stored none.
    highlights: fc.option(some(highlight), { nil: undefined }),
    lastOutcome: text,
    pullRequests: some(text),
    goal: fc.option(text),
    latestPrompts: fc.array(text, { maxLength: 3 }),
    lastAnswer: fc.option(text),
    failedCommands: some(fc.record({ command: text, exitCode: fc.integer(), output: text })),
    tasks: some(fc.record({ text, status: fc.constant("pending") })),
    summary: fc.option(text),
    model: fc.option(text),
    tokens: fc.record({ input: fc.nat(), output: fc.nat() }),
    transcript: fc.record({ status: fc.constant("unrecognised"), truncated: fc.boolean() }),
    weight: fc.constant("work"),
    lastActiveAt: at,
  }),
).map((records) => foldEpisode("0123456789abcdef", records as JournalRecord[]));

const member = fc.tuple(episode, fc.boolean()).map(([each, isInherited]) => ({
  ...each,
  isInherited,
}));
const id = fc.constantFrom("0123456789abcdef", "another");

const content = fc.record({
  isOwn: fc.boolean(),
  others: fc.array(member, { maxLength: 2 }),
  place: fc.record({ worktree: text }),
  subject: member,
  earlier: fc.array(member, { maxLength: 2 }),
  later: fc.array(member, { maxLength: 1 }),
  tasks: some(
    fc.record({ text, status: fc.constant("pending"), at, episode: id, isOpen: fc.boolean() }),
  ),
  movement: fc.record({
    kind: fc.constantFrom("same", "advanced", "rewritten", "diverged", "unknown"),
    head: text,
    goneCommits: some(text),
    reverted: some(text),
  }),
  merges: fc.array(fc.record({ branch: text, episode }), { maxLength: 1 }),
  touched: some(text),
  notes: some(recordOf("note", { text, by: text, pinned: fc.boolean() })),
  live: fc.array(episode, { maxLength: 1 }),
});

const frame = fc.record({
  program: text,
  root: text,
  clock: fc.constant(Date.now),
  characters: fc.constantFrom(500, 1500, 4000, 9000),
});

test("a briefing is always well-formed, fenced text under the cap", () => {
  fc.assert(
    fc.property(content, frame, (content, frame) => {
      const { text = "", notice = "" } = renderBriefing(content as BriefingContent, frame) ?? {};
      assert.ok(
        text.length <= frame.characters && Buffer.byteLength(text) <= 9000,
        `${text.length} characters, ${Buffer.byteLength(text)} bytes`,
      );
      assert.equal(Buffer.from(text + notice).toString(), text + notice);
      assert.doesNotMatch(text.replaceAll("\n", "") + notice, /[\p{Cc}\u202e]/u);
      const history = /^[^<\n]+\n<capture-history>\n([^]+)\n<\/capture-history>(\n.+){0,2}$/.exec(
        text,
      )?.[1];
      assert.doesNotMatch(history ?? "<capture-history>", /<\s*\/?\s*capture-history/i);
      assert.match(notice, /^capture: .{1,200}$/);
    }),
    seeded(60),
  );
});
