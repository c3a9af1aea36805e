// The lines of a Claude Code transcript form a tree by `parentUuid`. A rewind leaves the dropped
// turns in the file, and the next prompt hangs on the last line that was kept.

import type { JsonObject } from "../../support/json.ts";
import { RecentMap } from "../../support/recent_map.ts";
import type { LineSearch } from "../transcript/json_lines.ts";
import type { TurnLog } from "../transcript/turn_log.ts";
import type { Turn } from "../transcript/turns.ts";

/** How many other lines, such as attachments, may stand between a prompt and the last message. */
const MAX_STEPS = 200;

export class ConversationTree {
  readonly #log: TurnLog;
  readonly #search: LineSearch;
  /** The turn in which each line was written, or null before the first. */
  readonly #turnOf = new RecentMap<unknown, Turn | null>();
  #hasRoot = false;

  constructor(log: TurnLog, search: LineSearch) {
    this.#log = log;
    this.#search = search;
  }

  add({ uuid }: JsonObject): void {
    if (uuid && !this.#log.inSubagent) this.#turnOf.set(uuid, this.#log.turns.at(-1) ?? null);
  }

  has(uuid: unknown): boolean {
    return this.#turnOf.has(uuid);
  }

  /** Drops the turns that a new prompt does not descend from. In doubt, it drops none. */
  returnToParentOf(prompt: JsonObject): void {
    const kept = this.#turnBefore(prompt);
    const keptCount = kept ? this.#log.turns.lastIndexOf(kept) + 1 : 0;
    if (kept === null && this.#hasRoot) this.#log.rewind(0);
    else if (keptCount > 0) this.#log.rewind(keptCount);
    this.#hasRoot ||= kept === null;
  }

  /** Gives null for a prompt that begins the conversation, and `undefined` if it cannot tell. */
  #turnBefore(prompt: JsonObject): Turn | null | undefined {
    let line: JsonObject | undefined = prompt;
    for (let step = 0; line && step < MAX_STEPS; step++) {
      const parent: unknown = line.parentUuid;
      if (parent === null) return line.logicalParentUuid ? undefined : null;
      if (typeof parent !== "string") return undefined;
      if (this.#turnOf.has(parent)) return this.#turnOf.get(parent);
      line = this.#search.earlierLine(parent);
    }
  }
}
