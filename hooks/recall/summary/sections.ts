// What a summary says of one thread. Every recorded text goes through markdown_text.ts.

import { BEFORE_BRANCH, providerOf } from "../../briefing/mentions.ts";
import { causeIn, standingFailuresOf } from "../../briefing/open_work.ts";
import { asList } from "../../briefing/quotes.ts";
import type { Member } from "../../briefing/thread/members.ts";
import { tasksOf } from "../../briefing/thread/tasks.ts";
import { teammateOf } from "../../episode/author.ts";
import { bestHighlights } from "../../episode/highlights.ts";
import type { Commit, Highlight } from "../../episode/records.ts";
import { titleOf } from "../../episode/title.ts";
import { keepStart } from "../../support/text.ts";
import type { ThreadCommits } from "./commits.ts";
import { code, link, prose } from "./markdown_text.ts";
import type { ThreadWork } from "./select.ts";
import { whatIsLeft, whatWasAsked, whatWasDone } from "./sentences.ts";

/** Each episode gets this many characters of the person's words, and as many of the model's. */
const [LEAST_QUOTED, MOST_QUOTED] = [250, 700];
const QUOTED_IN_ALL = 3000;
const MAX_LISTED = 30;
const LONGEST_ITEM = 300;

export type Section = [heading: string, lines: string[]];

export function sectionsOf(work: ThreadWork, { commits, missing }: ThreadCommits): Section[] {
  const { members, notes } = work;
  const room = Math.min(MOST_QUOTED, Math.max(LEAST_QUOTED, QUOTED_IN_ALL / members.length));
  const lead = members.findLast(({ continuation }) => !continuation.isAside) ?? members.at(-1);
  const gathered = (key: "files" | "pullRequests") => [
    ...new Set(members.flatMap(({ continuation }) => continuation[key] ?? [])),
  ];
  return [
    ["Asked and decided", members.flatMap((member) => asked(member, room))],
    ["Notes", listed(notes, (note) => item(note.text) + byWhom(teammateOf(note)))],
    ["Done", members.flatMap((member) => done(member, room))],
    ["Commits", listed(commits, commitLine)],
    ["Commits that the branch does not have here", listed(missing, commitLine)],
    ["Pull requests", listed(gathered("pullRequests"), link)],
    ["Files", inOneLine(gathered("files"))],
    ["Open when the work stopped", lead ? open(members, lead) : []],
  ];
}

function asked(member: Member, room: number): string[] {
  // A question that changed nothing is no part of the work.
  if (member.continuation.isAside) return [];
  const said = whatWasAsked(member.continuation, room);
  const isOpening = ({ passage }: Highlight) => passage === said[0]?.passage;
  const [first, ...rest] = quoted(member, said.filter(isOpening));
  // What followed makes sense only under the request that the session began with.
  const followUps = quoted(member, said.filter((each) => !isOpening(each)));
  return first
    ? [first + byWhom(teammateOf(member.opened)), ...rest, ...followUps.map((line) => `  ${line}`)]
    : [];
}

function done(member: Member, room: number): string[] {
  const { opened, continuation, isInherited } = member;
  const facts = [
    daysOf(opened.at, continuation.lastActiveAt),
    prose(providerOf(member)),
    isInherited && BEFORE_BRANCH,
  ];
  const chosen = continuation.isAside ? [] : whatWasDone(continuation, room);
  const title = titleOf(member);
  // A title is often the opening request, which the reader has just seen.
  const isRepeat = chosen.length > 0 && title === continuation.goal;
  const plan = chosen.filter(({ part }) => part === "plan");
  return [
    `- **${facts.filter(Boolean).join(", ")}**${byWhom(teammateOf(opened))}` +
    (title && !isRepeat ? `: ${prose(title)}` : ""),
    ...[
      ...quoted(member, plan).map((line) => line.replace(/^- /, "- Planned: ")),
      ...quoted(member, chosen.filter(({ part }) => part !== "plan")),
    ].map((line) => `  ${line}`),
  ];
}

function open(members: Member[], lead: Member): string[] {
  const { continuation, ended } = lead;
  const rest = bestHighlights(whatIsLeft(continuation), MOST_QUOTED);
  const tasks = tasksOf(members.toReversed(), () => Date.parse(continuation.lastActiveAt));
  const isUnanswered = ["interrupted", "refused", "unanswered"]
    .includes(continuation.lastOutcome ?? "");
  return [
    ...listed(tasks.filter(({ isOpen }) => isOpen), ({ text }) => `[ ] ${item(text)}`),
    ...listed(
      standingFailuresOf(continuation),
      ({ command, output, editedSince }) =>
        `${code(keepStart(command, 140))} failed in its last run` +
        (editedSince ? ", before later edits" : "") + (output ? `: ${code(causeIn(output))}` : ""),
    ),
    ...quoted(lead, rest).map((line) => line.replace(/^- /, "- From the last answer: ")),
    ...(ended && isUnanswered ? ["- The last request is unanswered."] : []),
  ];
}

/** Gives one list item for each prompt or answer, with its own lists one level below. */
function quoted({ worktree }: Member, highlights: Highlight[]): string[] {
  return asList(highlights).map((line) => {
    const text = line.replace(/^ *(?:(?:-|\d{1,3}\.) )?/, "").replaceAll("[…]", "…");
    // The place of the project on this machine means nothing to other readers.
    const portable = worktree ? text.replaceAll(`${worktree}/`, "") : text;
    return `${line.startsWith("-") ? "" : "  "}- ${prose(portable)}`;
  });
}

export function daysOf(firstAt: string, lastAt: string): string {
  return [...new Set([firstAt, lastAt].map((at) => prose(at.slice(0, 10))))].join(" to ");
}

function commitLine({ hash, subject }: Commit): string {
  return `${prose(hash.slice(0, 7))} ${item(subject)}`;
}

function byWhom(teammate: string | undefined): string {
  return teammate ? ` (${code(teammate)})` : "";
}

function item(text: string): string {
  return prose(keepStart(text, LONGEST_ITEM));
}

/** Lists the last items, which are the latest. */
function listed<T>(items: T[], lineOf: (item: T) => string): string[] {
  const leftOut = items.length - MAX_LISTED;
  return [...(leftOut > 0 ? [`(${leftOut} more)`] : []), ...items.slice(-MAX_LISTED).map(lineOf)]
    .map((line) => `- ${line}`);
}

function inOneLine(paths: string[]): string[] {
  const shown = paths.toSorted().slice(0, MAX_LISTED).map((path) => code(keepStart(path, 120)));
  return shown.length > 0
    ? [shown.join(", ") + (paths.length > MAX_LISTED ? " and more" : "")]
    : [];
}
