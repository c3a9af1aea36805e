// Carries out what another clone has forgotten or removed. A mark reaches only its own author's work.

import type { Author } from "../../episode/records.ts";
import { forgetSpans } from "../../recording/forgetting/forget.ts";
import type { Workspace } from "../../store/mod.ts";
import { now } from "../../support/time.ts";
import type { Entry } from "../format.ts";

/** Gives the ids of the episodes that it has deleted. */
export async function takeForgetting(
  workspace: Workspace,
  { id: episode, openedAt, sessionKey, span }: Entry & { kind: "forgotten" },
  pulled: Author,
): Promise<string[]> {
  const at = now(workspace.clock);
  const { deleted } = await forgetSpans(workspace, [
    { type: "deleted", at, sessionKey, episode, openedAt, cause: "forget", pulled, ...span },
  ]);
  return deleted;
}
