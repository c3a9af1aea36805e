// Chooses the older episodes that are worth reading again once newer ones have pushed them out.
// A start records only their ids, so forgetting one of them leaves none of its words behind.

import type { Recall } from "../../episode/records.ts";
import { DAY_MS } from "../../support/time.ts";
import type { Member } from "./members.ts";
import type { ThreadTask } from "./tasks.ts";

const WORTH_OF_OPEN_TASKS = 100;
const WORTH_OF_BEGINNING = 110;
/** What the person said loses one point of its rank in this time. */
const FADE_MS = 3 * DAY_MS;

/** `members` are the latest first. Of the `handed` ones, the first says what the work is for. */
export function recallFor(members: Member[], tasks: ThreadTask[], handed: Member[]): Recall {
  const beginning = handed.find(({ id }) => id === handed[0]?.continuation.continues) ??
    handed.findLast(({ isInherited, continuation }) => !isInherited && !continuation.isAside);
  const activeMs = ({ continuation }: Member) => Date.parse(continuation.lastActiveAt);
  const latestMs = Math.max(...members.map(activeMs));
  const worthOf = (member: Member) => {
    const { id, continuation: { highlights = [] } } = member;
    const said = highlights.filter(({ part }) => part === "said");
    const worth = Math.max(
      member === beginning ? WORTH_OF_BEGINNING : 0,
      tasks.some((task) => task.isOpen && task.episode === id) ? WORTH_OF_OPEN_TASKS : 0,
      ...said.map(({ rank }) => rank),
    );
    return worth - (latestMs - activeMs(member)) / FADE_MS;
  };
  return {
    episodes: members.map((member) => ({ id: member.id, worth: worthOf(member) }))
      .filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth).map(({ id }) => id),
    closedTasks: tasks.filter(({ isOpen }) => !isOpen).map(({ key }) => key),
  };
}
