// Briefings that a start could not deliver, each waiting for its session's next prompt.

import { unlinkSync } from "node:fs";
import type { Message } from "../../providers/protocol.ts";
import { ifPresent, readText, writePrivate } from "../../support/files.ts";
import { asText, parseObject } from "../../support/json.ts";
import type { Store } from "../store.ts";
import { quotingPath } from "./folder.ts";

export function holdBriefing(store: Store, id: string, briefing: Message): void {
  writePrivate(quotingPath(store, id), JSON.stringify(briefing));
}

/** If several hooks ask at once, only the one that deletes the file gets the briefing. */
export function takeBriefing(store: Store, id: string): Message | undefined {
  const path = quotingPath(store, id);
  const held = readText(path);
  if (!held) return undefined;
  return ifPresent(() => {
    unlinkSync(path);
    const { text, notice } = parseObject(held) ?? {};
    return typeof text === "string" ? { text, notice: asText(notice) } : undefined;
  });
}
