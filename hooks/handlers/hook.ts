import { elapsedMs } from "../budget/deadline.ts";
import type { Scope } from "../bundles.ts";
import type { Place } from "../episodes/place.ts";
import type { Source, Timing } from "../episodes/records.ts";
import type { Store } from "../episodes/store.ts";
import type { HookEvent } from "../providers/protocol.ts";
import { currentRuntime } from "../support/runtime.ts";
import { grantedMs, type Moment, type Provider, TIMEOUTS } from "../timeouts.ts";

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
