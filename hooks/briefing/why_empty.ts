import { threadKey } from "../episode/thread.ts";
import type { Head } from "../git/repository.ts";
import { episodesOf, type Workspace } from "../store/mod.ts";
import { take } from "../support/iterables.ts";

const EPISODES_LOOKED_AT = 200;

/** Explains to the person why a session that starts here would be told nothing. */
export function whyEmpty({ store, project }: Workspace, head: Head | undefined): string {
  const recent = take(episodesOf(store), EPISODES_LOOKED_AT);
  if (recent.length === 0) return "no session has been recorded here. `doctor` checks the hooks.";
  const key = threadKey({ branch: head?.branch, worktree: project.root });
  const where = head?.branch ? `branch ${head.branch}` : "this worktree";
  const own = recent.filter((episode) => threadKey(episode) === key);
  if (own.length === 0) return `no work is recorded on ${where}. \`log\` lists the other episodes.`;
  return own.some(({ prompts }) => prompts.length > 0)
    ? `the work on ${where} belongs to another worktree.`
    : `the sessions on ${where} had no prompt.`;
}
