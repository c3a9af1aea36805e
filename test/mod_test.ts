// The library, from its source and from its bundle. `npm test` runs this file under both runtimes.

import * as bundled from "../dist/lib/mod.js";
import * as source from "../mod.ts";
import { assert } from "./support/assert.ts";
import { scenario } from "./support/sandbox.ts";

scenario("the library refuses a wrong provider or directory", (box) =>
  box.within(() => {
    const options = { directory: box.repo, dryRun: true };
    assert.throws(
      () => bundled.install({ ...options, providers: ["claude" as "codex"] }),
      /no provider "claude"/,
    );
    assert.throws(
      () => bundled.install({ ...options, directory: box.path("typo") }),
      /no directory/,
    );
  }));

for (const [name, library] of Object.entries({ source, bundle: bundled })) {
  scenario(`the library's ${name} installs, reads the history and uninstalls`, (box) => {
    const options = { directory: box.repo };
    const { proofs } = box.within(() => library.install(options));
    assert.deepEqual(proofs.map(({ problem }) => problem), Array(5).fill(null));
    box.session().play("Through the library");
    box.within(() => {
      assert.deepEqual(library.listEpisodes(options), JSON.parse(box.ok("log", "--json")));
      assert.deepEqual(
        library.readEpisode("last", options),
        JSON.parse(box.ok("show", "last", "--json")),
      );
      assert.equal(library.readEpisode("last", options).continuation?.goal, "Through the library");
      library.uninstall(options);
    });
    assert.equal(box.git("status", "--porcelain"), "");
  });
}

scenario("the library briefs, searches and explains as the commands do", async (box) => {
  box.install().session().play("Add a greeting", { write: "hello.txt", text: "Good morning\n" });
  const options = { directory: box.repo };
  const printed = (...args: string[]) => JSON.parse(box.ok(...args, "--json"));
  const [hits, origins, briefing] = await box.within(() =>
    Promise.all([
      bundled.search("greet add", { ...options, since: "1d", file: "hello.txt" }),
      bundled.why("hello.txt:1", options),
      bundled.brief(options),
    ])
  );
  assert.deepEqual([hits.length, origins.length], [1, 1]);
  assert.deepEqual([hits, origins], [
    printed("search", "greet", "add"),
    printed("why", "hello.txt:1"),
  ]);
  assert.deepEqual([briefing.notice, briefing.episode], [printed("brief").notice, hits[0].id]);
  await assert.rejects(box.within(() => bundled.why("hello.txt:2", options)), bundled.BadQuestion);
  assert.throws(() => bundled.search(["greet"] as unknown as string), TypeError);
});
