// Where a session stands at this event, and how that differs from what its episode knows.

import { CONTEXT_FIELDS, type Episode } from "../episodes/episode.ts";
import type { Context, RecordOf } from "../episodes/records.ts";
import { type Head, readHead } from "../git/repository.ts";
import { promptsAreOff } from "../support/environment.ts";
import { now } from "../support/time.ts";
import type { Hook } from "./hook.ts";

/** HEAD, as far as git's files tell. */
export function headOf({ place: { repository } }: Hook): Head | undefined {
  return repository && readHead(repository);
}

export function contextOf({ event, place }: Hook, head: Head | undefined): Context {
  return {
    worktree: place.root,
    cwd: event.cwd,
    branch: head?.branch,
    head: head?.commit,
    transcript: event.transcript,
    headless: event.headless || undefined,
    textOff: promptsAreOff() || undefined,
  };
}

/** The parts of `context` that `episode` does not have yet. */
export function changesTo(episode: Episode, context: Context): Context {
  const changed = CONTEXT_FIELDS.filter((field) =>
    context[field] !== undefined && context[field] !== episode[field]
  );
  return Object.fromEntries(changed.map((field) => [field, context[field]]));
}

/** A record of those parts, if there are any. */
export function movedTo(episode: Episode, context: Context): RecordOf<"moved">[] {
  const changes = changesTo(episode, context);
  return Object.keys(changes).length > 0 ? [{ type: "moved", at: now(), ...changes }] : [];
}
