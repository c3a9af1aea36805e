// The settings that decide whether a client runs hooks. `install --check` and `doctor` must agree.

import { spawnSync } from "node:child_process";
import { test } from "node:test";
import type { Provider } from "../../mod.ts";
import { assert, assertIncludes } from "../support/assert.ts";
import { examine, runFixes, verdict } from "../support/doctor.ts";
import { inSandbox, type Sandbox, scenario, succeeded } from "../support/sandbox.ts";
import { CONFIGS } from "../support/session.ts";

type Files = Record<string, string>;
/** The last item is what the message names. Without one, the hooks run. */
type Row = [provider: Provider, files: Files, culprit?: string];

const OFF = '{\n"disableAllHooks": true\n}';
const ON = '{\n"disableAllHooks": false\n}';
const [CLAUDE_USER, CLAUDE_LOCAL] = [
  "../home/.claude/settings.json",
  ".claude/settings.local.json",
];
const [CODEX_USER, CODEX_PROJECT] = ["../home/.codex/config.toml", ".codex/config.toml"];
const COPILOT = ".github/copilot/settings.json";
const GEMINI_USER = "../home/.gemini/settings.json";

const ROWS: Row[] = [
  ["claude-code", { [CLAUDE_USER]: OFF, [CLAUDE_LOCAL]: ON }],
  ["claude-code", { [CLAUDE_USER]: ON, [CLAUDE_LOCAL]: OFF }, CLAUDE_LOCAL],
  ["claude-code", { [CLAUDE_USER]: OFF, [CLAUDE_LOCAL]: OFF }, "home/.claude/settings.json"],
  [
    "claude-code",
    { [CLAUDE_USER]: '\ufeff{\r\n\t"disableAllHooks": true\r\n}' },
    "disableAllHooks",
  ],
  ["claude-code", { [CLAUDE_LOCAL]: '{"allowManagedHooksOnly": true}' }],
  ["codex", { [CODEX_USER]: "[features]\nhooks = false\n" }, '"features.hooks"'],
  ["codex", { [CODEX_PROJECT]: "features.codex_hooks = false\n" }, CODEX_PROJECT],
  ["codex", { [CODEX_USER]: "features.hooks = false", [CODEX_PROJECT]: "features.hooks = true" }],
  ["codex", { [CODEX_USER]: "\ufeff[ \"features\" ]\r\n\t'hooks'\t=\tfalse # why\r\n" }, "hooks"],
  ["codex", { [CODEX_USER]: "a = [\n1,\n]\nfeatures = { b = [1], hooks = false }\n" }, "hooks"],
  ["codex", { [CODEX_USER]: 'text = """\n[features]\nhooks = false\n"""\n' }],
  ["copilot", { ".github/hooks/theirs.json": OFF }],
  ["copilot", { [COPILOT]: OFF }, COPILOT],
  ["copilot", { [COPILOT]: OFF, ".github/copilot/settings.local.json": ON }],
  ["copilot", { [CLAUDE_LOCAL]: OFF }, CLAUDE_LOCAL],
  ["gemini", { [GEMINI_USER]: '{ // off\n"hooksConfig": {\n"enabled": false\n}}' }, "enabled"],
  ["gemini", { [GEMINI_USER]: '{"hooksConfig": {"disabled": ["capture-turn"]}}' }],
];

const MANAGED_ONLY = '{"allowManagedHooksOnly": true}';
const MANAGED_ROWS: Row[] = [
  ["claude-code", { "claude-code/managed-settings.json": MANAGED_ONLY }, "allowManagedHooksOnly"],
  ["claude-code", { "claude-code/managed-settings.d/10.json": MANAGED_ONLY }, "10.json"],
  ["codex", { "codex/requirements.toml": "allow_managed_hooks_only = true" }, "requirements.toml"],
  ["codex", { "codex/config.toml": "allow_managed_hooks_only = true" }],
];

const errorsOf = (box: Sandbox, cwd = box.repo) =>
  examine(box, [], { cwd }).findings.filter(({ severity }) => severity === "error");

function assertVerdicts(box: Sandbox, culprit: string | undefined, wrapper: string[] = []) {
  const check = box.run([...wrapper, ...box.cli(["install", "--check"])]);
  const { status, findings } = examine(box, wrapper);
  assert.deepEqual([check.status, status], culprit ? [1, 1] : [0, 0]);
  const disabled = findings.filter(({ code }) => code === "hooks_disabled");
  const messages = disabled.map(({ message }) => message);
  assertIncludes(check.stdout, ...messages);
  if (culprit) assertIncludes(messages.join(), culprit);
  else assert.deepEqual(messages, []);
  return { status, findings: disabled };
}

const titleOf = ([provider, files, culprit]: Row) =>
  `${provider} runs ${culprit ? "no" : "the"} hooks with ${JSON.stringify(files)}`;

