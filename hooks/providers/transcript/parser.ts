import type { JsonObject } from "../../support/json.ts";
import type { TranscriptFile } from "./file.ts";
import type { TurnLog } from "./turn_log.ts";

/**
 * Reports one provider's entries to a turn log. It may begin at any line, so it keeps in `notes` what
 * the next one needs, and looks anything else up in the file.
 */
export interface Parser {
  /** Is found in every line that is worth parsing. */
  readonly marker: RegExp;
  /** Takes each such line in turn, and says whether it was a message in a known form. */
  read(entry: JsonObject): boolean;
  /** Lists the paths of the transcripts of the session's subagents. */
  subagents?(): string[];
}

export interface ParserInput {
  log: TurnLog;
  file: TranscriptFile;
  /** They are stored with the cursor, so they hold no text. */
  notes: JsonObject;
  session: string;
  /** Lists the other files that the session has had as its transcript. */
  otherPaths(): string[];
}
