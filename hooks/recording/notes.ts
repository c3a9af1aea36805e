// Leaves and removes notes. Each is kept in an episode's journal.

import { Budget } from "../budget/budget.ts";
import { teammateOf } from "../episode/author.ts";
import { emptyContinuation } from "../episode/empty.ts";
import type { Episode, Note } from "../episode/episode.ts";
import { noteId, type Session, shortId } from "../episode/ids.ts";
import type { RecordOf } from "../episode/records.ts";
import { haveSameName, isSameWorktree, type WorkPlace } from "../episode/thread.ts";
import { withoutNotes } from "../episode/withholding/erasure.ts";
import { identifyProcess } from "../platform/processes.ts";
import { callingProviders, callingSessions, isModelsShell } from "../providers/caller.ts";
import { storedWhole } from "../redaction/stored_text.ts";
import {
  addMarks,
  allEpisodes,
  appendNote,
  createEpisode,
  draftEpisode,
  dropRules,
  episodesOf,
  eraseInJournal,
  forChanges,
  latestEpisode,
  noteListings,
  NOTES,
  recordAndRemove,
  settingsOf,
  settle,
  steadyNow,
  type Workspace,
} from "../store/mod.ts";
import { shortHash } from "../support/hash.ts";
import { now } from "../support/time.ts";
import { placeOf } from "./context.ts";
import { currentHead } from "./head.ts";
import { hadExpired } from "./note_expiry.ts";
import { unsettledEpisodes } from "./recover.ts";
import { secretsOf } from "./secrets.ts";

/** The provider of an episode that only holds notes. */
export const NO_PROVIDER = "manual";

/** The session of the episode that holds another clone's notes, where their own episode is not here. */
export function noteHolder(id: string, openedAt: string): Session {
  return { provider: NO_PROVIDER, session: `notes-${id}-${openedAt}` };
}

const MAX_NOTE_BYTES = 256 << 10;

/** A note that cannot be stored as it was given. */
export class BadNote extends Error {}

/** A model's call of a tool, which its client hands to a server that it has started. */
export interface ToolCall {
  /** The sessions that the call says it is from. */
  named: { provider: string; session: string }[];
}

/** @throws {BadNote} If a note of so many bytes is too long. */
export function checkNoteSize(bytes: number): void {
  if (bytes <= MAX_NOTE_BYTES) return;
  throw new BadNote(`The note is over ${MAX_NOTE_BYTES >> 10} KB, and was not stored.`);
}

/**
 * Checks a note, and leaves it where the workspace stands now.
 * @throws {BadNote}
 */
export async function leaveNote(
  workspace: Workspace,
  typed: string,
  pinned: boolean,
  call?: ToolCall,
): Promise<{ id: string; episode: Episode }> {
  const text = typed.replaceAll("\r\n", "\n").trim();
  if (text === "") throw new BadNote("The note is empty, and was not stored.");
  checkNoteSize(Buffer.byteLength(text));
  if ((call || isModelsShell(workspace.env)) && settingsOf(workspace).recording === "off") {
    throw new BadNote("Recording is off for this session, so the note was not stored.");
  }
  const head = await currentHead(workspace, Budget.fromNow(Infinity));
  const place = placeOf(workspace.project, head?.branch);
  return addNote(forChanges(workspace), place, text, pinned, call);
}

/** Leaves a note at `place`, and gives its id and the episode that holds it. */
function addNote(
  workspace: Workspace,
  place: WorkPlace,
  raw: string,
  pinned: boolean,
  call?: ToolCall,
): { id: string; episode: Episode } {
  const { store, clock, env, pid } = workspace;
  const episode = (call && toolCallersEpisode(workspace, call)) ?? callersEpisode(workspace) ??
    namelessCallersEpisode(workspace, place) ?? latestAt(workspace, place) ??
    episodeForNotes(workspace, place, { provider: NO_PROVIDER, session: `${now(clock)}-${pid}` });
  const [at, { text }] = [now(clock), storedWhole(raw, secretsOf(episode).redact)];
  // The id outlives the note, so it must tell nothing of the text.
  const id = shortId(shortHash(episode.id, at, `${pid} ${Math.random()}`));
  appendNote(store, episode, {
    type: "note",
    at,
    id,
    text,
    by: call || isModelsShell(env) ? "model" : "person",
    pinned: pinned || undefined,
    steadyMs: steadyNow(store, clock()),
    ...place,
  });
  return { id, episode };
}

/**
 * Finds each copy of the note that a unique prefix of its id names, on whichever branch it was left.
 * @throws If it names several.
 */
export function findNote({ store }: Workspace, reference: string): HeldNote[] {
  const matches = [...allEpisodes(store, { conversation: "none" })].flatMap((
    { id: holder, notes },
  ) =>
    notes.filter(({ id }) => id.startsWith(reference.toLowerCase())).map((note) => ({
      ...note,
      holder,
    }))
  );
  const [note] = matches;
  if (matches.some(({ id }) => id !== note?.id)) {
    throw new Error(`"${reference}" begins the ids of ${matches.length} notes. Type more of it.`);
  }
  return matches;
}

