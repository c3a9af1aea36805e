import { asObject, asText, type JsonObject } from "../../support/json.ts";
import { isoTime, LATEST_MS } from "../../support/time.ts";

/** Gives an entry's time in the journal's form, or `undefined` if it has none that makes sense. */
export function timeOf(
  { timestamp, startTime, lastUpdated, $set }: JsonObject,
): string | undefined {
  const written = asText(timestamp ?? startTime ?? lastUpdated ?? asObject($set).lastUpdated) ?? "";
  const ms = Date.parse(written);
  if (!(ms > 0 && ms < LATEST_MS)) return undefined;
  // Nearly every entry has that form already, and formatting a time is slow.
  return /^\d{4}-.{5}T.{12}Z$/.test(written) ? written : isoTime(ms);
}

/** Gives the last time that is earlier than `at`. */
export function justBefore(at: string): string {
  return isoTime(Date.parse(at) - 1);
}

export function justAfter(at: string): string {
  return isoTime(Date.parse(at) + 1);
}
