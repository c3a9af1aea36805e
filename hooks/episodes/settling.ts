import type { Episode } from "./episode.ts";
import { takeBriefing } from "./held_briefings.ts";
import type { Store } from "./store.ts";

/** Whether a closed episode is worth one more look by the next start. */
export function awaitsContinuation({ continuation, transcript }: Episode): boolean {
  if (continuation === undefined) return true;
  if (continuation.completedLater || transcript === undefined) return false;
  const { status } = continuation.transcript;
  return status === "late" || (status === "missing" && continuation.weight !== "none");
}

/** Offers a finished episode to later sessions, which then stop looking at it. */
export function settle(store: Store, episode: Episode): void {
  const { id, continuation } = episode;
  if (continuation && continuation.weight !== "none") {
    store.catalog.addOffer(episode, continuation.weight, { at: continuation.lastActiveAt, id });
  }
  takeBriefing(store, id);
  store.catalog.markSettled(id);
}
