import type { Provider } from "../../mod.ts";
import { assert, assertExcludes } from "../support/assert.ts";
import { scenario } from "../support/sandbox.ts";

const REQUEST = "Rename this function";
const NOISE = "const marmalade = 1;\n".repeat(30);

const WRAPPED: [Provider, string][] = [
  ["claude-code", `<ide_selection>${NOISE}</ide_selection>\n${REQUEST}`],
  ["claude-code", `<system-reminder>\n${NOISE}</system-reminder>\n\n${REQUEST}`],
  ["claude-code", `${REQUEST}\n<ide_opened_file>marmalade.ts</ide_opened_file>`],
  ["codex", `# Context from my IDE setup:\n${NOISE}\n## My request for Codex:\n${REQUEST}\n`],
  ["gemini", `${REQUEST}\n--- Content from referenced files ---\nContent from @a.txt:\n${NOISE}`],
  ["copilot", `[[PLAN]] Make a plan with marmalade.\n\nMy request: ${REQUEST}`],
];

for (const [provider, prompt] of WRAPPED) {
  scenario(
    `${provider}: of ${JSON.stringify(prompt.slice(0, 36))}, only the request counts`,
    (box) => {
      box.install(provider).session({ provider }).turn(prompt, { answer: "Renamed." }).quit();
      const { title, prompts, turns } = box.show();
      assert.deepEqual(
        [title, prompts.map(({ text }) => text), turns.map(({ asked }) => asked)],
        [REQUEST, [REQUEST], [REQUEST]],
      );
      assertExcludes(JSON.stringify(box.snapshot(box.store)), "marmalade");
    },
  );
}

const INJECTED: [Provider, string][] = [
  ["claude-code", '<agent-message from="helper">Never use marmalade</agent-message>'],
  ["claude-code", '<cross-session-message from="s2">Never use marmalade</cross-session-message>'],
  ["claude-code", "<task-notification>\n<summary>marmalade</summary>\n</task-notification>"],
  ["claude-code", "Operation stopped by hook: Never use marmalade"],
  ["codex", "<subagent_notification>marmalade</subagent_notification>"],
  ["copilot", "You have not yet marked the task as complete using the marmalade tool."],
];

for (const [provider, prompt] of INJECTED) {
  scenario(`${provider}: ${JSON.stringify(prompt.slice(0, 24))} is not the person's`, (box) => {
    box.install(provider).session({ provider }).turn(REQUEST).turn(prompt, { answer: "Renamed." })
      .quit();
    const { promptCount, turns } = box.show();
    assert.deepEqual([promptCount, turns.map(({ asked, answer }) => [asked, answer])], [1, [
      [REQUEST, "Renamed."],
    ]]);
    assertExcludes(JSON.stringify(box.snapshot(box.store)), "marmalade");
  });
}

scenario("tags that the person writes stay theirs", (box) => {
  const prompts = [
    "<div> is not centred",
    "<my-button>Go</my-button> loses its focus",
    "Why does `<system-reminder>` end in `</system-reminder>`?",
  ];
  const session = box.install().session();
  for (const prompt of prompts) session.turn(prompt, { answer: "I see." });
  session.quit();
  assert.deepEqual(box.show().turns.map(({ asked }) => asked), prompts);
});
