// Briefings that wait for a session's prompt: one that its start could not deliver, and the handover
// that "go on" brings.

import { existsSync, unlinkSync } from "node:fs";
import type { Briefing } from "../../providers/protocol.ts";
import { ifPresent, readText, writePrivate } from "../../support/files.ts";
import { parseObject } from "../../support/json.ts";
import { list, shape, text } from "../../support/shape.ts";
import type { Store } from "../store.ts";
import { quotingPath } from "./folder.ts";

type Kind = "briefing" | "handover";

export function holdBriefing(store: Store, id: string, kind: Kind, briefing: Briefing): void {
  writePrivate(quotingPath(store, `${id}.${kind}`), JSON.stringify(briefing));
}

export function holdsBriefing(store: Store, id: string, kind: Kind): boolean {
  return existsSync(quotingPath(store, `${id}.${kind}`));
}

/** If several hooks ask at once, only the one that deletes the file gets the briefing. */
export function takeBriefing(store: Store, id: string, kind: Kind): Briefing | undefined {
  const path = quotingPath(store, `${id}.${kind}`);
  const held = readText(path);
  if (!held) return undefined;
  return ifPresent(() => {
    unlinkSync(path);
    const briefing = parseObject(held);
    return shape({ text, notice: text, quoted: list(text), named: list(text) })(briefing)
      ? briefing
      : undefined;
  });
}
