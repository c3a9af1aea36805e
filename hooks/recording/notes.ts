// Leaves and removes notes. Each is kept in an episode's journal.

import type { Episode, Note } from "../episode/episode.ts";
import { noteId } from "../episode/ids.ts";
import type { RecordOf } from "../episode/records.ts";
import { haveSameName, type WorkPlace } from "../episode/thread.ts";
import { callingSessions, isModelsShell } from "../providers/caller.ts";
import { NO_TRANSCRIPT } from "../providers/transcript/turns.ts";
import { storedWhole } from "../redaction/stored_text.ts";
import {
  allEpisodes,
  appendNote,
  createEpisode,
  draftEpisode,
  episodesOf,
  latestEpisode,
  settle,
  steadyNow,
  type Workspace,
} from "../store/mod.ts";
import { now } from "../support/time.ts";
import { deriveContinuation } from "./continuation/derive.ts";
import { hadExpired } from "./note_expiry.ts";

/** The provider of an episode that only holds notes. */
export const NO_PROVIDER = "manual";

/** Leaves a note at `place`, and gives its id and the episode that holds it. */
export function addNote(
  workspace: Workspace,
  place: WorkPlace,
  raw: string,
  pinned: boolean,
): { id: string; episode: Episode } {
  const { store, clock, env, pid } = workspace;
  const episode = callersEpisode(workspace) ?? latestAt(workspace, place) ??
    episodeForNotes(workspace, place, `${pid}`);
  const [at, { text }] = [now(clock), storedWhole(raw)];
  const id = noteId(episode.id, { at, text });
  appendNote(store, episode, {
    type: "note",
    at,
    id,
    text,
    by: isModelsShell(env) ? "model" : "person",
    pinned: pinned || undefined,
    steadyMs: steadyNow(store, clock()),
    ...place,
  });
  return { id, episode };
}

/**
 * Removes the note that a unique prefix of its id names, on whichever branch it was left.
 * @throws If it names none, or several.
 */
export function removeNote({ store, clock }: Workspace, reference: string): Note {
  const matches: [Episode, Note][] = [];
  for (const episode of allEpisodes(store, { conversation: "none" })) {
    for (const note of episode.notes) {
      if (note.id.startsWith(reference.toLowerCase())) matches.push([episode, note]);
    }
  }
  const [, note] = matches[0] ?? [];
  if (!note) {
    throw new Error(`No note's id begins with "${reference}". \`capture notes\` lists the ids.`);
  }
  if (matches.some(([, { id }]) => id !== note.id)) {
    throw new Error(`"${reference}" begins the ids of ${matches.length} notes. Type more of it.`);
  }
  for (const [episode] of matches) {
    store.append(episode, [{ type: "note_removed", at: now(clock), id: note.id }], { sync: true });
  }
  return note;
}

/** Lists the notes that an episode only happens to hold. They must outlive it. */
export function guestNotes({ store }: Workspace, { notes, ended }: Episode): Note[] {
  // Release 0.1.0 did not record who left a note, but no model leaves one after its session's end.
  return notes.filter((note) =>
    note.by ? note.by === "person" : ended && note.at > ended.at && !hadExpired(store, note)
  );
}

/** Copies notes out of an episode that is about to be deleted, into one of their own. */
export function keepNotes(workspace: Workspace, from: Episode, notes: RecordOf<"note">[]): void {
  const [first] = notes;
  if (!first) return;
  const { branch, branchId, worktree, checkout } = first;
  const episode = episodeForNotes(workspace, { branch, branchId, worktree, checkout }, from.id);
  for (const note of notes) appendNote(workspace.store, episode, note);
}

/** Finds the open episode of the session whose model is running this command. */
function callersEpisode({ store, env }: Workspace): Episode | undefined {
  return callingSessions(env)
    .map((session) => latestEpisode(store, session))
    .find((episode) => episode && !episode.ended);
}

function latestAt({ store }: Workspace, place: WorkPlace): Episode | undefined {
  for (const episode of episodesOf(store)) {
    if (haveSameName(episode, place)) return episode;
  }
}

/** Makes a closed, empty episode. `name` tells it from another that is made at the same moment. */
function episodeForNotes(workspace: Workspace, place: WorkPlace, name: string): Episode {
  const { store, clock, pid } = workspace;
  const at = now(clock);
  const session = { provider: NO_PROVIDER, session: `${at}-${name}` };
  const episode = draftEpisode(store, { type: "opened", at, ...session, ...place }, clock);
  createEpisode(store, episode, clock);
  store.append(episode, [{
    type: "ended",
    at,
    outcome: "ended",
    reason: "note",
    pid,
    budgetMs: 0,
  }]);
  store.append(episode, deriveContinuation(workspace, episode, NO_TRANSCRIPT));
  settle(store, episode);
  return episode;
}
