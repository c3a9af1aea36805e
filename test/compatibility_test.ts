// The fixtures were written by released bundles, with the scratch directory renamed to /srv and the
// day moved back. They stand for what users have on disk: add to them, and never regenerate them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "../hooks/support/json.ts";
import { type EpisodeDetail, PROVIDERS } from "../mod.ts";
import { assert, assertIncludes } from "./support/assert.ts";
import { ROOT, RUNTIMES, type Sandbox, scenario } from "./support/sandbox.ts";
import { CONFIGS } from "./support/session.ts";

type Files = Record<string, string>;

function fixture<T>(box: Sandbox, name: string): T {
  const text = readFileSync(join(ROOT, "test/fixtures/0.1.0", name), "utf8");
  return JSON.parse(text.replaceAll("/srv/", `${box.base}/`));
}

function restore(box: Sandbox, files: Files): void {
  for (const [path, text] of Object.entries(files)) box.write(path, text);
}

/** `actual` without the fields that were added after `released`. */
function releasedPart(actual: unknown, released: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(released)) {
    return actual.map((item, index) => releasedPart(item, released[index]));
  }
  if (!isObject(actual) || !isObject(released)) return actual;
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPart(actual[key], released[key])]),
  );
}

for (const index of ["kept", "deleted"]) {
  scenario(`a format 1 store opens whole, with its index ${index}`, (box) => {
    restore(box, fixture(box, "store.json"));
    if (index === "deleted") box.remove(`${box.store}/index`);
    const released = fixture<EpisodeDetail[]>(box, "episodes.json");
    assert.deepEqual(releasedPart(box.log().map(({ id }) => box.show(id)), released), released);
  });
}

scenario("sessions go on from a format 1 store", (box) => {
  restore(box.install(), fixture(box, "store.json"));
  assertIncludes(box.session().start(), "Now the tax", "Rounding is still open");

  const [latest] = fixture<EpisodeDetail[]>(box, "episodes.json").filter(({ previous }) =>
    previous
  );
  box.session({ id: latest.session }).start("resume");
  assert.equal(box.show().previous, latest.id);
});

for (const runtime of RUNTIMES) {
  for (const scope of ["project", "local", "user"] as const) {
    scenario(`an upgrade keeps released ${scope} hooks for ${runtime}, and they run`, (box) => {
      const files = fixture<Record<string, Files>>(box, "configs.json")[`${scope} ${runtime}`];
      const providers = PROVIDERS.filter((provider) => (CONFIGS[provider][scope] ?? "") in files);
      restore(box, files);
      box.ok(
        "install",
        ...(scope === "project" ? [] : [`--${scope}`]),
        ...providers.flatMap((provider) => ["--provider", provider]),
      );
      for (const [path, text] of Object.entries(files)) assert.equal(box.read(path), text);

      for (const provider of providers) box.session({ provider, scope }).play("Go");
      assert.deepEqual(
        box.log().map(({ state, promptCount }) => [state, promptCount]),
        Object.keys(files).map(() => ["closed", 1]),
      );
    });
  }
}

scenario("uninstall undoes a released merge", (box) => {
  const { before, after } = fixture<{ before: string; after: Files }>(box, "merge.json");
  restore(box, after);
  box.ok("uninstall");
  assert.equal(box.read(".claude/settings.json"), before);
});
