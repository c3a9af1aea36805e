// Calls that a compiler would have refused.

import process from "node:process";
import { pathToFileURL } from "node:url";
import * as library from "../dist/lib/mod.js";
import { assert } from "./support/assert.ts";
import { scenario } from "./support/sandbox.ts";

const { Budget, grantedMs, install, listEpisodes, readEpisode, TIMEOUTS, uninstall } = library;
const wrong = (value: unknown) => value as never;
const budget = () => Budget.fromNow(1000);

const SLIPS: [() => unknown, RegExp][] = [
  [() => uninstall(wrong("../other")), /takes an object such as \{ directory: .*not "..\/other"/],
  [() => uninstall(wrong(pathToFileURL("../other"))), /takes an object.*URL/],
  [() => uninstall(wrong(["codex"])), /takes an object.*Array/],
  [() => uninstall(wrong(null)), /takes an object.*not null/],
  [() => uninstall(wrong({ dryrun: true })), /no option "dryrun".*dryRun/],
  [() => uninstall({ dryRun: wrong("false") }), /dryRun must be true or false/],
  [() => install(wrong({ provider: "codex" })), /no option "provider".*providers: \["codex"\]/],
  [() => install({ providers: wrong("codex") }), /providers must be a list/],
  [() => install({ directory: wrong(1) }), /directory must be a string/],
  [() => listEpisodes(wrong("../other")), /takes an object/],
  [() => listEpisodes(wrong({ providers: ["codex"] })), /no option "providers"/],
  [() => listEpisodes({ provider: "claude" }), /must be one of claude-code/],
  [() => listEpisodes({ limit: wrong("5") }), /limit must be a number/],
  [() => readEpisode(wrong({ id: "last" })), /must be an id.*"last"/],
  [() => readEpisode("last", wrong("../other")), /takes an object/],
  [() => new Budget(wrong(1500)), /such as \{ totalMs: 1500 \}, not 1500/],
  [() => new Budget(wrong({})), /totalMs must be a number of milliseconds/],
  [() => new Budget({ totalMs: NaN }), /not NaN/],
  [() => Budget.fromNow(wrong({ totalMs: 1 })), /totalMs must be a number/],
  [() => budget().run(wrong("upload"), () => 1), /such as \{ name: /],
  [() => budget().run({ name: "upload" }, wrong(Promise.resolve())), /must be a function/],
  [() => budget().terminate(wrong(undefined)), /must be a string/],
  [() => grantedMs(wrong("codex")), /such as TIMEOUTS\.codex\.end/],
  [() => grantedMs(wrong(TIMEOUTS.codex)), /timeoutMs must be a number/],
  [() => grantedMs(TIMEOUTS.codex.end, wrong("3")), /declaredMs must be a number/],
];

scenario(
  "a wrong argument gives a TypeError that says what to pass, and changes nothing",
  (box) => {
    const before = box.install().snapshot();
    // A call that slipped through would act on the current directory.
    const cwd = process.cwd();
    process.chdir(box.repo);
    try {
      for (const [call, message] of SLIPS) {
        assert.throws(() => box.within(call), { name: "TypeError", message });
      }
    } finally {
      process.chdir(cwd);
    }
    assert.deepEqual(box.snapshot(), before);
  },
);

scenario("one object of options serves for installing, reading and uninstalling", (box) => {
  const options = { directory: box.repo, merge: true, dryRun: true, runtime: undefined };
  box.within(() => {
    assert.equal(install(options).configs[0]?.action, "created");
    assert.deepEqual([listEpisodes(options), uninstall(options).changes], [[], []]);
  });
});
