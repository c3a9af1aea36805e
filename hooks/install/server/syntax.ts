import type { JsonObject } from "../../support/json.ts";

/** Edits one entry of a file as text, so that every other byte stays. `key` leads to the entry. */
export interface Syntax {
  /** @throws {InvalidConfig} */
  parse(text: string): JsonObject;
  add(text: string, key: string[], entry: JsonObject): string;
  /** Sets some fields of the entry, and keeps the others. */
  update(text: string, key: string[], fields: JsonObject): string;
  /** Takes out the entry, and the containers that this leaves empty. */
  remove(text: string, key: string[]): string;
  /** A file that says nothing. */
  empty: string;
}
