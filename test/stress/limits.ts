// Input past each limit, under a memory cap.

import { Buffer } from "node:buffer";
import { appendFileSync, truncateSync } from "node:fs";
import { peakMegabytes } from "../bench/measure.ts";
import { duration } from "../../hooks/support/time.ts";
import type { Result } from "../support/processes.ts";
import { failureKinds } from "../support/sandbox.ts";
import { briefingIn, CONFIGS } from "../support/session.ts";
import type { Trial } from "./trial.ts";

const CAP_MB = 1024;
const CAPPED = ["prlimit", `--data=${CAP_MB << 20}`, "timeout", "--signal=KILL", "20"];
/** Gives the command that follows a string that never ends. */
const ENDLESS = [
  "/bin/sh",
  "-c",
  `{ printf '{"prompt":"'; tr '\\0' x </dev/zero; } 2>/dev/null | "$@"`,
  "sh",
];

export function limits(trial: Trial): void {
  const { box } = trial;
  const session = box.install().session();
  const past = (
    what: string,
    run: (wrapper: string[]) => Result,
    holds: (result: Result) => unknown,
  ) => {
    let ms = 0;
    const peak = peakMegabytes(box, (measured) => {
      const result = run([...measured, ...CAPPED]);
      trial.expect(holds(result), `${what}: exit ${result.status}, ${result.stderr.slice(0, 300)}`);
      ms = result.ms;
    });
    trial.say(`${what}: ${duration(ms)}, ${peak} MB`);
  };
  trial.say(`each process may have ${CAP_MB} MB of data`);

  past(
    "an endless payload",
    (wrapper) => session.attempt("prompt", {}, { wrapper: [...ENDLESS, ...wrapper] }),
    ({ status }) => status === 0 && box.read(`${box.store}/hooks.log`).includes("over 32 MB"),
  );
  past(
    "a 31 MB prompt",
    (wrapper) =>
      session.attempt("prompt", { prompt: "token: word, ".repeat(2_500_000) }, { wrapper }),
    ({ status }) => status === 0 && box.show().prompts[0]?.cut,
  );

  const { id } = box.show();
  trial.converse(session, "Before the gap", "Early");
  truncateSync(session.transcript, 3 * 2 ** 30);
  appendFileSync(
    session.transcript,
    `\n{"type":"user","message":{"content":"${"x".repeat(100 << 20)}"}}\n`,
  );
  session.did({ ask: "After the gap" }, { answer: "語".repeat(100_000) });
  for (let index = 0; index < 5000; index++) box.write(`many/${"名".repeat(60)}-${index}`, "x");
  past(
    "a turn in a 3 GB transcript with a 100 MB line",
    (wrapper) => session.attempt("turn", {}, { wrapper }),
    ({ status }) => status === 0 && box.read(box.journal(id)).includes('"type":"turn_ended"'),
  );
  past(
    "the end of that session",
    (wrapper) => session.attempt("end", {}, { wrapper }),
    // A slow disk cannot give it all within the budget.
    ({ status }) =>
      status === 0 && box.log()[0]?.state === "closed" &&
      failureKinds(box.log()[0]).every((kind) => kind === "continuation:budget_exceeded"),
  );
  past(
    "the recovery of what that end has left",
    (wrapper) => box.run([...wrapper, ...box.cli(["doctor", "--fix"])]),
    () => box.show().continuation?.lastAnswer?.startsWith("語"),
  );
  past(
    "a briefing on all that and 5,000 files",
    (wrapper) => box.session().attempt("start", {}, { wrapper }),
    (result) =>
      briefingIn(result).includes(" more") && Buffer.byteLength(briefingIn(result)) <= 9000,
  );
  past(
    "an endless note",
    (wrapper) => box.run([...ENDLESS, ...wrapper, ...box.cli(["note"])]),
    ({ status, stderr }) => status === 1 && stderr.includes("over 256 KB"),
  );

  truncateSync(box.path(CONFIGS["claude-code"].project), 3 * 2 ** 30);
  past(
    "a 3 GB configuration",
    (wrapper) => box.run([...wrapper, ...box.cli(["install", "--merge"])]),
    ({ status, stderr }) => status === 1 && stderr.includes("5 MB"),
  );
}
