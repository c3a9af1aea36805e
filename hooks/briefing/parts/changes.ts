// The parts of a briefing that say what an episode changed, and what has become of that since.
// They are short, because git can tell the rest.

import { count, keepStart, oneLine, visible } from "../../support/text.ts";
import { type Entry, statement } from "../layout.ts";
import type { BriefingContent } from "../select.ts";
import type { Member } from "../thread/members.ts";
import { type Movement, namesGoneCommit } from "../thread/movement.ts";

const PATH_CHARACTERS = 130;
const MIN_PATHS = 3;
const MAX_COMMITS = 3;

export function changes(content: BriefingContent, episode: Member): Entry[] {
  const { earlier, touched = [], movement } = content;
  const { continuation: work, opened, checkpoints } = episode;
  const beforeResume = earlier.filter((each) => each.opened.session === opened.session)
    .flatMap(({ continuation }) => continuation.files);
  const files = [...new Set([...work.files, ...beforeResume])];
  // Once HEAD has moved, what was uncommitted may be in a commit.
  const mayBeCommitted = movement !== undefined && movement.kind !== "same";
  const stillMissing = (checkpoints.at(-1)?.missingFiles ?? [])
    .filter((path) => !touched.includes(path));
  return [
    pathLine("Files changed", files, files.length + work.fileCount - work.files.length),
    pathLine("Deleted, then or before", stillMissing),
    commitList(episode, movement),
    pathLine("Pull requests", work.pullRequests?.toReversed() ?? []),
    pathLine("No longer as it left them (discarded, stashed or changed again)", touched),
    statement(
      opened.pulled
        ? leftInOtherClone(episode)
        : !mayBeCommitted && touched.length === 0 && leftUncommitted(episode),
    ),
  ];
}

/** Gives a few paths, or as many as fit on a short line, however much room the briefing has. */
function pathLine(label: string, paths: string[], total = paths.length): Entry {
  let length = 0;
  const items = paths.filter((path, place) =>
    (length += path.length + 2) <= PATH_CHARACTERS || place < MIN_PATHS
  )
    .map(visible);
  return { label, items, total, inline: true, fixed: true, width: PATH_CHARACTERS };
}

function commitList({ continuation }: Member, movement: Movement | undefined): Entry {
  const { commits, commitCount } = continuation;
  const reverted = commits.filter(({ hash }) => movement?.reverted.includes(hash));
  const shown = [...new Set([...reverted, ...commits])].slice(0, MAX_COMMITS);
  const items = commits.filter((commit) => shown.includes(commit)).map((commit) => {
    const { hash, subject } = commit;
    return [
      namesGoneCommit(movement, hash) ? "" : visible(hash.slice(0, 7)),
      reverted.includes(commit) ? "(since reverted)" : "",
      namesGoneCommit(movement, subject) ? "" : keepStart(oneLine(subject), 72),
    ].filter(Boolean).join(" ");
  });
  return { label: "Commits", items: items.filter(Boolean), total: commitCount, width: 100 };
}

function leftUncommitted({ checkpoints, continuation }: Member): string | undefined {
  const { trigger, uncommittedCount = 0 } = checkpoints.at(-1) ?? {};
  if (trigger !== "end" || continuation.fileCount === 0 || uncommittedCount === 0) return undefined;
  return `It left ${count(uncommittedCount, "file")} uncommitted.`;
}

function leftInOtherClone(episode: Member): string | undefined {
  if (episode.checkpoints.at(-1)?.trigger === "end") {
    return leftUncommitted(episode)?.replace(/\.$/, " in its own clone.");
  }
  if (episode.continuation.fileCount === 0) return undefined;
  return "Its changes are here only if they have been committed, pushed and pulled.";
}

/** Says how git has moved, if it has. */
export function moves(movement: Movement): string | undefined {
  const how = howMoved(movement);
  const { length } = movement.reverted;
  return how && length > 0 ? `${how}; ${count(length, "commit")} of that session reverted` : how;
}

function howMoved({ kind, head, gained = 0, lost }: Movement): string | undefined {
  const at = visible(head?.slice(0, 7) ?? "");
  switch (kind) {
    case "same":
      return undefined;
    case "advanced":
      return `advanced by ${count(gained, "commit")} to ${at}`;
    case "rewritten":
      return `amended, rebased or squashed; HEAD is now ${at}`;
    case "diverged": {
      const counts = lost === undefined ? "" : ` (${count(lost, "commit")} gone, ${gained} new)`;
      return `diverged, the HEAD of that time is not in today's history${counts}`;
    }
    case "lacking":
      return "this branch lacks that session's last commit (not pushed or pulled yet, or rewritten)";
    case "unknown":
      return at ? `HEAD moved to ${at}, and git did not say how` : "unknown, git did not answer";
  }
}