/** A note, with the id of an episode that holds it. */
export type HeldNote = Note & { holder: string };

/** Names one author's note. */
export type NoteName = Pick<Note, "id" | "pulled">;

export function noteKey({ id, pulled }: NoteName): string {
  return `${id} ${teammateOf({ pulled })}`;
}

/** Marks notes as removed, for other clones to go by, and erases them wherever they are held. */
export async function removeNotes(
  workspace: Workspace,
  notes: NoteName[],
  holders: string[] = [],
): Promise<void> {
  if (notes.length === 0) return;
  const { store, clock } = workspace;
  const marks = notes.map(({ id, pulled }) =>
    ({ type: "note_removed", at: now(clock), id, pulled }) as const
  );
  const removed = new Set(notes.map(noteKey));
  const ids = new Set([...holders, ...noteListings(store).map(({ id }) => id)]);
  await recordAndRemove(store, () => addMarks(workspace, NOTES, marks), () => {
    for (const id of ids) {
      const isRemoved = (note: RecordOf<"note">) =>
        removed.has(noteKey({ ...note, id: note.id ?? noteId(id, note) }));
      eraseInJournal(store, id, withoutNotes(isRemoved));
    }
    // The id may be that of a repeated rule.
    dropRules(store);
  });
}

/** Lists the notes that an episode only happens to hold. They must outlive it. */
export function guestNotes({ store }: Workspace, { notes, opened, ended }: Episode): Note[] {
  // A copy would pass for this person's own.
  if (teammateOf(opened)) return [];
  // Release 0.1.0 did not record who left a note, but no model leaves one after its session's end.
  return notes.filter((note) =>
    note.by ? note.by === "person" : ended && note.at > ended.at && !hadExpired(store, note)
  );
}

/** Copies notes out of an episode that is about to be deleted, into one of their own, and gives its id. */
export function keepNotes(workspace: Workspace, from: string, notes: Note[]): string | undefined {
  const [first] = notes;
  if (!first) return undefined;
  const { branch, branchId, worktree, checkout } = first;
  // A second try, after a kill or on a full disk, goes on with the same episode.
  const session = { provider: NO_PROVIDER, session: `kept-${from}-${first.id}` };
  const episode = episodeForNotes(workspace, { branch, branchId, worktree, checkout }, session);
  for (const note of notes) {
    if (!episode.notes.some(({ id }) => id === note.id)) appendNote(workspace.store, episode, note);
  }
  return episode.id;
}

/** Finds the open episode of the session whose model is running this command. */
function callersEpisode(
  { store, env }: Workspace,
  sessions: ToolCall["named"] = callingSessions(env),
): Episode | undefined {
  return sessions
    .map((session) => latestEpisode(store, session))
    .find((episode) => episode && !episode.ended);
}

/**
 * Finds the open episode that a call names, or else the latest of the client that started this
 * server. That is surer than the server's variables, which may name a session since cleared.
 */
function toolCallersEpisode(workspace: Workspace, { named }: ToolCall): Episode | undefined {
  const parent = identifyProcess(workspace.parentPid);
  const isParents = ({ ended, opened: { client } }: Episode) =>
    !ended && parent && client?.pid === parent.pid &&
    (!client.startTicks || !parent.startTicks || client.startTicks === parent.startTicks);
  return callersEpisode(workspace, named) ??
    workspace.store.read(unsettledEpisodes(workspace.store).find(isParents)?.id);
}

/** Some clients tell their model's shell only that it is theirs. */
function namelessCallersEpisode({ store, env }: Workspace, place: WorkPlace): Episode | undefined {
  const providers: string[] = callingProviders(env);
  const found = providers.length > 0 &&
    unsettledEpisodes(store).find((episode) =>
      !episode.ended && providers.includes(episode.opened.provider) &&
      isSameWorktree(episode, place)
    );
  return found ? store.read(found.id) : undefined;
}

function latestAt({ store }: Workspace, place: WorkPlace): Episode | undefined {
  for (const episode of episodesOf(store)) {
    if (haveSameName(episode, place) && !episode.opened.pulled) return episode;
  }
}

/** Gives the session's closed episode, and makes an empty one if it has none. */
function episodeForNotes(workspace: Workspace, place: WorkPlace, session: Session): Episode {
  const { store, clock, pid } = workspace;
  const at = now(clock);
  const known = latestEpisode(store, session);
  if (known?.continuation && !known.opened.pulled) return known;
  const previous = known?.opened.pulled && known.id;
  const episode = draftEpisode(
    store,
    { type: "opened", at, ...session, previous, ...place },
    clock,
  );
  createEpisode(store, episode, clock);
  store.append(episode, [{
    type: "ended",
    at,
    outcome: "ended",
    reason: "note",
    pid,
    budgetMs: 0,
  }, emptyContinuation(at)]);
  settle(store, episode);
  return episode;
}
