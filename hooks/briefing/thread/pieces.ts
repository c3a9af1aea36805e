// A feature branch is one piece of work. On the trunk one piece follows another, and a start is handed
// only one that is unfinished.

import { DAY_MS } from "../../support/time.ts";
import type { Member } from "./members.ts";

/** After more mere questions than this, the work before them no longer leads. */
const MAX_ASIDES = 3;
const JUST_BEFORE_MS = 3 * DAY_MS;

/** The episodes of one piece of work, the latest first. */
export type Piece = [latest: Member, ...earlier: Member[]];

/** `members` are the latest first, and so are the pieces. */
export function piecesOf(members: Member[], isOnTrunk: (member: Member) => boolean): Piece[] {
  const pieces: Piece[] = [];
  const last = members.find(({ isInherited }) => isInherited);
  const first = members.findLast(({ isInherited }) => !isInherited);
  const isBranchWork = (member: Member) =>
    !isOnTrunk(member) || (member === last && first !== undefined && ledTo(member, first));
  for (const member of members) {
    const piece = pieces.find((each) =>
      each.some((other) =>
        (isBranchWork(other) && isBranchWork(member)) || goesOnWith(other, member)
      )
    );
    if (piece) piece.push(member);
    else pieces.push([member]);
  }
  return pieces;
}

/** What a branch's first session was handed, or was talked over just before, is what the branch is for. */
function ledTo(earlier: Member, first: Member): boolean {
  const { fileCount, commitCount, isAside, lastActiveAt } = earlier.continuation;
  const isRecent = Date.parse(first.opened.at) - Date.parse(lastActiveAt) < JUST_BEFORE_MS;
  return wasHanded(earlier, first) || (fileCount + commitCount === 0 && !isAside && isRecent);
}

function wasHanded({ id }: Member, { briefings }: Member): boolean {
  return briefings.some(({ quoted }) => quoted?.includes(id));
}

function goesOnWith(member: Member, earlier: Member): boolean {
  const { opened, continuation } = member;
  if (opened.session === earlier.opened.session || continuation.continues === earlier.id) {
    return true;
  }
  const { files, tasks } = earlier.continuation;
  return wasHanded(earlier, member) && (
    files.some((file) => continuation.files.includes(file)) ||
    tasks.some(({ text }) =>
      continuation.finishedTasks?.includes(text) ||
      continuation.tasks.some((task) => task.text === text)
    )
  );
}

/** The latest episode leads, unless it was only a question or a review beside the real work. */
export function leadIndex(piece: Member[]): number {
  const index = piece.slice(0, MAX_ASIDES + 1).findIndex(({ continuation }) =>
    !continuation.isAside
  );
  const { fileCount = 0, commitCount = 0, tasks = [], planApproved } = piece[index]?.continuation ??
    {};
  return fileCount + commitCount + tasks.length > 0 || planApproved !== undefined ? index : 0;
}
