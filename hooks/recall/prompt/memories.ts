// Says what is told of the episodes that match a prompt: their passages, or else their titles.

import type { Budget } from "../../budget/budget.ts";
import type { Episode } from "../../episode/episode.ts";
import type { Workspace } from "../../store/mod.ts";
import type { Quote } from "../search/reason.ts";
import type { ChangedFile } from "./changed_files.ts";
import { passagesOf, standingTitle } from "./passages.ts";
import type { Told } from "./told.ts";
import type { Judged } from "./verdict.ts";

export interface Memory {
  episode: Episode;
  title: string | undefined;
  at: string;
  /** Absent if the episode is only named. */
  passage?: Passage;
}

export interface Passage {
  /** Gives about so many characters of it, without the sentence that stands above it as its title. */
  quotes(length: number, shownTitle?: string): Quote[];
  /** Its turns have the numbers that `show` gives them. */
  isNumbered: boolean;
  changed: ChangedFile[];
}

export async function memoriesOf(
  workspace: Workspace,
  budget: Budget,
  all: Judged[],
  told: Told,
): Promise<Memory[]> {
  const matches = all.filter(({ verdict }) => verdict !== "weak");
  const quoted = matches.some(({ verdict }) => verdict === "clear") &&
    await passagesOf(workspace, budget, matches, told);
  if (quoted) return quoted;
  return matches.filter(({ entry }) => !told.named.includes(entry.id)).flatMap(({ entry }) => {
    const episode = workspace.store.read(entry.id, { conversation: "prompts" });
    const title = episode && standingTitle(episode);
    return title ? { episode, title, at: episode.opened.at } : [];
  });
}
