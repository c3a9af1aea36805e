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
    assert.deepEqual(proofs.map(({ problem }) => problem), [null, null, null, null]);
    box.session().play("Through the library");
    box.within(() => {
      assert.deepEqual(library.listEpisodes(options), box.log());
      assert.equal(library.readEpisode("last", options).continuation?.goal, "Through the library");
      library.uninstall(options);
    });
    assert.equal(box.git("status", "--porcelain"), "");
  });
}
