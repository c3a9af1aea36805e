import type { ConfigFile } from "../install/config_file.ts";
import { displayPath, type Site } from "../install/site.ts";
import { declaredMs, type HookEntry } from "../providers/config_format.ts";
import { PROTOCOLS } from "../providers/protocols.ts";
import { asText } from "../support/json.ts";
import { keepStart, oneLine } from "../support/text.ts";
import { duration, HOUR_MS } from "../support/time.ts";
import { grantedMs, type TimeoutRow, TIMEOUTS } from "../timeouts.ts";
import { editCommand, type Finding, installCommand, type Patient } from "./finding.ts";

// Outside these, the number was almost surely meant in another unit.
const SHORTEST_MS = 1000;
const LONGEST_MS = HOUR_MS;

/** For every hook in the file, whoever's it is. */
export function timeoutFindings(patient: Patient, site: Site, file: ConfigFile): Finding[] {
  const { provider, scope, format } = site;
  return file.hooks.flatMap((entry): Finding[] => {
    const row = rowFor(site, entry.event);
    const problem = describe(site, row, entry);
    if (problem === undefined) return [];
    const isOurs = entry.moment !== undefined;
    const whose = isOurs
      ? `capture's ${entry.event} hook`
      : `The ${oneLine(entry.event)} hook \`${keepStart(oneLine(entry.command), 60)}\``;
    const wanted = `set "${format.timeoutKey}": ${row.timeoutMs / format.timeoutUnitMs}`;
    return [{
      code: entry.timeout === undefined ? "missing_timeout" : "timeout_out_of_range",
      severity: isOurs ? "error" : "warning",
      message: `${whose} in ${displayPath(patient.place.root, file.path)} ${problem}.`,
      // A merge keeps any timeout that counts, so only the person can change one.
      fix: isOurs && declaredMs(format, entry) === undefined
        ? installCommand(patient, provider, scope)
        : editCommand(file.path, file.document.position(entry.path).line, wanted),
    }];
  });
}

/** Events outside the table have the provider's general default, as its start event does. */
function rowFor({ provider }: Site, event: string): TimeoutRow {
  const rows = TIMEOUTS[provider];
  return Object.values(rows).find((row) => row.event.toLowerCase() === event.toLowerCase()) ??
    rows.start;
}

function describe(
  { provider, format }: Site,
  row: TimeoutRow,
  entry: HookEntry,
): string | undefined {
  const { title } = PROTOCOLS[provider];
  const gives = (ms: number) => `${title} gives it ${duration(grantedMs(row, ms))}`;
  if (entry.timeout === undefined) return `has no timeout, so ${gives(row.defaultMs)}`;

  const declares = `declares a timeout of ${keepStart(oneLine(JSON.stringify(entry.timeout)), 30)}`;
  const ms = declaredMs(format, entry);
  if (ms === undefined) {
    const { badTimeout } = format;
    const spelledMs = (Number(asText(entry.timeout)) || 0) * format.timeoutUnitMs;
    return `${declares}, so ${
      badTimeout === "drops the hook"
        ? `${title} never runs it`
        : gives(Math.max(spelledMs, badTimeout.givesMs))
    }`;
  }
  if (ms >= SHORTEST_MS && ms <= Math.min(row.capMs ?? Infinity, LONGEST_MS)) return undefined;
  const unit = format.timeoutUnitMs === 1 ? "milliseconds" : "seconds";
  return `${declares}, which is in ${unit}; ${gives(ms)}`;
}
