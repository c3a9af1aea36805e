// Tells whether a command passed or failed. An exit code is not enough: a pipe may hide it, and most
// commands that fail are probes.

import { stripVTControlCharacters } from "node:util";
import type { Check, Run } from "../../providers/transcript/turns.ts";
import { checkOf, isProbe } from "./kinds.ts";
import { simpleCommands } from "./shell_commands.ts";

/** How test runners, compilers and linters report a failure, whatever the exit code says. */
const FAILURE_REPORT =
  /^\s*(?:--- |\d+:\d+ +)?(?:FAIL(?:ED|URES?)?\b|not ok\b|error(?:\[\w+\])?[: ] ?\S|[✖✗×] |panic: )|\b[1-9]\d* (?:tests? )?(?:failed|failing|errors?\b|failures?\b|fail\b)|(?:\bfail|Failed|Failures|Errors):? +[1-9]|\berror TS\d|npm (?:ERR!|error)|ELIFECYCLE|BUILD FAIL|\*\*\* .{0,200}Error \d/m;
/** The check did not run at all. */
const NOT_RUN =
  /command not found|: not found$|is not recognized as|Missing script|No rule to make target|\bcd: /m;
export const REPORT_LENGTH = 6000;

/** There is no verdict on a command that has not ended, did not run, or was a probe. */
export function judge(run: Run): { checks: Check[]; verdict?: Run["verdict"] } {
  const commands = simpleCommands(run.command);
  const found = commands.map(checkOf);
  const checks = found.filter((check) => check !== undefined);
  const { exitCode, output = "" } = run;
  const last = commands.at(-1);
  if (run.state !== "finished" || !last) return { checks };
  const report = () => stripVTControlCharacters(output.slice(-REPORT_LENGTH));
  const hasNotRun = () =>
    exitCode === 126 || exitCode === 127 || NOT_RUN.test(report().slice(-400));
  if (checks.length === 0) {
    return { checks, verdict: exitCode && !isProbe(last) && !hasNotRun() ? "failed" : undefined };
  }

  // A pipe or a further command puts its own exit code in place of the check's.
  const from = found.findIndex(Boolean);
  const zeroIsTrue = commands.slice(from, -1).every(({ operator }) => operator === "&&");
  if (last.operator === "&") return { checks };
  if (exitCode === 0 && zeroIsTrue) return { checks, verdict: "passed" };
  const hasFailed = (exitCode && found.at(-1)) || FAILURE_REPORT.test(report());
  if (!hasFailed) return { checks, verdict: "passed" };
  // A runner complains in its own words, too, when it cannot start the check.
  const ownReport = () => report().replace(/^(?:npm |.*\*\*\*).*/gm, "");
  return hasNotRun() && !FAILURE_REPORT.test(ownReport())
    ? { checks }
    : { checks, verdict: "failed" };
}
