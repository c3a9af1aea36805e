import { readdirSync } from "node:fs";
import type { Sandbox } from "./sandbox.ts";

const LATER_RECORDS = ["ingested", "turn_ended", "fingerprints"];
const LATER_FIELDS = [
  ...["redaction", "steadyMs", "branchId", "checkout", "recall", "id", "by", "uncommitted"],
  ...["title", "highlights", "lastOutcome", "pullRequests", "finishedTasks", "isAside"],
  ...["budgetSource", "code", "machine", "boot", "pidNamespace", "transcriptCheck"],
];

/** Takes out of the store all that release 0.1.0 did not write. test/fixtures has a real one. */
export function asFirstRelease(box: Sandbox, rewrite = (text: string) => text): void {
  for (const name of readdirSync(`${box.store}/episodes`)) {
    const path = `${box.store}/episodes/${name}`;
    const lines = box.read(path).trim().split("\n")
      .map((line) =>
        JSON.parse(line, (key, value) => LATER_FIELDS.includes(key) ? undefined : value)
      )
      .filter(({ type }) => !LATER_RECORDS.includes(type))
      .map((record) => `${JSON.stringify(record)}\n`);
    box.write(path, rewrite(lines.join("")));
  }
  box.remove(`${box.store}/index`);
}
