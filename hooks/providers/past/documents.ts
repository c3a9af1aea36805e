// An older transcript is one JSON document, with its conversation in `messages`. This splits it into
// the entries that a newer one has as lines: the fields before that list, each message, and the rest.

import type { JsonObject } from "../../support/json.ts";
import { BACKSLASH, EntryBuffer, QUOTE } from "./entry_buffer.ts";

const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST, COMMA] = Buffer.from("{}[],");
/** Inside the document, and then inside its list. */
const LIST_DEPTH = 2;

export function isDocument(start: Buffer): boolean {
  return /^\s*\{[^{}[]*"messages"\s*:\s*\[/.test(start.toString());
}

export function* documentEntries(chunks: Iterable<Buffer>): Generator<JsonObject> {
  const splitter = new Splitter();
  for (const chunk of chunks) yield* splitter.entriesIn(chunk);
  yield* splitter.rest();
}

class Splitter {
  readonly #entry = new EntryBuffer();
  #part: "before" | "messages" | "after" = "before";
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  entriesIn(chunk: Buffer): JsonObject[] {
    const entries: JsonObject[] = [];
    let from = 0;
    const endEntry = (index: number, closing?: string) => {
      this.#entry.add(chunk.subarray(from, index));
      from = index + 1;
      const entry = this.#entry.take(closing);
      if (entry) entries.push(entry);
    };
    for (let index = 0; index < chunk.length && this.#part !== "after"; index++) {
      const byte = chunk[index];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === BACKSLASH) this.#isEscaped = true;
      else if (byte === QUOTE) this.#isInString = !this.#isInString;
      else if (this.#isInString) continue;
      else if (byte === COMMA && this.#depth === LIST_DEPTH) endEntry(index);
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (++this.#depth !== LIST_DEPTH) continue;
        endEntry(index, "null}");
        this.#part = "messages";
      } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && this.#depth-- === LIST_DEPTH) {
        endEntry(index);
        this.#entry.add(Buffer.from('{"messages":null'));
        this.#part = "after";
      }
    }
    this.#entry.add(chunk.subarray(from));
    return entries;
  }

  rest(): JsonObject[] {
    const entry = this.#entry.take();
    return entry ? [entry] : [];
  }
}
