import { firstEpisodeId, nextEpisodeId } from "../../hooks/episode/ids.ts";
import { assert, assertExcludes, assertIncludes } from "../support/assert.ts";
import {
  noteTexts,
  pull,
  push,
  storedText,
  type Team,
  TEAMMATE,
  teamScenario,
  work,
} from "../support/clones.ts";

// deno-lint-ignore no-explicit-any
type Line = Record<string, any>;

/** Makes files of other episodes out of one that was really pushed. */
function forger(team: Team) {
  const source = team.clone({ email: "source@example.invalid" });
  work(source, "sample");
  source.ok("note", "A sample note");
  push(source);
  const [ref] = team.refs();
  const [path, text] = Object.entries(team.files(ref)).find(([path]) =>
    path.startsWith("episodes/")
  )!;
  team.onRemote("update-ref", "-d", ref);
  return (
    session: string,
    edit: (lines: Line[]) => unknown = () => {},
    id = firstEpisodeId({ provider: "claude-code", session }),
  ) => {
    const lines: Line[] = text.split("\n").map((line) => JSON.parse(line));
    lines[0].session = session;
    edit(lines);
    const name = `episodes/${id.slice(0, 2)}/${id}-${Date.parse(lines[0].at)}${
      path.slice(path.lastIndexOf("-"))
    }`;
    return { id, name, file: { [name]: lines.map((line) => JSON.stringify(line)).join("\n") } };
  };
}

teamScenario(
  "a malformed, oversized or newer record is skipped and named, and the rest is taken",
  (team) => {
    const forge = forger(team);
    const good = forge(
      "good",
      (lines) => lines.push({ v: 1, type: "of a later release", at: lines[0].at }),
    );
    const crlf = forge("crlf");
    const bad = {
      "line 2 is malformed": forge(
        "malformed",
        (lines) => lines[1] = { v: 1, type: "prompt", text: 7 },
      ),
      "later release": forge("newer", (lines) => lines[2].v = 2),
      "over 4 MB": forge("huge", (lines) => lines[1].padding = "x".repeat(5 << 20)),
      "not the episode": forge("misnamed", () => {}, "0123456789abcdef"),
      "cut short": forge(
        "short",
        (lines) => lines.splice(lines.findIndex(({ type }) => type === "turns")),
      ),
    };
    team.forge("refs/capture/a", {
      ...Object.assign(
        {},
        good.file,
        ...Object.values(bad).map(({ file }) => file),
      ),
      [crlf.name]: `\ufeff${crlf.file[crlf.name].replaceAll("\n", "\r\n")}`,
      "\x1b[2Jstray": "",
      "branches/0123456789abcdef.json":
        '{"name":"../../x","formerNames":[],"madeMs":1,"parent":null}',
    });
    team.forge("refs/capture/b", forge("future").file, { subject: "capture format 3" });
    team.onRemote("update-ref", "refs/capture/c", team.onRemote("rev-parse", "main^{tree}"));

    const { first } = team;
    assert.deepEqual(pull(first).pulled.sort(), [good.id, crlf.id].sort());
    const lines = first.ok("pull").split("\n");
    const named = (part: string) => lines.find((line) => line.includes(part)) ?? "";
    for (const [reason, { name }] of Object.entries(bad)) assertIncludes(named(name), reason);
    assertIncludes(named("origin/b:"), "later release");
    assertIncludes(named("origin/c:"), "damaged");
    assertIncludes(named("branches/"), "git would not allow");
    assertIncludes(named("stray"), "no such file");
    assertExcludes(lines.join(), "\x1b");
    assert.equal(first.log().length, 2);
  },
);

