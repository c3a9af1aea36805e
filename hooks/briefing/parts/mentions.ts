// How a briefing names episodes and places.

import { teammateOf } from "../../episode/author.ts";
import type { Episode } from "../../episode/episode.ts";
import { shortId } from "../../episode/ids.ts";
import { orderOf } from "../../episode/order.ts";
import { isSameWorktree, type WorkPlace } from "../../episode/thread.ts";
import { titleOf } from "../../episode/title.ts";
import { PROTOCOLS } from "../../providers/runtime.ts";
import { count, keepEnd, keepStart, oneLine, visible } from "../../support/text.ts";
import { ago, type Clock, dated } from "../../support/time.ts";
import { isProvider } from "../../timeouts.ts";
import type { BriefingContent } from "../select.ts";
import type { Member } from "../thread/members.ts";
import type { Merge } from "../thread/merges.ts";
import { lastActiveAt } from "../thread/open_sessions.ts";

export const BEFORE_BRANCH = "before this branch was made";
const MAX_LIVE_FILES = 3;

export function providerOf({ opened: { provider } }: Episode): string {
  return isProvider(provider) ? PROTOCOLS[provider].title : keepStart(oneLine(provider), 30);
}

export function nameOf(episode: Episode): string {
  return `${providerOf(episode)} episode ${shortId(episode.id)}`;
}

/** Says whose it is, if it is a teammate's. */
export function byTeammate({ opened }: Episode): string {
  const teammate = teammateOf(opened);
  return teammate ? ` by teammate ${visible(teammate)}` : "";
}

function branchName(branch: string): string {
  return visible(keepStart(branch, 100));
}

export function lastSession(
  { isOwn, place, later: asides, others }: BriefingContent,
  episode: Member,
  clock: Clock,
): string {
  const { opened, ended, branch, worktree, isInherited } = episode;
  const isElsewhere = worktree && place.worktree && !isSameWorktree(episode, place);
  const where = (branch ? ` on branch ${branchName(branch)}` : "") +
    (isElsewhere ? ` in ${visible(keepStart(worktree, 120))}` : "") +
    (opened.pulled ? ` in another clone${byTeammate(episode)}` : "");
  if (isOwn) {
    return `This session so far: ${nameOf(episode)}${where}, begun ${dated(opened.at, clock)}.`;
  }
  const lastActive = `last active ${dated(lastActiveAt(episode), clock)}`;
  const endsLate = isProvider(opened.provider) && PROTOCOLS[opened.provider].endsLate;
  const ifOpen = endsLate
    ? `${lastActive}. It was either quit, which its client reports late, or is still open and idle`
    : `still open; ${lastActive}`;
  const how = ended === undefined
    ? ifOpen
    : ended.outcome === "interrupted"
    ? `interrupted with no end; ${lastActive}`
    : `ended ${dated(ended.at, clock)}`;
  const isLatest = [...asides, ...others].every((other) => orderOf(other) <= orderOf(episode));
  const label = isLatest ? "Last session" : "Its last working session";
  return `${label}${isInherited ? `, begun ${BEFORE_BRANCH}` : ""}: ${
    nameOf(episode)
  }${where}, ${how}.`;
}

/** Dates an episode that is not the subject, and says how much it changed. */
function episodeLabel(member: Member): string {
  const { id, branch, ended, isInherited, continuation } = member;
  const { lastActiveAt, fileCount, commitCount } = continuation;
  const facts = [
    `episode ${shortId(id)}${byTeammate(member)}`,
    isInherited && `${branch ? `on ${branchName(branch)}, ` : ""}${BEFORE_BRANCH}`,
    commitCount > 0 ? count(commitCount, "commit") : fileCount > 0 && count(fileCount, "file"),
    member.revertedCount && `${count(member.revertedCount, "commit")} since reverted`,
    !ended && "still open",
  ];
  return `${oneLine(lastActiveAt.slice(0, 10))} (${facts.filter(Boolean).join("; ")})`;
}

export function episodeLine(member: Member): string {
  const title = titleOf(member);
  return episodeLabel(member) + (title ? `: ${title}` : "");
}

/** Says what another open session is doing, and where. */
export function liveLine(episode: Episode, place: WorkPlace, clock: Clock): string {
  const { branch, continuation: { files = [], fileCount = 0 } = {} } = episode;
  const title = titleOf(episode);
  const named = files.slice(0, MAX_LIVE_FILES).map((file) => visible(keepEnd(file, 80)));
  if (fileCount > named.length) named.push(`and ${fileCount - named.length} more`);
  return nameOf(episode) + (branch ? ` on branch ${branchName(branch)}` : "") +
    (isSameWorktree(episode, place) ? "" : " in another worktree") +
    `, active ${ago(lastActiveAt(episode), clock)}` + (title ? `: ${title}` : "") +
    (named.length > 0 ? ` (changed ${named.join(", ")})` : "");
}

export function mergeLine({ branch, episode }: Merge): string {
  const title = titleOf(episode);
  return `Branch ${branchName(branch)} has been merged into this one. Its last episode was ` +
    shortId(episode.id) + byTeammate(episode) + (title ? `: ${title}` : ".");
}