for (const row of ROWS) {
  const [provider, files, culprit] = row;
  scenario(titleOf(row), (box) => {
    box.install(provider);
    for (const [name, text] of Object.entries(files)) box.write(name, text);
    const examination = assertVerdicts(box, culprit);
    if (!culprit) return;
    runFixes(box, examination);
    assert.deepEqual(errorsOf(box), []);
  });
}

/** Goes before a command so that it, and nothing else, sees `directory` in place of /etc. */
function withEtc(directory: string): string[] {
  return ["unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc && exec "$@"', directory];
}

const [unshare = "", ...probe] = [...withEtc("/etc"), "true"];
const cannotMount = spawnSync(unshare, probe).status !== 0;

for (const row of MANAGED_ROWS) {
  const [provider, files, culprit] = row;
  test(`managed: ${titleOf(row)}`, { skip: cannotMount }, () =>
    inSandbox({}, (box) => {
      box.install(provider);
      for (const [name, text] of Object.entries(files)) box.write(`../etc/${name}`, text);
      assertVerdicts(box, culprit, withEtc(box.path("../etc")));
    }));
}

scenario("Claude Code's shared settings do not turn on what the person has turned off", (box) => {
  box.install().editJson(CONFIGS["claude-code"].project, (file) => file.disableAllHooks = false);
  box.write(CLAUDE_USER, OFF);
  assertVerdicts(box, "home/.claude/settings.json");
});

scenario("the flag in Copilot's hook file holds for that file alone", (box) => {
  box.install("copilot").editJson(CONFIGS.copilot.project, (file) => file.disableAllHooks = true);
  assertVerdicts(box, "turns that file's hooks off");
  box.ok("install", "--user", "--provider", "copilot");
  assert.deepEqual(errorsOf(box), []);
});

scenario("Codex in a linked worktree needs the hooks in the main checkout", (box) => {
  box.git("worktree", "add", "--quiet", "../linked");
  const cwd = box.path("../linked");
  assertIncludes(box.ok("install", "--provider", "codex", "-C", cwd), "reads the main checkout's");
  const check = box.capture(["install", "--check"], { cwd });
  assert.equal(check.status, 1);
  assertIncludes(check.stdout, box.path(".codex/hooks.json"));
  const examination = examine(box, [], { cwd });
  assert.deepEqual(verdict(examination), [1, "error hook_missing"]);
  runFixes(box, examination, { cwd });
  succeeded(box.capture(["install", "--check"], { cwd }));

  // Only the main checkout's file counts, as long as the worktree has the folder.
  box.remove("../linked/.codex");
  assert.equal(box.capture(["install", "--check"], { cwd }).status, 1);
  runFixes(box, { status: 1, findings: errorsOf(box, cwd) }, { cwd });
  succeeded(box.capture(["install", "--check"], { cwd }));
  box.editJson(".codex/hooks.json", ({ hooks }) => delete hooks.SessionEnd);
  const findings = errorsOf(box, cwd);
  assertIncludes(findings[0]?.message ?? "", "lacks capture's SessionEnd hook");
  runFixes(box, { status: 1, findings }, { cwd });
  assert.deepEqual(errorsOf(box, cwd), []);
});

scenario("Gemini's sandbox is named where the store is outside the launch directory", (box) => {
  box.install("gemini").git("worktree", "add", "--quiet", "../linked");
  box.write("src/keep", "");
  box.write(GEMINI_USER, '{"tools": {\n"sandbox": true\n}}');
  const outOfReach = (cwd: string, env = {}) =>
    box.doctor({ cwd: box.path(cwd), env }).filter(({ code }) => code === "store_out_of_reach");
  assert.deepEqual([outOfReach("."), outOfReach("src", { GEMINI_SANDBOX: "false" })], [[], []]);
  assertIncludes(outOfReach("src")[0]?.fix ?? "", `cd ${box.repo}`);
  assertIncludes(
    box.ok("install", "--check", "-C", "../linked"),
    "Warning:",
    "cannot write the store",
  );
  runFixes(box, { status: 0, findings: outOfReach("../linked") });
  assert.deepEqual(outOfReach("../linked"), []);
});

scenario("warnings about other tools can be hidden, and capture's own errors stay", (box) => {
  box.install().session().play("Work");
  box.write(CLAUDE_USER, JSON.stringify({ hooks: { Stop: [{ hooks: [{ command: "theirs" }] }] } }));
  box.write(".codex/hooks.json", "{,}");
  const examination = examine(box);
  assert.deepEqual(verdict(examination), [0, "warning config_invalid", "warning missing_timeout"]);
  succeeded(box.run(["sh", "-c", examination.findings[1]?.fix.split("warnings: ")[1] ?? "false"]));
  assert.deepEqual(verdict(examine(box)), [0]);
  box.editJson(
    CONFIGS["claude-code"].project,
    ({ hooks }) => delete hooks.SessionEnd[0].hooks[0].timeout,
  );
  assert.deepEqual(verdict(examine(box)), [1, "error missing_timeout"]);
});
