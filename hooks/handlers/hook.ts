import { statSync } from "node:fs";
import type { Scope } from "../bundles.ts";
import { elapsedMs } from "../budget/deadline.ts";
import { identifyClient } from "../episodes/client.ts";
import { CONTEXT_FIELDS, type Episode } from "../episodes/episode.ts";
import type { Place } from "../episodes/place.ts";
import type { Context, RecordOf, Source, Timing } from "../episodes/records.ts";
import { draftEpisode, openEpisode } from "../episodes/sessions.ts";
import type { Store } from "../episodes/store.ts";
import { type Head, readHead } from "../git/repository.ts";
import type { HookEvent } from "../providers/protocol.ts";
import { promptsAreOff } from "../support/environment.ts";
import { currentRuntime } from "../support/runtime.ts";
import { now } from "../support/time.ts";
import { grantedMs, type Moment, type Provider, TIMEOUTS } from "../timeouts.ts";
import { leaveTrail } from "./whereabouts.ts";

/** One run of a hook. */
export interface Hook {
  moment: Moment;
  /** The provider and scope of the configuration that names this hook. */
  host: Provider;
  scope: Scope;
  event: HookEvent;
  place: Place;
  store: Store;
  /** When this process began, which is when the event happened. */
  beganAt: string;
  /** Logs a problem that the hook can go on from. */
  complain(error: unknown): void;
}

export function tableBudgetMs({ event, moment }: Hook): number {
  return grantedMs(TIMEOUTS[event.provider][moment]);
}

export function viaOf({ host, scope }: Hook): string {
  return `${host} ${scope} ${currentRuntime()}`;
}

/** What every hook's last record says about the hook. */
export function signature(hook: Hook): Source & Timing {
  return { via: viaOf(hook), ms: Math.round(elapsedMs()), budgetMs: tableBudgetMs(hook) };
}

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

/** Whether this event is part of `episode`: it is open, or its end overtook this hook. */
export function belongsTo(hook: Hook, episode: Episode | undefined): episode is Episode {
  if (!episode?.ended) return episode !== undefined;
  return episode.ended.outcome === "ended" && hook.beganAt < episode.ended.at;
}

/** The episode that this event would open, after `previous`. Nothing is written. */
export function draftFor(hook: Hook, previous: Episode | undefined, context: Context): Episode {
  const { provider, session, clientPid, transcript, occasion } = hook.event;
  const hasPast = previous !== undefined || occasion === "resume" || occasion === "fork";
  return draftEpisode(hook.store, {
    type: "opened",
    at: hook.beganAt,
    provider,
    session,
    previous: previous?.id,
    client: identifyClient(clientPid),
    transcriptOffset: hasPast && transcript ? sizeOf(transcript) : undefined,
    ...context,
  });
}

export function open(hook: Hook, draft: Episode): Episode {
  openEpisode(hook.store, draft);
  leaveTrail(hook);
  return draft;
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    // Nothing of an earlier episode can be read there either.
    return undefined;
  }
}
