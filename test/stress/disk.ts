// A store on a file system that is full, and then read-only.

import { mkdirSync, writeFileSync } from "node:fs";
import { errorCode } from "../../hooks/support/errors.ts";
import { succeeded } from "../support/sandbox.ts";
import { briefingIn } from "../support/session.ts";
import type { Trial } from "./trial.ts";

export const DISK_BYTES = 4 << 20;

export async function disk(trial: Trial): Promise<void> {
  const { box } = trial;
  const mount = (...args: string[]) => succeeded(box.run(["mount", ...args, box.store]));
  const filler = `${box.store}/filler`;
  mkdirSync(box.install().store);
  mount("-t", "tmpfs", "-o", `size=${DISK_BYTES},mode=0700`, "tmpfs");
  try {
    await outage(trial, "the disk is full", () => fill(filler), () => box.remove(filler));
    await outage(
      trial,
      "the file system is read-only",
      () => mount("-o", "remount,ro"),
      () => mount("-o", "remount,rw"),
    );
    trial.audit();
  } finally {
    box.run(["umount", box.store]);
    trial.release();
  }
}

export function fill(path: string): void {
  try {
    writeFileSync(path, new Uint8Array(DISK_BYTES));
  } catch (error) {
    if (errorCode(error) !== "ENOSPC") throw error;
  }
}

async function outage(trial: Trial, cause: string, begin: () => void, end: () => void) {
  const { box } = trial;
  const [earlier, lasting, ending] = [box.session(), box.session(), box.session()];
  earlier.play(`Work before ${cause}`, { answer: "Done" });
  trial.promise(earlier, `Work before ${cause}`);
  for (const session of [lasting, ending]) {
    session.start();
    await trial.prompt(session, "Before the outage");
    trial.converse(session, "Before the outage", "Stored in time");
    session.hook("turn");
    await trial.prompt(session, "Into the outage");
    // Its record is torn where the journal's last page ends.
    trial.converse(session, "Into the outage", "Stored late. ".repeat(400).trim());
  }

  begin();
  const [arriving, visiting] = [box.session(), box.session()];
  const results = [
    arriving.attempt("start"),
    visiting.attempt("start"),
    ...[lasting, ending, visiting].map((session) => session.attempt("turn")),
    // The long one is torn where the journal's last page ends.
    ...[lasting, arriving, visiting].flatMap((session) =>
      ["Short", "Long ".repeat(4000), "Short again"].map((prompt) =>
        session.attempt("prompt", { prompt })
      )
    ),
    lasting.attempt("compact"),
    ending.attempt("end"),
    visiting.attempt("end"),
  ];
  trial.tornLinesAllowed += 2;
  for (const result of results) trial.expectQuiet(result, `while ${cause}`);
  trial.expect(
    briefingIn(results[0]).includes(`Work before ${cause}`),
    `no briefing while ${cause}`,
  );
  const findings = box.doctor().map(({ code, message }) => `${code}: ${message}`);
  trial.expect(
    findings.length === 1 && findings[0].includes(cause),
    `while ${cause}, doctor said: ${findings}`,
  );
  trial.audit();
  end();

  for (const session of [lasting, arriving]) {
    await trial.prompt(session, "After the outage");
    trial.converse(session, "After the outage", "Stored again");
    session.hook("turn");
    session.end();
  }
  await trial.expectRecovery([lasting, ending, arriving, visiting]);
  const errors = box.doctor().filter(({ severity }) => severity === "error");
  trial.expect(errors.length === 0, `after the outage, doctor said: ${errors[0]?.message}`);
  trial.say(
    `${cause}: ${results.length} hooks ran; doctor: ${
      findings.join().replace(box.store, "the store")
    }`,
  );
}
