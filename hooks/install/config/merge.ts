import { type Runtime, runtimeOf } from "../../platform/runtime.ts";
import type { ConfigFormat } from "../../providers/config_format.ts";
import {
  containersOf,
  eventPath,
  type HookEntry,
  listHooks,
} from "../../providers/config_shape.ts";
import type { Moment } from "../../timeouts.ts";
import type { Gap } from "./gaps.ts";
import { generatedItem, timeoutValue } from "./generated.ts";
import type { JsonDocument } from "./json_document.ts";
import { Refusal } from "../refusal.ts";
import {
  COMMAND_FORMS,
  hookCommand,
  type InstallTarget,
  quotedBundle,
  wholePathIn,
} from "../target.ts";

/** Closes `gaps`, and changes nothing else but the line breaks that a new hook calls for. */
export function merge(
  target: InstallTarget,
  original: JsonDocument,
  gaps: Gap[],
  runtime: Runtime,
): JsonDocument {
  const { format } = target;
  let document = original;
  for (const [key, value] of Object.entries(format.preamble ?? {})) {
    if (!document.has([key])) document = document.add([], key, value);
  }
  for (const { kind, moment, event, entry } of gaps) {
    if (kind === "hook") {
      document = addToEvent(
        document.unfold(eventPath(event)),
        event,
        generatedItem(target, moment, runtime),
      );
    } else if (kind === "timeout") {
      document = document.add(entry.path, format.timeoutKey, timeoutValue(target, moment));
    } else if (kind !== "duplicate") {
      document = document.add(
        entry.path,
        format.commandKey,
        mendedCommand(target, moment, entry, runtime),
      );
    }
  }
  const duplicates = gaps.flatMap((gap) => gap.kind === "duplicate" ? [gap.entry] : []);
  return removeEntries(document, duplicates);
}

/** Replaces capture's part of a command, and keeps what someone put around it, such as a variable. */
function mendedCommand(
  target: InstallTarget,
  moment: Moment,
  { command, event }: HookEntry,
  runtime: Runtime,
): string {
  const oldPath = wholePathIn(target, command);
  const moved = oldPath ? command.replace(oldPath, () => quotedBundle(target, moment)) : command;
  if (runtimeOf(command) === runtime) return moved;
  const wanted = hookCommand(target, moment, runtime);
  const ours = COMMAND_FORMS.map((form) => hookCommand(target, moment, runtimeOf(command), form))
    .find((each) => moved.includes(each));
  if (ours) return moved.replace(ours, () => wanted);
  throw new Refusal(
    `The ${event} command in ${target.configPath} has been edited. Change it to ${runtime} by hand: ${wanted}`,
  );
}

/** Adds at the end of the list, because a client may tie its approval of a hook to its position. */
export function addToEvent(document: JsonDocument, event: string, item: unknown): JsonDocument {
  const path = eventPath(event);
  const missing = path.findIndex((_, index) => !document.has(path.slice(0, index + 1)));
  if (missing < 0) return document.add(path, undefined, item);
  const value = path.slice(missing + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), [
    item,
  ]);
  return document.add(path.slice(0, missing), path[missing], value);
}

/** Takes out all of capture's hooks, and the containers that this leaves empty. */
export function unmerge(format: ConfigFormat, document: JsonDocument): JsonDocument {
  const ours = listHooks(format, document.value).filter(({ moment }) => moment);
  return removeEntries(document, ours);
}

function removeEntries(original: JsonDocument, entries: HookEntry[]): JsonDocument {
  // The last entry goes first, so that the indexes of the others stay valid.
  return entries.reduceRight((before, entry) => {
    let document = before.remove(entry.path);
    for (const { list, container } of containersOf(entry)) {
      if (document.isEmpty(list)) document = document.remove(container);
    }
    return document;
  }, original);
}
