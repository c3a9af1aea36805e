// Writes Markdown on one thread, or on all that were active in a period.

import { basename } from "node:path";
import { Budget } from "../../budget/budget.ts";
import { placeOf } from "../../recording/context.ts";
import { currentHead } from "../../recording/head.ts";
import { withLatestTurns } from "../../recording/catch_up.ts";
import { RememberingStore, type Workspace } from "../../store/mod.ts";
import { count } from "../../support/text.ts";
import { isoTime, type Period } from "../../support/time.ts";
import type { Thread } from "../overview/threads.ts";
import { commitsToday } from "./commits.ts";
import { withoutLocalPaths } from "./local_paths.ts";
import { code } from "./markdown_text.ts";
import { daysOf, sectionsOf } from "./sections.ts";
import { type ThreadWork, workAt, workOfPeriod } from "./select.ts";

/** A pull request's description on GitHub holds 65,536 characters. */
const MAX_CHARACTERS = 60_000;

export interface SummaryRequest extends Period {
  /** Default: this worktree's branch or, with a period, every branch. */
  branch?: string;
  /** The folder of the project, if it is one of several. The heading then has its name. */
  project?: string;
}

/** Gives "" if no work is recorded there. */
export async function summarise(given: Workspace, request: SummaryRequest): Promise<string> {
  const workspace = { ...given, store: new RememberingStore(withLatestTurns(given).store) };
  const span = spanOf(request);
  const found = span && request.branch === undefined
    ? workOfPeriod(workspace, request)
    : [workAt(workspace, await placeAsked(workspace, request), request)];
  const threads = found.filter(({ members, notes }) => members.length + notes.length > 0);
  if (threads.length === 0) return "";

  const scope = [
    request.project && ` in ${code(basename(request.project))}`,
    span && ` ${span} UTC`,
  ].join("");
  let markdown = scope && `# Work${scope}\n`;
  for (const [index, work] of threads.entries()) {
    const part = `${markdown && "\n"}${renderWithinLimit(workspace, work, request)}`;
    if (index > 0 && markdown.length + part.length > MAX_CHARACTERS) {
      const leftOut = count(threads.length - index, "older thread");
      return `${markdown}\nLeft out for length: ${leftOut}.\n`;
    }
    markdown += part;
  }
  return markdown;
}

/** Words a period, as in "since 2026-03-01 09:00". It gives "" for all time. */
function spanOf({ sinceMs, untilMs }: Period): string {
  return Object.entries({ since: sinceMs, until: untilMs })
    .flatMap(([word, ms]) =>
      ms === undefined ? [] : `${word} ${isoTime(ms).slice(0, 16).replace("T", " ")}`
    )
    .join(" ");
}

async function placeAsked(workspace: Workspace, { branch }: SummaryRequest) {
  if (branch !== undefined) return { branch };
  const head = await currentHead(workspace, Budget.fromNow(Infinity));
  return placeOf(workspace.project, head?.branch);
}

/** Leaves the oldest episodes out until the text fits. */
function renderWithinLimit(workspace: Workspace, work: ThreadWork, period: Period): string {
  const { thread, members } = work;
  const blocks = [
    `## ${nameOf(thread)}`,
    extentOf(work),
    ...sectionsOf(withoutLocalPaths(workspace, work), commitsToday(workspace, work, period), {
      // A period is for a standup, where files are only noise.
      withFiles: !spanOf(period),
    })
      .flatMap(([heading, lines]) => lines.length > 0 ? [`### ${heading}`, lines.join("\n")] : []),
  ];
  const text = `${blocks.filter(Boolean).join("\n\n")}\n`;
  if (text.length <= MAX_CHARACTERS || members.length <= 1) return text;
  const later = members.slice(members.length >> 1);
  return renderWithinLimit(workspace, { ...work, members: later, isCut: true }, period);
}

function nameOf({ branch, folder, isSuperseded }: Thread): string {
  if (branch === null) return `Work with no branch${folder && `, in ${code(folder)}`}`;
  return `Work on ${isSuperseded ? "an earlier branch " : ""}${code(branch)}`;
}

function extentOf({ members, isCut }: ThreadWork): string {
  const times = members.flatMap((each) => [each.opened.at, each.continuation.lastActiveAt]).sort();
  const [first, last] = [times[0], times.at(-1)];
  if (!first || !last) return "";
  const sessions = count(new Set(members.map(({ opened }) => opened.session)).size, "session");
  return `${isCut ? `Only the latest ${sessions}` : sessions}, ${daysOf(first, last)}.`;
}
