import { haveSameName, type WorkPlace } from "../episode/thread.ts";
import { episodesOf, storedSettings, type Workspace } from "../store/mod.ts";
import { take } from "../support/iterables.ts";
import { knownThreadOf } from "./thread/kinship.ts";
import { isEpisodeOn } from "./thread/members.ts";

const EPISODES_LOOKED_AT = 200;

/** Explains to the person why a session that starts at `place` would be told nothing. */
export function whyEmpty(workspace: Workspace, place: WorkPlace): string {
  const { store } = workspace;
  if (storedSettings(store).briefing === "off") {
    return "it is off. `config briefing on` turns it on.";
  }
  const recent = take(episodesOf(store), EPISODES_LOOKED_AT);
  if (recent.length === 0) return "no session has been recorded here. `doctor` checks the hooks.";
  const where = place.branch ? `branch ${place.branch}` : "this worktree";
  const [stretch] = knownThreadOf(workspace, place);
  const own = recent.filter((episode) => isEpisodeOn(stretch, episode));
  if (own.length > 0) {
    return own.some(({ prompts }) => prompts.length > 0)
      ? `the work on ${where} belongs to another worktree.`
      : `the sessions on ${where} had no prompt.`;
  }
  const reason = recent.some((episode) => haveSameName(episode, place))
    ? `the work recorded on ${where} was on an earlier branch of that name`
    : `no work is recorded on ${where}`;
  return `${reason}. \`log\` lists other episodes, and \`brief --from <id>\` briefs on one.`;
}
