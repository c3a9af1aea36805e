// The word index: who keeps it current, how it is checked, and what deletion does to it.

import { chmodSync, cpSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { appendRecords, editRecords } from "../../../hooks/store/journal/lines.ts";
import { Store } from "../../../hooks/store/mod.ts";
import { dropWords } from "../../../hooks/store/words/rewriting.ts";
import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { pull, push, teamScenario } from "../../support/clones.ts";
import { addEpisodes, wordOfRank } from "../../support/history.ts";
import { pastTurn, runImport } from "../../support/past_sessions.ts";
import { BOUND_BY_MODES } from "../../support/processes.ts";
import { fixture, restore } from "../../support/releases.ts";
import { type Sandbox, scenario, scenarioOnBoth, succeeded } from "../../support/sandbox.ts";
import { asked, hits, titles } from "./asking.ts";

/** They are more than a question would index without saving. */
const GENERATED = 30;
const SECRET = "Keep the zeppelin secret";

const folder = (box: Sandbox) => `${box.store}/index/words`;
const files = (box: Sandbox) => readdirSync(folder(box)).map((name) => `${folder(box)}/${name}`);
const indexed = (box: Sandbox) => Object.values(box.snapshot(folder(box))).join();
const generated = (box: Sandbox) => hits(box, wordOfRank(1)).length;

/** Gives the id of the episode with the secret, which shares a segment with others. */
function withSavedIndex(box: Sandbox, count = GENERATED): string {
  addEpisodes(box, count);
  asked(box, SECRET);
  const { id } = box.show();
  box.remove(folder(box));
  assert.equal(hits(box, "zeppelin")[0]?.id, id);
  assertIncludes(indexed(box), "zeppelin");
  return id;
}

/** Asks, and checks that the index needed no change for it. */
function fromIndex(box: Sandbox, word: string): (string | null)[] {
  const before = box.snapshot(box.store);
  const found = titles(box, word);
  assert.deepEqual(box.snapshot(box.store), before);
  return found;
}

scenarioOnBoth("hooks and import keep the index current, in few files", (box) => {
  asked(box, ...Array.from({ length: 9 }, (_, at) => `Inspect hangar${at}`));
  assertIncludes(indexed(box), "hangar0", "hangar8");
  assert.ok(files(box).length < 6, files(box).join());

  box.session().turn("Paint the gondola", { answer: "It is crimson." }).hook("turn");
  box.ok("note", "Mind the mooring");
  box.session().start();
  assertIncludes(indexed(box), "crimson", "mooring");
  runImport(box, pastTurn(box, "Weigh the ballast").path);
  assertIncludes(indexed(box), "ballast");
  assert.deepEqual(fromIndex(box, "hangar3"), ["Inspect hangar3"]);
});

teamScenario("pull indexes what it brings", (team) => {
  asked(team.first, SECRET);
  push(team.first, "--yes");
  const second = team.clone();
  pull(second);
  assertIncludes(indexed(second), "zeppelin");
});

scenario("a question looks at no journal but those of its hits and the latest", (box) => {
  const id = withSavedIndex(box, 60);
  box.session().play("Paint the gondola");
  const [oldest] = box.log("--all").slice(-1);
  // A look at this one would find it changed, and report it as unreadable.
  box.write(box.journal(oldest.id), "junk");
  const { stdout, stderr } = box.capture(["search", "zeppelin"]);
  assertIncludes(stdout, id.slice(0, 8));
  assertExcludes(stderr, "Skipped", "Indexing");
  assertIncludes(box.capture(["search", oldest.id]).stderr, "Skipped");
});

scenario("a hook indexes both ends of a long episode, and a question the rest", (box) => {
  const session = box.install().session().turn("Begin the survey");
  for (let turn = 2; turn <= 60; turn++) {
    session.did({ ask: `Go on to step ${turn}` }, {
      answer: `Found relic${turn}. ${"Dust. ".repeat(900)}`,
    });
  }
  session.end();
  assertIncludes(indexed(box), "relic2\t", "relic60\t");
  assertExcludes(indexed(box), "relic10\t");
  for (const turn of [10, 60]) assert.equal(hits(box, `relic${turn}`)[0].matches[0].turn, turn);
  assertIncludes(indexed(box), "relic10\t");
});

scenario("a store of 0.3.4 is indexed by its first question, with progress", (box) => {
  restore(box, fixture(box, "store.json", "0.3.4"));
  addEpisodes(box, GENERATED);
  box.write(`${folder(box)}/0123456789abcdef.words`, "an index of that release");
  const first = box.capture(["search", "why", "are", "totals", "rounded"]);
  assertIncludes(first.stdout, "Totals are rounded");
  assert.match(first.stderr, /^Indexing the history: 0 of \d+ episodes/);
  assertExcludes(indexed(box), "of that release");
  assertExcludes(box.capture(["search", "rounded"]).stderr, "Indexing");
});

scenario("after a search in a history of over 1 MB, doctor finds nothing", (box) => {
  withSavedIndex(box, 120);
  box.ok("note", "Mind the mooring");
  assert.deepEqual(box.doctor(), []);
});

scenarioOnBoth("the hits agree with the journals whatever part of the index is damaged", (box) => {
  withSavedIndex(box);
  const question = ["zeppelin", ...[1, 50, 5000].map(wordOfRank)];
  const expected = hits(box, ...question);
  const zeroed = (share: number) => (path: string) => {
    const bytes = readFileSync(path);
    box.write(
      path,
      bytes.fill(0, Math.floor(share * bytes.length), Math.floor((share + 0.14) * bytes.length)),
    );
  };
  const damages: ((path: string) => unknown)[] = [
    ...[0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85].map(zeroed),
    (path) => box.write(path, readFileSync(path).fill(0, statSync(path).size - 600)),
    (path) => truncateSync(path, 2052),
    (path) => box.write(path, ""),
    (path) => box.remove(path),
    () => box.write(`${box.store}/index/words.seal`, "junk"),
  ];
  for (const [number, damage] of damages.entries()) {
    files(box).forEach(damage);
    assert.deepEqual(hits(box, ...question), expected, `damage ${number}`);
  }
});

scenario(
  "changes that left no mark are found: an older release's, and a restored backup",
  (box) => {
    const id = withSavedIndex(box);
    const [journals, backup] = [`${box.store}/episodes`, box.path("../backup")];
    const before = box.snapshot(box.store);
    cpSync(journals, backup, { recursive: true });

    // An older release writes the journal and the lists of episodes, and nothing of this index.
    box.session().play("Paint the gondola");
    const seal = `${box.store}/index/words.seal`;
    for (const path of files(box)) {
      if (!(path.slice(box.store.length + 1) in before)) {
        box.remove(path);
      }
    }
    box.write(seal, before["index/words.seal"]);
    assert.deepEqual(titles(box, "gondola"), ["Paint the gondola"]);
    const at = new Date().toISOString();
    appendRecords(box.journal(id), [{ type: "note", at, text: "Mind the mooring" }]);
    assert.deepEqual(titles(box, "mooring"), [SECRET]);

    box.remove(box.journal(id));
    assert.deepEqual(titles(box, "zeppelin"), []);
    assertExcludes(indexed(box), "zeppelin");

    box.remove(journals);
    cpSync(backup, journals, { recursive: true });
    assert.deepEqual([titles(box, "zeppelin"), titles(box, "gondola"), generated(box)], [
      [SECRET],
      [],
      GENERATED,
    ]);
    assertExcludes(indexed(box), "gondola");
  },
);

scenario("hooks alone rebuild an index that is lost", (box) => {
  asked(box, SECRET);
  box.remove(folder(box));
  box.session().start();
  assertIncludes(indexed(box), "zeppelin");
});

scenario(
  "forget, prune and the removal of a note take the words out, and leave the others",
  (box) => {
    const id = withSavedIndex(box);
    const { id: note } = JSON.parse(box.ok("note", "Mind the mooring", "--json"));
    box.session().play("Paint the gondola");
    assertIncludes(indexed(box), "mooring");
    box.ok("note", "--remove", note);
    assertExcludes(indexed(box), "mooring");
    assert.deepEqual([titles(box, "mooring"), titles(box, "zeppelin")], [[], [SECRET]]);

    box.session().start();
    box.write(`${folder(box)}/left-by-a-kill.draft`, "zeppelin");
    box.ok("forget", id);
    assertExcludes(Object.values(box.snapshot(box.store)).join(), "zeppelin");
    assertExcludes(box.capture(["search", "gondola"]).stderr, "Indexing");
    assert.deepEqual([titles(box, "zeppelin"), generated(box)], [[], GENERATED]);
    box.ok("prune", "--older-than", "5min");
    assertExcludes(indexed(box), wordOfRank(1));
    assertIncludes(indexed(box), "gondola");
  },
);

scenario("after text is erased in place, its words are gone and the rest is found", (box) => {
  const id = withSavedIndex(box);
  box.ok("note", "Mind the mooring");
  box.session().start();
  editRecords(box.journal(id), (all) => all.map((each) => each.type === "note" ? undefined : each));
  for (let times = 0; times < 2; times++) dropWords(new Store(box.store), [id]);
  assertExcludes(indexed(box), "mooring");
  assert.deepEqual([titles(box, "mooring"), titles(box, "zeppelin")], [[], [SECRET]]);
});

scenario("where no file can grow, forget takes the words out all the same", (box) => {
  const id = withSavedIndex(box);
  // A write past this limit of 8 KB fails, as it would on a full disk.
  const limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 16; exec "$@"', "sh"];
  succeeded(box.run([...limited, ...box.cli(["forget", id])]));
  assertExcludes(indexed(box), "zeppelin");
  assertIncludes(
    succeeded(box.run([...limited, ...box.cli(["search", wordOfRank(1)])])).stdout,
    "turn",
  );
  assert.equal(generated(box), GENERATED);
});

scenario("a store that cannot be written is searched all the same", (box) => {
  withSavedIndex(box);
  const [segment] = files(box);
  truncateSync(segment, 2052);
  const folders = [`${box.store}/index`, folder(box)];
  for (const each of folders) chmodSync(each, 0o500);
  const result = box.run([...BOUND_BY_MODES, ...box.cli(["search", "zeppelin"])]);
  for (const each of folders) chmodSync(each, 0o700);
  assertIncludes(succeeded(result).stdout, SECRET);
  assert.deepEqual(files(box), [segment]);
});
