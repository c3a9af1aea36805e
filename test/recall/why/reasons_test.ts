import { assert, assertExcludes, assertIncludes } from "../../support/assert.ts";
import { McpClient } from "../../support/mcp_client.ts";
import { scenario } from "../../support/sandbox.ts";
import { origins } from "./asking.ts";

const FILE = "src/upload.ts";
const CODE = `export const maxRetryCount = 3;
export function checksum(chunk) {
  return crc32(chunk);
}
`;
const padding = (topic: string) =>
  Array.from({ length: 40 }, (_, step) => `- Go over ${topic} number ${step} with care.`).join(
    "\n",
  );
const RETRIES = "Cap the retries at three, because the gateway bans a client after a fourth.";
const CHECKSUMS = "The gateway knows no other algorithm, so a stronger one would be wasted:";
const PLAN = `# Sturdier uploads

## Preparation

${padding("dashboard")}

## Giving up

${RETRIES}

## Integrity

${CHECKSUMS}

\`\`\`ts
return crc32(chunk);
\`\`\`

## Rollout

${padding("region")}
`;

scenario(
  "for a plan that was implemented, the part that concerns the line is given",
  async (box) => {
    box.install().session().play(`Implement the following plan:\n\n${PLAN}`, {
      write: FILE,
      text: CODE,
    }, {
      answer: "All of the plan is in.",
    });
    const client = await McpClient.start(box);
    for (
      const [line, wanted, other] of [[1, RETRIES, CHECKSUMS], [3, CHECKSUMS, RETRIES]] as const
    ) {
      const target = `${FILE}:${line}`;
      for (const text of [box.ok("why", target), await client.call("why", { target })]) {
        assertIncludes(text, "Implement the following plan", wanted);
        assertExcludes(text, other, "dashboard number", "region number");
      }
    }
  },
);

scenario(
  "of a long request and a long answer, the passages that concern the line are given",
  (box) => {
    const wish = "The checksum must be one that the gateway accepts.";
    const reason = "I chose crc32 for the checksum, as the gateway has no other.";
    box.install().session().play(
      `${padding("dashboard")}\n\n${wish}\n\n${padding("region")}`,
      { write: FILE, text: CODE },
      { answer: `${"It all went well. ".repeat(200)}${reason} ${"Nothing is left. ".repeat(200)}` },
    );
    const [asked, answer] = origins(box, `${FILE}:3`)[0]?.reasons ?? [];
    assert.deepEqual(asked, { turn: 1, field: "asked", excerpt: wish });
    assert.ok(answer?.excerpt.startsWith(`…${reason}`) && answer.excerpt.length <= 600);
  },
);

scenario("after a bare yes, the reason comes from the turn that proposed the work", (box) => {
  box.install().session()
    .turn("Explain the dashboard", { answer: "It has two charts." })
    .turn("Why do uploads get us banned?", {
      answer: `I see two things.\n\n1. ${RETRIES}\n2. Log less.`,
    })
    .turn("do 1", { write: FILE, text: CODE }, { answer: "Done." }).quit();
  assert.deepEqual(origins(box, `${FILE}:1`)[0]?.reasons, [
    { turn: 2, field: "asked", excerpt: "Why do uploads get us banned?" },
    { turn: 2, field: "answer", excerpt: `1. ${RETRIES}` },
    { turn: 3, field: "asked", excerpt: "do 1" },
    { turn: 3, field: "answer", excerpt: "Done." },
  ]);
});
