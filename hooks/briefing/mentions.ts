// How a briefing names episodes and places.

import { teammateOf } from "../episode/author.ts";
import type { Episode } from "../episode/episode.ts";
import { shortId } from "../episode/ids.ts";
import { isSameWorktree } from "../episode/thread.ts";
import { titleOf } from "../episode/title.ts";
import { PROTOCOLS } from "../providers/runtime.ts";
import { count, keepStart, oneLine, visible } from "../support/text.ts";
import { type Clock, dated, later } from "../support/time.ts";
import { isProvider } from "../timeouts.ts";
import type { BriefingContent } from "./select.ts";
import type { Member } from "./thread/members.ts";
import type { Merge } from "./thread/merges.ts";

export const BEFORE_BRANCH = "before this branch was made";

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
  { kind, place, later: asides }: BriefingContent,
  episode: Member,
  clock: Clock,
): string {
  const { opened, ended, branch, worktree, lastSeenAt, continuation, isInherited } = episode;
  const isElsewhere = worktree && place.worktree && !isSameWorktree(episode, place);
  const where = (branch ? ` on branch ${branchName(branch)}` : "") +
    (isElsewhere ? ` in ${visible(keepStart(worktree, 120))}` : "") +
    (opened.pulled ? ` in another clone${byTeammate(episode)}` : "");
  if (kind === "own") {
    return `This session so far: ${nameOf(episode)}${where}, begun ${dated(opened.at, clock)}.`;
  }
  const lastActive = `last active ${dated(later(lastSeenAt, continuation.lastActiveAt), clock)}`;
  const endsLate = isProvider(opened.provider) && PROTOCOLS[opened.provider].endsLate;
  const ifOpen = endsLate
    ? `${lastActive}. It was either quit, which its client reports late, or is still open and idle`
    : `still open; ${lastActive}`;
  const how = ended === undefined
    ? ifOpen
    : ended.outcome === "interrupted"
    ? `interrupted with no end; ${lastActive}`
    : `ended ${dated(ended.at, clock)}`;
  const label = asides.length > 0 ? "Last working session" : "Last session";
  return `${label}${isInherited ? `, begun ${BEFORE_BRANCH}` : ""}: ${
    nameOf(episode)
  }${where}, ${how}.`;
}

/** Dates an episode that is not the subject, and says how much it changed. */
export function episodeLabel(member: Member): string {
  const { id, branch, isInherited, continuation } = member;
  const { lastActiveAt, fileCount, commitCount } = continuation;
  const facts = [
    `episode ${shortId(id)}${byTeammate(member)}`,
    isInherited && `${branch ? `on ${branchName(branch)}, ` : ""}${BEFORE_BRANCH}`,
    commitCount > 0 ? count(commitCount, "commit") : fileCount > 0 && count(fileCount, "file"),
  ];
  return `${oneLine(lastActiveAt.slice(0, 10))} (${facts.filter(Boolean).join("; ")})`;
}

export function episodeLine(member: Member): string {
  const title = titleOf(member);
  return episodeLabel(member) + (title ? `: ${title}` : "");
}

export function mergeLine({ branch, episode }: Merge): string {
  const title = titleOf(episode);
  return `Branch ${branchName(branch)} has been merged into this one. Its last episode was ` +
    shortId(episode.id) + byTeammate(episode) + (title ? `: ${title}` : ".");
}