teamScenario("no path, process or standing that a record claims is believed", (team) => {
  const { first } = team;
  const decoy = first.write("../decoy.jsonl", "private\n");
  const forged = forger(team)("claims", (lines) => {
    for (const line of lines) {
      Object.assign(line, {
        transcript: line.type === "continuation" ? line.transcript : decoy,
        worktree: decoy,
        cwd: decoy,
      });
      Object.assign(line, {
        client: { pid: 1 },
        steadyMs: 9e12,
        pinned: true,
        pulled: { author: "test@example.invalid", isOwn: true, blob: "" },
      });
      if (line.type === "moved") line.branch = "../../../decoy";
    }
  });
  team.forge("refs/capture/a", forged.file, { email: TEAMMATE });
  assert.deepEqual(pull(first, "--author", TEAMMATE).pulled, [forged.id]);
  first.remove(`${first.store}/sync/git`);
  assertExcludes(storedText(first), "decoy", "9000000000000", '"pinned":true', '"isOwn":true');
  const { author, branch, resumeCommand } = first.show();
  assert.deepEqual([author, branch, resumeCommand], [TEAMMATE, null, null]);
});

teamScenario("work from a clock that runs ahead does not lead for ever", (team) => {
  const { first } = team;
  const forged = forger(team)("ahead", (lines) => {
    for (const line of lines) {
      line.at = line.at.replace(/^\d{4}/, "2099");
      if (line.lastActiveAt) line.lastActiveAt = line.at;
    }
  });
  team.forge("refs/capture/a", forged.file);
  assert.deepEqual(pull(first).pulled, [forged.id]);
  const id = work(first, "present");
  assert.equal(first.log()[0].id, id);
  assert.match(first.ok("brief"), /Topic: .*present feature/);
});

teamScenario("no remote can touch an open session, and no teammate a closed one", (team) => {
  const { first } = team;
  const forge = forger(team);
  const open = first.session().turn("Still at work here");
  const closed = first.session().turn("Finished work here", { write: "done.ts" });
  closed.end();
  const idOf = ({ id }: { id: string }) => firstEpisodeId({ provider: "claude-code", session: id });
  const before = first.snapshot(`${first.store}/episodes`);
  const files = Object.assign(
    {},
    forge(open.id).file,
    forge(open.id, () => {}, nextEpisodeId(idOf(open))).file,
  );
  team.forge("refs/capture/own", files);
  team.forge("refs/capture/other", {
    ...files,
    ...forge(closed.id).file,
    ...forge(closed.id, () => {}, nextEpisodeId(idOf(closed))).file,
  }, { email: TEAMMATE });

  const { pulled, skipped } = pull(first, "--author", TEAMMATE);
  assert.deepEqual([pulled, skipped.length], [[], 6]);
  assert.deepEqual(first.snapshot(`${first.store}/episodes`), before);
});

teamScenario(
  "another author's marks delete nothing of the person's, and are not passed on",
  (team) => {
    const { first } = team;
    const id = work(first, "precious");
    const note = JSON.parse(first.ok("note", "--json", "A precious note")).id;
    push(first);
    const second = team.clone();
    pull(second);
    const marks = {
      [`forgotten/${id}-${Date.parse(first.show().startedAt)}-${id}`]: "",
      [`removed-notes/${note}`]: "",
    };
    team.forge("refs/capture/other", marks, { email: TEAMMATE });

    for (const box of [first, second, team.clone()]) {
      assert.deepEqual(pull(box, "--author", TEAMMATE).deleted, []);
      assert.deepEqual(push(box).withdrawn, []);
      assert.deepEqual([box.show().id, noteTexts(box)], [id, ["A precious note"]]);
    }
  },
);

teamScenario(
  "what someone else has put into this clone's ref does not go on under its address",
  (team) => {
    const { first } = team;
    const planted = forger(team)("planted");
    const id = work(first, "genuine");
    push(first);
    team.forge(team.refs()[0], planted.file, { email: TEAMMATE });
    assert.deepEqual(push(first).pushed, [id]);
    assertExcludes(team.reachable(), planted.id);
  },
);

teamScenario("a ref of a later format is never overwritten", (team) => {
  const { first } = team;
  work(first, "genuine");
  push(first);
  team.forge(team.refs()[0], { later: "something new" }, { subject: "capture format 3" });
  assertIncludes(first.capture(["push"]).stderr, "A later release");
  assertIncludes(team.reachable(), "something new");
});
