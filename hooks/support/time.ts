export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** What `toISOString` gives, without its loading of time zone data, which hooks would pay for. */
export function isoTime(ms: number): string {
  const date = new Date(ms);
  const pad = (part: number, width = 2) => `${part}`.padStart(width, "0");
  return `${date.getUTCFullYear()}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}T` +
    `${pad(date.getUTCHours())}:${pad(date.getUTCMinutes())}:${pad(date.getUTCSeconds())}.` +
    `${pad(date.getUTCMilliseconds(), 3)}Z`;
}

export function now(): string {
  return isoTime(Date.now());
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

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
