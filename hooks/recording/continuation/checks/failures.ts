// Finds the checks that still failed when the session stopped. An exit code is not enough: most
// commands that fail are probes, or are mended a minute later. In doubt, a command is left out.

import { stripVTControlCharacters } from "node:util";
import type { Deed, Run, Turn } from "../../../providers/transcript/turns.ts";
import { type Check, checkOf, isProbe } from "./kinds.ts";
import { speaksOfFailure } from "../prose/cues.ts";
import { simpleCommands } from "./shell_commands.ts";
import { isCommit, isSourceEdit, type Step, stepsOf } from "../steps.ts";

/** How test runners, compilers and linters report a failure, whatever the exit code says. */
const FAILURE_REPORT =
  /^\s*(?:--- |\d+:\d+ +)?(?:FAIL(?:ED|URES?)?\b|not ok\b|error(?:\[\w+\])?[: ] ?\S|[✖✗×] |panic: )|\b[1-9]\d* (?:tests? )?(?:failed|failing|errors?\b|failures?\b|fail\b)|(?:\bfail|Failed|Failures|Errors):? +[1-9]|\berror TS\d|npm (?:ERR!|error)|ELIFECYCLE|BUILD FAIL|\*\*\* .{0,200}Error \d/m;
/** The check did not run at all. */
const NOT_RUN =
  /command not found|: not found$|is not recognized as|Missing script|No rule to make target|\bcd: /m;
const REPORT_LENGTH = 6000;
/** After this many further turns of editing, the work has moved on. */
const TURNS_TO_MOVE_ON = 2;
/** So has it after this many further answers, unless the last one speaks of a failure. */
const ANSWERS_TO_MOVE_ON = 3;

export interface StandingFailure {
  run: Run;
  /** The edits of source files after the run. The check was not run again. */
  laterEdits: Deed[];
}

interface CheckRun extends Step {
  deed: Step["deed"] & Run;
  checks: Check[];
  verdict: "passed" | "failed";
}

/** Lists the failures that stood at the end, oldest first. */
export function standingFailures(turns: Turn[]): StandingFailure[] {
  const steps = stepsOf(turns);
  const laterRuns: CheckRun[] = [];
  const standing: StandingFailure[] = [];
  const editingTurns = new Set<Turn>();
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index] as Step;
    if (isSourceEdit(step.deed)) editingTurns.add(step.turn);
    if (editingTurns.size > TURNS_TO_MOVE_ON + 1) break;
    const run = asCheckRun(step, index === steps.length - 1);
    if (!run) continue;
    const isOpen = run.verdict === "failed" && !run.deed.bySubagent &&
      !laterRuns.some((later) => replaces(later, run));
    const after = isOpen ? steps.slice(index + 1) : [];
    if (isOpen && !hasMovedOn(run, after, laterRuns, turns)) {
      standing.unshift({
        run: run.deed,
        laterEdits: after.map(({ deed }) => deed).filter(isSourceEdit),
      });
    }
    if (run.verdict === "passed" || isOpen) laterRuns.push(run);
  }
  return standing;
}

/** Whether `command` runs tests, a linter, a type checker or a build. */
export function isCheck(command: string): boolean {
  return simpleCommands(command).some(checkOf);
}

function asCheckRun({ deed, turn }: Step, isLastDeed: boolean): CheckRun | undefined {
  if (deed.kind !== "run" || deed.state !== "finished") return undefined;
  const commands = simpleCommands(deed.command);
  const found = commands.map(checkOf);
  const checks = found.filter((check) => check !== undefined);
  const { exitCode } = deed;
  const report = () => stripVTControlCharacters(deed.output.slice(-REPORT_LENGTH));
  const hasNotRun = () =>
    exitCode === 126 || exitCode === 127 || NOT_RUN.test(report().slice(-400));
  if (checks.length === 0) {
    // Any other program counts only if the session stopped on its failure.
    const last = commands.at(-1);
    const counts = isLastDeed && exitCode && last && !isProbe(last) && !hasNotRun();
    return counts ? { deed, turn, checks, verdict: "failed" } : undefined;
  }

  // A pipe or a further command puts its own exit code in place of the check's.
  const from = found.findIndex(Boolean);
  const zeroIsTrue = commands.slice(from, -1).every(({ operator }) => operator === "&&");
  if (commands.at(-1)?.operator === "&") return undefined;
  if (exitCode === 0 && zeroIsTrue) return { deed, turn, checks, verdict: "passed" };
  const hasFailed = (exitCode && found.at(-1)) || FAILURE_REPORT.test(report());
  if (!hasFailed) return { deed, turn, checks, verdict: "passed" };
  // A runner complains in its own words, too, when it cannot start the check.
  const ownReport = () => report().replace(/^(?:npm |.*\*\*\*).*/gm, "");
  if (hasNotRun() && !FAILURE_REPORT.test(ownReport())) return undefined;
  return { deed, turn, checks, verdict: "failed" };
}

/** Whether a later run is of the same check, so that only its own result counts. */
function replaces(later: CheckRun, failed: CheckRun): boolean {
  return failed.checks.some((check) =>
    later.checks.some(({ kind, language, scope }) => {
      const coversKind = kind === check.kind || (later.verdict === "passed" &&
        (kind === "all" || (kind === "test" && check.kind === "build")));
      const coversScope = scope.length === 0 || scope.some((part) =>
        failed.deed.output.includes(part) ||
        check.scope.some((own) => own.includes(part) || part.includes(own))
      );
      return coversKind && coversScope &&
        (!language || !check.language || language === check.language);
    })
  );
}

/** Whether what came after a failure gives reason to doubt that it still stands. */
function hasMovedOn(run: CheckRun, after: Step[], laterRuns: CheckRun[], turns: Turn[]): boolean {
  const edits = after.filter(({ deed }) => isSourceEdit(deed));
  const editingTurns = new Set(edits.map(({ turn }) => turn).filter((turn) => turn !== run.turn));
  if (editingTurns.size >= TURNS_TO_MOVE_ON) return true;
  const laterAnswers = turns.slice(turns.lastIndexOf(run.turn) + 1).flatMap(({ answer }) =>
    answer ?? []
  );
  const isMentioned = (answer = "") => speaksOfFailure(answer.slice(-REPORT_LENGTH));
  if (laterAnswers.length >= ANSWERS_TO_MOVE_ON && !isMentioned(laterAnswers.at(-1))) return true;
  const lastWorking = after.findLast(({ deed }) => isSourceEdit(deed) || isCommit(deed))?.turn ??
    run.turn;
  const answers = turns.slice(turns.lastIndexOf(lastWorking)).flatMap(({ answer }) => answer ?? []);
  if (isMentioned(answers[0])) return false;

  // An edit mends the failure, for all that is known, unless it is about something else.
  const edited = new Set(run.turn.deeds.flatMap((deed) => deed.kind === "edit" ? deed.path : []));
  const mayHaveMended = edits.some(({ deed, turn }) =>
    deed.kind === "edit" && turn.outcome === "answered" &&
    (edited.has(deed.path) || run.deed.output.includes(deed.path.replace(/^.*[\\/]/, "")) ||
      /\b(?:fix|mend|repair|test|pass|green)/i.test(`${turn.said[0]?.text} ${turn.answer}`))
  );
  const isPartlyRerun = run.checks.some(({ kind }) => kind === "all") &&
    laterRuns.some(({ verdict }) => verdict === "passed");
  return mayHaveMended || isPartlyRerun || after.some(({ deed }) => isCommit(deed));
}
