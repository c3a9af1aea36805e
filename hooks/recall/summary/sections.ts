// What a summary says of one thread. Every recorded text goes through markdown_text.ts.

import { BEFORE_BRANCH, providerOf } from "../../briefing/parts/mentions.ts";
import { causeIn } from "../../briefing/parts/open_work.ts";
import type { Member } from "../../briefing/thread/members.ts";
import { teammateOf } from "../../episode/author.ts";
import type { Author, Commit, Highlight } from "../../episode/records.ts";
import { titleOf } from "../../episode/title.ts";
import { keepStart } from "../../support/text.ts";
import type { ThreadCommits } from "./commits.ts";
import { latestList, nested, pathList, quotedList } from "./markdown_lists.ts";
import { code, link, prose } from "./markdown_text.ts";
import { failingChecks, openTasks } from "./open_work.ts";
import type { ThreadWork } from "./select.ts";
import { whatIsLeft, whatWasAsked, whatWasDone } from "./sentences.ts";

/** Each episode gets this many characters of the person's words, and as many of the model's. */
const [LEAST_QUOTED, MOST_QUOTED] = [250, 700];
const QUOTED_IN_ALL = 3000;
const LONGEST_ITEM = 300;

export type Section = [heading: string, lines: string[]];

export function sectionsOf(
  { members, notes }: ThreadWork,
  { commits, missing, areChecked }: ThreadCommits,
  { withFiles }: { withFiles: boolean },
): Section[] {
  const room = Math.min(MOST_QUOTED, Math.max(LEAST_QUOTED, QUOTED_IN_ALL / members.length));
  const gathered = (key: "files" | "pullRequests") => [
    ...new Set(members.flatMap(({ continuation }) => continuation[key] ?? [])),
  ];
  return [
    ["Asked and decided", members.flatMap((member) => asked(member, room))],
    ["Notes", latestList(notes.map((note) => item(note.text) + byWhom(note)))],
    ["Done", members.flatMap((member) => done(member, room))],
    [
      areChecked ? "Commits of the sessions" : "Commits, as they were made",
      latestList(commits.map(commitLine)),
    ],
    ["Commits that the branch does not have here", latestList(missing.map(commitLine))],
    ["Pull requests", latestList(gathered("pullRequests").map(link))],
    ["Files that the sessions changed", pathList(withFiles ? gathered("files") : [])],
    ["Open when the work stopped", open(members)],
  ];
}

function asked(member: Member, room: number): string[] {
  // A question that changed nothing is no part of the work.
  if (member.continuation.isAside) return [];
  const said = whatWasAsked(member, room);
  const isOpening = ({ passage }: Highlight) => passage === said[0]?.passage;
  const [first, ...rest] = quotedList(said.filter(isOpening));
  const origin = byWhom(member.opened) + (member.isInherited ? ` (${BEFORE_BRANCH})` : "");
  // What followed makes sense only under the request that the session began with.
  const followUps = nested(quotedList(said.filter((each) => !isOpening(each))));
  return first ? [first + origin, ...rest, ...followUps] : [];
}

function done(member: Member, room: number): string[] {
  const { opened, continuation, isInherited } = member;
  const facts = [
    daysOf(opened.at, continuation.lastActiveAt),
    prose(providerOf(member)),
    isInherited && BEFORE_BRANCH,
    continuation.isAside ? "only a question" : wasLeftUnanswered(member) && "left unanswered",
  ];
  const chosen = continuation.isAside ? [] : whatWasDone(member, room);
  const title = titleOf(member);
  // A title is often the opening request, or the first result.
  const isRepeat = chosen.length > 0 && title &&
    [continuation.goal, chosen[0]?.text].some((text) => text?.includes(title.slice(1)));
  return [
    `- **${facts.filter(Boolean).join(", ")}**${byWhom(opened)}` +
    (title && !isRepeat ? `: ${prose(title)}` : ""),
    ...nested(quotedList(chosen.filter(({ part }) => part === "plan"), "Planned: ")),
    ...nested(quotedList(chosen.filter(({ part }) => part !== "plan"))),
  ];
}

function open(members: Member[]): string[] {
  const last = members.findLast(({ continuation }) => !continuation.isAside);
  if (!last) return [];
  const { lastActiveAt } = last.continuation;
  const ifEarlier = (at: string) => at < lastActiveAt ? ` (${daysOf(at)})` : "";
  const tasks = openTasks(members).map(({ text, at }) => `[ ] ${item(text)}${ifEarlier(at)}`);
  const checks = failingChecks(members).map(({ command, output, editedSince, at }) =>
    `${code(keepStart(command, 140))} failed in its last recorded run${ifEarlier(at)}` +
    (editedSince ? ", before later edits" : "") + (output ? `: ${code(causeIn(output))}` : "")
  );
  return [
    ...latestList(tasks),
    ...latestList(checks),
    ...quotedList(whatIsLeft(last, MOST_QUOTED), "From the last answer: "),
    ...(wasLeftUnanswered(last) ? ["- The last request is unanswered."] : []),
  ];
}

/** An open episode's model may still be at work. */
function wasLeftUnanswered({ ended, continuation: { lastOutcome } }: Member): boolean {
  return ended !== undefined &&
    ["interrupted", "refused", "unanswered"].includes(lastOutcome ?? "");
}

export function daysOf(firstAt: string, lastAt = firstAt): string {
  return [...new Set([firstAt, lastAt].map((at) => prose(at.slice(0, 10))))].join(" to ");
}

function commitLine({ hash, subject }: Commit): string {
  return `${prose(hash.slice(0, 7))} ${item(subject)}`;
}

function byWhom(made: { pulled?: Author }): string {
  const teammate = teammateOf(made);
  return teammate ? ` (${code(teammate)})` : "";
}

function item(text: string): string {
  return prose(keepStart(text, LONGEST_ITEM));
}
