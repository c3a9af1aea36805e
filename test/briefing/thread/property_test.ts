import { Buffer } from "node:buffer";
import { test } from "node:test";
import fc from "fast-check";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { seeded } from "../../support/generators.ts";
import { inSandbox, type Sandbox } from "../../support/sandbox.ts";

const NAMES = ["main", "a", "b"];
const VERBS = [
  "branch",
  "switch",
  "rename",
  "delete",
  "amend",
  "rebase",
  "squash",
  "forget",
] as const;

const step = fc.record({
  verb: fc.oneof(
    { arbitrary: fc.constant("session" as const), weight: 2 },
    { arbitrary: fc.constantFrom(...VERBS), weight: 3 },
  ),
  name: fc.constantFrom(...NAMES),
  pick: fc.nat(),
});

/** Each session has a marker that stands in all that it says. */
interface Branch {
  own: string[];
  /** The markers that it may hear of: from before it was made, or merged into it. */
  related: string[];
}

/** Carries out steps in a repository, and keeps its own account of which work is related. */
class Model {
  readonly branches = new Map<string, Branch>([["main", { own: [], related: [] }]]);
  readonly episodes = new Map<string, string>();
  readonly forgotten: string[] = [];
  name = "main";

  constructor(readonly box: Sandbox) {}

  get current(): Branch {
    return this.branches.get(this.name) as Branch;
  }

  session(): void {
    const marker = `marker${this.episodes.size}x`;
    const session = this.box.session();
    this.check(session.start());
    session.turn(
      `Build ${marker}. Never rename ${marker}. ${`Keep ${marker} small and plain. `.repeat(15)}`,
      { plan: { [`Polish ${marker}`]: "pending" } },
      { write: `${marker}.txt` },
      { answer: `I built ${marker}. ${`More remains to be done on ${marker}, 説明. `.repeat(40)}` },
    );
    this.box.commit(`Add ${marker}`);
    session.end();
    this.episodes.set(marker, this.box.show().id);
    this.current.own.push(marker);
  }

  apply(verb: typeof VERBS[number], name: string, pick: number): void {
    const { box, branches, current } = this;
    const named = branches.get(name);
    if (verb === "amend") box.git("commit", "--amend", "--allow-empty", "-m", `Amended ${pick}`);
    else if (verb === "forget") this.forget(pick);
    else if (!named && (verb === "branch" || verb === "switch")) {
      box.git("switch", "-c", name);
      branches.set(this.name = name, { own: [], related: [...current.own, ...current.related] });
    } else if (!named && verb === "rename") {
      box.git("branch", "-m", name);
      branches.delete(this.name);
      branches.set(this.name = name, current);
    } else if (!named || named === current) return;
    else if (verb === "delete") {
      box.git("branch", "-D", name);
      branches.delete(name);
    } else if (verb === "rebase" || verb === "squash") {
      if (verb === "rebase") box.git("rebase", "-X", "theirs", name);
      else {
        box.git("merge", "--squash", "-X", "theirs", name);
        box.commit("Squashed");
      }
      current.related.push(...named.own, ...named.related);
    } else box.git("switch", this.name = name);
  }

  forget(pick: number): void {
    const kept = [...this.episodes].filter(([marker]) => !this.forgotten.includes(marker));
    const [marker, id] = kept[pick % kept.length] ?? [];
    if (!marker) return;
    this.box.ok("forget", id);
    this.forgotten.push(marker);
  }

  check(briefing: string): void {
    const { own, related } = this.current;
    assert.ok(briefing.length <= 4000 && Buffer.byteLength(briefing) <= 9000, briefing);
    const unrelated = [...this.episodes.keys()].filter((each) =>
      ![...own, ...related].includes(each)
    );
    assertExcludes(briefing, ...unrelated, ...this.forgotten);
    const latest = own.findLast((marker) => !this.forgotten.includes(marker));
    if (latest) assertIncludes(briefing, `Topic: Build ${latest}`);
  }
}

test("any order of sessions and branch operations briefs on related work only", async () => {
  const steps = fc.array(step, { minLength: 10, maxLength: 18 });
  await fc.assert(
    fc.asyncProperty(steps, (steps) =>
      inSandbox({}, (box) => {
        const model = new Model(box.install());
        for (const { verb, name, pick } of steps) {
          if (verb === "session") model.session();
          else model.apply(verb, name, pick);
        }
        for (const name of model.branches.keys()) {
          box.git("switch", model.name = name);
          model.check(box.ok("brief"));
        }
      })),
    { ...seeded(6), endOnFailure: true },
  );
});
