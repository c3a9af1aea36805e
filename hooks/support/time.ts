export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function now(): string {
  return new Date().toISOString();
}

export function msSince(time: string): number {
  return Date.now() - Date.parse(time);
}

/** The later of two ISO times. */
export function later(first: string, second: string | undefined): string {
  return second !== undefined && second > first ? second : first;
}

export function ago(time: string): string {
  const ms = msSince(time);
  if (ms < MINUTE_MS) return "just now";
  if (ms < HOUR_MS) return `${Math.floor(ms / MINUTE_MS)} min ago`;
  if (ms < 2 * DAY_MS) return `${Math.floor(ms / HOUR_MS)} h ago`;
  return `${Math.floor(ms / DAY_MS)} days ago`;
}

/** As in `2026-03-01 14:05 UTC, 3 h ago`. */
export function dated(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC, ${ago(time)}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
