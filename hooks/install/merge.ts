import { type ConfigFormat, type HookEntry, listHooks } from "../providers/config_format.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Moment } from "../timeouts.ts";
import type { Gap } from "./gaps.ts";
import { generatedItem, timeoutValue } from "./generated.ts";
import type { JsonDocument } from "./json_document.ts";
import { Refusal } from "./refusal.ts";
import { hookCommand, quotedBundle, runtimeOf, type Site, wholePathIn } from "./site.ts";

/** Closes `gaps`, and changes no other byte. */
export function merge(
  site: Site,
  original: JsonDocument,
  gaps: Gap[],
  runtime: Runtime,
): JsonDocument {
  const { format } = site;
  let document = original;
  for (const [key, value] of Object.entries(format.preamble ?? {})) {
    if (!document.has([key])) document = document.add([], key, value);
  }
  for (const { kind, moment, event, entry } of gaps) {
    if (kind === "hook") {
      document = addToEvent(document, event, generatedItem(site, moment, runtime));
    } else if (kind === "timeout") {
      document = document.add(entry.path, format.timeoutKey, timeoutValue(site, moment));
    } else if (kind !== "duplicate") {
      document = document.add(
        entry.path,
        format.commandKey,
        mendedCommand(site, moment, entry, runtime),
      );
    }
  }
  const duplicates = gaps.flatMap((gap) => gap.kind === "duplicate" ? [gap.entry] : []);
  return removeEntries(document, duplicates);
}

/** Replaces our part of a command, and keeps what someone put around it, such as a variable. */
function mendedCommand(
  site: Site,
  moment: Moment,
  { command, event }: HookEntry,
  runtime: Runtime,
): string {
  const oldPath = wholePathIn(site, command);
  const moved = oldPath ? command.replace(oldPath, () => quotedBundle(site, moment)) : command;
  if (runtimeOf(command) === runtime) return moved;
  const [ours, wanted] = [
    hookCommand(site, moment, runtimeOf(command)),
    hookCommand(site, moment, runtime),
  ];
  if (moved.includes(ours)) return moved.replace(ours, () => wanted);
  throw new Refusal(
    `The ${event} command in ${site.configPath} has been edited. Change it to ${runtime} by hand: ${wanted}`,
  );
}

/** At the end, because Codex ties its approval of a hook to the hook's position. */
export function addToEvent(document: JsonDocument, event: string, item: unknown): JsonDocument {
  if (!document.has(["hooks"])) return document.add([], "hooks", { [event]: [item] });
  if (!document.has(["hooks", event])) return document.add(["hooks"], event, [item]);
  return document.add(["hooks", event], undefined, item);
}

/** Takes out all our hooks, and the containers that this leaves empty. */
export function unmerge(format: ConfigFormat, document: JsonDocument): JsonDocument {
  const ours = listHooks(format, document.value).filter(({ moment }) => moment);
  return removeEntries(document, ours);
}

function removeEntries(original: JsonDocument, entries: HookEntry[]): JsonDocument {
  // Last first, so that the indexes of the others hold.
  return entries.reduceRight((before, { path }) => {
    const [eventList, group] = [path.slice(0, 2), path.slice(0, 3)];
    let document = before.remove(path);
    // A group with no hooks left goes whole, matcher and all.
    if (path.length > 3 && document.isEmpty([...group, "hooks"])) document = document.remove(group);
    for (const container of [eventList, ["hooks"]]) {
      if (document.isEmpty(container)) document = document.remove(container);
    }
    return document;
  }, original);
}
