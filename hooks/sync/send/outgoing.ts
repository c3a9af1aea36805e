// Turns what a push has picked into files of the ref.

import { lineageOf } from "../../briefing/thread/lineage.ts";
import { conversationOf, standingPrompts } from "../../episode/conversation.ts";
import type { Episode } from "../../episode/episode.ts";
import { FORMAT_VERSION } from "../../episode/records.ts";
import { isFromRemote } from "../../git/branch_history.ts";
import { fileMaker, type SizedFile } from "../../git/exchange/commits.ts";
import { mainCheckout, type Repository } from "../../git/repository.ts";
import { redact } from "../../redaction/redact.ts";
import { type BranchOrigin, settingsOf, type Workspace } from "../../store/mod.ts";
import { branchPath, episodePath, LIMITS, slotOf } from "../format.ts";
import { portableRecords } from "../portable.ts";
import type { Ledger } from "./ledger.ts";
import { withoutPaths } from "./paths.ts";
import { pickEpisodes, type Selection } from "./selection.ts";

export interface OutgoingFile extends Required<SizedFile> {
  /** The path of the version that the ref has. */
  replaces?: string;
  /** A file that describes a branch has none. */
  episode?: Episode;
}

interface OutgoingRequest {
  workspace: Workspace;
  repository: Repository;
  selection: Selection;
  /** It is brought up to date as the files are taken. */
  ledger: Ledger;
  onTooLarge?(id: string): void;
}

/** Yields the files that the ref lacks, or has in another version. */
export function* outgoingFiles(request: OutgoingRequest): Generator<OutgoingFile> {
  const { workspace, repository, selection, ledger } = request;
  const makeFile = fileMaker(repository);
  function* ifChanged(path: string, text: string, episode?: Episode): Generator<OutgoingFile> {
    const { blob, size } = makeFile(path, text);
    const old = ledger.files.get(slotOf(path));
    if (old?.blob === blob) return;
    ledger.files.set(slotOf(path), { path, blob, size });
    yield { path, blob, size, text, replaces: old?.path, episode };
  }

  const keepsProse = settingsOf(workspace).prompts === "on";
  const checkouts = [repository.root, mainCheckout(repository)];
  const branches = new Set(selection === "all" ? [] : selection);
  for (const { id, stamp, episode } of pickEpisodes(workspace, selection, ledger)) {
    if (episode) {
      const scrub = withoutPaths(episode, checkouts, workspace.env);
      const text = textOf(episode, (text) => redact(scrub(text)), keepsProse);
      if (text === undefined) {
        request.onTooLarge?.(id);
        continue;
      }
      for (const note of episode.notes) ledger.sent.add(note.id);
      if (selection === "all") branches.add(episode.branch ?? null);
      yield* ifChanged(episodePath(episode), text, episode);
    }
    // What goes without its prose is sent again, whole, once prompts are on.
    if (episode && !keepsProse && !episode.textOff) ledger.stamps.delete(id);
    else if (stamp) ledger.stamps.set(id, stamp);
  }
  if (ledger.files.isEmpty) return;
  for (const origin of [...branches].flatMap((branch) => originsOf(workspace, branch))) {
    yield* ifChanged(branchPath(origin.name), `${JSON.stringify(origin)}\n`);
  }
}

/** An episode that is too large goes without its middle prompts, and then without its middle turns. */
function textOf(episode: Episode, clean: (text: string) => string, keepsProse: boolean) {
  const halved = <T>(items: T[]) => items.toSpliced(1, items.length >> 1);
  for (let [prompts, turns] = [standingPrompts(episode), conversationOf(episode)];;) {
    const sent = {
      ...episode,
      prompts,
      turns: episode.cursor ? turns : episode.turns,
      cursor: undefined,
    };
    const text = portableRecords(sent, { clean, keepsProse })
      .map((record) => `${JSON.stringify({ v: FORMAT_VERSION, ...record })}\n`).join("");
    if (Buffer.byteLength(text) <= LIMITS.episodeBytes) return text;
    if (prompts.length > 1) prompts = halved(prompts);
    else if (episode.cursor && turns.length > 1) turns = halved(turns);
    else return undefined;
  }
}

/** Tells what only this clone's logs know of a branch and of those that it was made from. */
function originsOf(workspace: Workspace, branch: string | null): BranchOrigin[] {
  if (!branch) return [];
  return lineageOf(workspace, { branch }).flatMap(({ history }, index, lineage) => {
    const [name, ...formerNames] = history?.names ?? [];
    if (!history || !name) return [];
    const madeMs = isFromRemote(history) ? null : history.creation?.atMs ?? null;
    const parent = (madeMs && lineage[index + 1]?.pulledNames[0]) || null;
    return madeMs || formerNames.length > 0 ? { name, formerNames, madeMs, parent } : [];
  });
}
