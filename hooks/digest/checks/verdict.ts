// Tells whether a command passed or failed. An exit code is not enough: a pipe may hide it, and most
// commands that fail are probes.

import { stripVTControlCharacters } from "node:util";
import type { Check, Run } from "../../providers/transcript/turns.ts";
import { delivers, failedToDeliver } from "./delivery.ts";
import { checkOf, isProbe, mayWrite } from "./kinds.ts";
import { simpleCommands } from "./shell_commands.ts";

/** How test runners, compilers and linters report a failure, whatever the exit code says. */
const FAILURE_REPORT =
  /^\s*(?:--- |\d+:\d+ +)?(?:FAIL(?:ED|URES?)?\b|not ok\b|error(?:\[\w+\])?[: ] ?\S|[✖✗×] |panic: )|\b[1-9]\d* (?:tests? )?(?:failed|failing|errors?\b|failures?\b|fail\b)|(?:\bfail|Failed|Failures|Errors):? +[1-9]|\berror TS\d|npm (?:ERR!|error)|ELIFECYCLE|BUILD FAIL|\*\*\* .{0,200}Error \d/m;
/** How a program dies. */
const CRASH =
  /Segmentation fault|core dumped|out of memory|^Killed$|^Node\.js v\d|^Oops! Something went wrong|^INTERNALERROR|: INTERNAL ERROR|internal compiler error/m;
/** A passing test may print one of these, but no other check does. */
const EXCEPTION =
  /^(?:Traceback \(most|Exception in thread|[\w.]*(?:Error|Exception)(?: \[\w+\])?: )|\bpanicked at\b/m;
/** The check did not run at all. */
const NOT_RUN =
  /command not found|: not found$|is not recognized as|Missing script|No rule to make target|\bcd: /m;
export const REPORT_LENGTH = 6000;

/** Whether a command only looks around, so that it changes nothing about what came before. */
export function onlyLooks(command: string): boolean {
  return !mayWrite(command) &&
    !simpleCommands(command).some((simple) => checkOf(simple) || delivers(simple));
}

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
    const isDelivery = commands.some(delivers);
    const hasFailed = (exitCode && !isProbe(last) && !hasNotRun()) ||
      (isDelivery && exitCode !== 127 && failedToDeliver(commands, exitCode, report()));
    return { checks, verdict: hasFailed ? "failed" : isDelivery ? "passed" : undefined };
  }

  // A pipe or a further command puts its own exit code in place of the check's.
  const from = found.findIndex(Boolean);
  const zeroIsTrue = commands.slice(from, -1).every(({ operator }) => operator === "&&");
  if (last.operator === "&") return { checks };
  if (exitCode === 0 && zeroIsTrue) return { checks, verdict: "passed" };
  const runsTests = checks.some(({ kind }) => kind === "test" || kind === "all");
  const hasFailed = (exitCode && found.at(-1)) || FAILURE_REPORT.test(report()) ||
    CRASH.test(report().slice(-1500)) || (!runsTests && EXCEPTION.test(report()));
  if (!hasFailed) return { checks, verdict: "passed" };
  // A runner complains in its own words, too, when it cannot start the check.
  const ownReport = () => report().replace(/^(?:npm |.*\*\*\*).*/gm, "");
  return hasNotRun() && !FAILURE_REPORT.test(ownReport())
    ? { checks }
    : { checks, verdict: "failed" };
}
