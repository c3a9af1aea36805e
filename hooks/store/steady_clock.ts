// A clock that runs at the wall clock's pace and never goes back. Each line of its file holds a time
// that the store has seen, and how far ahead of the wall clock it ran then.

import { INDEX, type Store } from "./store.ts";

const FILE = "clock";
const TAIL_BYTES = 512;

/** Gives a time that is later than any which the store has seen. It writes nothing. */
export function steadyNow(store: Store, wallMs: number): number {
  const { latestMs, aheadMs } = readClock(store);
  return Math.max(Math.round(wallMs) + aheadMs, latestMs + 1);
}

/** Makes sure that later readings come after `steadyMs`. `wallMs` is given for a reading just taken. */
export function advanceClock(store: Store, steadyMs: number, wallMs?: number): void {
  const { latestMs, aheadMs } = readClock(store);
  if (!(steadyMs > latestMs)) return;
  const ahead = wallMs === undefined ? aheadMs : Math.max(0, steadyMs - Math.round(wallMs));
  store[INDEX].write(FILE, `\n${steadyMs} ${ahead}.`, "a");
}

/** Release 0.1.0 kept no such clock. */
export function hasClock(store: Store): boolean {
  return store[INDEX].has(FILE);
}

function readClock(store: Store): { latestMs: number; aheadMs: number } {
  let state = { latestMs: 0, aheadMs: 0 };
  for (
    const [, latest, ahead] of store[INDEX].read(FILE, TAIL_BYTES).matchAll(/\n(\d+) (\d+)\./g)
  ) {
    if (Number(latest) > state.latestMs) {
      state = {
        latestMs: Number(latest),
        aheadMs: Number(ahead),
      };
    }
  }
  return state;
}
