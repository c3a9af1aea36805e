// Reads a past session's files whole, through the parsers that the hooks use, less what is withheld.

import { orUnknown } from "../../git/repository.ts";
import { ARCHIVES } from "../../providers/past/archives.ts";
import { timeOf } from "../../providers/past/identify.ts";
import { type TranscriptFile, withTranscriptFile } from "../../providers/past/transcript_file.ts";
import type { LineParser } from "../../providers/transcript/json_lines.ts";
import type { Transcript } from "../../providers/transcript/turns.ts";
import type { JsonObject } from "../../support/json.ts";
import { isoTime } from "../../support/time.ts";
import type { PastSession } from "./past_sessions.ts";
import { type PastPrompt, WholeLog } from "./whole_log.ts";

/** Up to the size that a hook reads, nothing is condensed. After that, it is done at these steps. */
const UNCONDENSED_BYTES = 8 << 20;
const CONDENSE_EVERY_BYTES = 2 << 20;

export interface ReadRequest {
  /** What is no later than this belongs to the session's earlier episodes. */
  afterMs: number;
  /** What is no later than this was copied from another session. */
  copiedUntilMs: number;
  /** Whether what has this time must not be read. It is also asked about NaN, for no time. */
  isWithheld(ms: number): boolean;
  onPrompts(prompts: PastPrompt[]): void;
  /** Is told how much of the session's own files has been read. */
  onProgress(bytes: number): void;
}

export class SessionReader {
  /** The times of the episode's first and last entries, as far as they have been read. */
  startMs: number | undefined;
  endMs: number | undefined;
  /** The branch at its beginning, and when the model last worked. Null is a detached HEAD. */
  firstBranch: string | null | undefined;
  lastBranch: string | null | undefined;
  /** The time of the last entry that was a copy of another session's. */
  lastCopyMs: number | undefined;

  readonly #session: PastSession;
  readonly #request: ReadRequest;
  readonly #log = new WholeLog();
  #branch: string | null | undefined;
  #hasBegun = false;
  #hasLeftOut = false;
  #readBytes = 0;
  #condenseAtBytes = UNCONDENSED_BYTES;

  constructor(session: PastSession, request: ReadRequest) {
    this.#session = session;
    this.#request = request;
  }

  read(): Transcript {
    const log = this.#log;
    const subagents = new Map<string, string>();
    for (const { path, bytes } of this.#session.parts) {
      const parser = withTranscriptFile(path, (file) => {
        file.size = Math.min(file.size, bytes);
        return this.#readOwn(file);
      });
      for (const [id, each] of orUnknown(() => parser.subagents?.(path)) ?? []) {
        subagents.set(id, each);
      }
    }
    log.inSubagent = false;
    for (const [id, path] of this.#hasBegun ? subagents : []) {
      // A subagent's file that cannot be read costs only that subagent.
      const subagent = orUnknown(() =>
        withTranscriptFile(path, (file) => this.#readSubagent(file))
      );
      if (!subagent) continue;
      log.include(subagent.log, id);
      this.#condenseIfDue(this.#readBytes += subagent.bytes);
    }
    this.#request.onPrompts(log.takePrompts({ isLast: true }));
    const { keptTurns: turns, model, tokens, headless } = log;
    // The client made its title from all of the conversation.
    const title = this.#hasLeftOut ? undefined : log.title;
    return { status: "read", truncated: false, turns, rewound: [], title, model, tokens, headless };
  }

  #readOwn(file: TranscriptFile): LineParser {
    const { provider, session } = this.#session;
    const { afterMs, copiedUntilMs, isWithheld, onProgress } = this.#request;
    const [archive, log] = [ARCHIVES[provider], this.#log];
    const parser = archive.parser(log, file);
    const remarksOn = archive.remarks(session);
    let ms = NaN;
    let isAfterGap = false;
    for (const entry of file.entries(parser.marker)) {
      const { isCopy, branch } = remarksOn(entry);
      // HEAD is also detached in the middle of a rebase, which is still work on the branch.
      if (branch !== undefined && !isCopy) this.#branch = branch ?? this.#branch ?? null;
      const ownMs = timeOf(entry);
      ms = ownMs ?? ms;
      const isCopied = isCopy || ms <= copiedUntilMs;
      if (isCopied || isWithheld(ms)) {
        if (isCopied && ms) this.lastCopyMs = Math.max(ms, this.lastCopyMs ?? ms);
        isAfterGap ||= archive.messageKey(entry) !== undefined;
        this.#hasLeftOut ||= isAfterGap;
        continue;
      }
      if (!this.#hasBegun && (afterMs === -Infinity || ms > afterMs)) {
        this.#hasBegun = true;
        log.beginEpisode();
      }
      if (ownMs) log.at = timeText(entry, ownMs);
      if (isAfterGap) log.endTurn();
      log.inSubagent = isAfterGap = false;
      parser.read(entry);
      if (this.#hasBegun) this.#followEpisode(ms);
      const bytes = this.#readBytes + file.offset;
      if (this.#condenseIfDue(bytes)) onProgress(bytes);
    }
    this.#readBytes += file.size;
    return parser;
  }

  #followEpisode(ms: number): void {
    if (ms) {
      this.startMs ??= ms;
      this.endMs = Math.max(ms, this.endMs ?? ms);
    }
    if (this.firstBranch === undefined) this.firstBranch = this.lastBranch = this.#branch;
    // The person may switch branches after the last turn, and only then quit.
    if (this.#log.turns.at(-1)?.lastAt === this.#log.at) this.lastBranch = this.#branch;
  }

  #readSubagent(file: TranscriptFile) {
    const { provider, session } = this.#session;
    const log = new WholeLog();
    const parser = ARCHIVES[provider].parser(log, file);
    const remarksOn = ARCHIVES[provider].remarks(session);
    let condenseAt = UNCONDENSED_BYTES;
    log.beginEpisode();
    log.inSubagent = true;
    for (const entry of file.entries(parser.marker)) {
      const ms = timeOf(entry) ?? NaN;
      const isOwn = !remarksOn(entry).isCopy && ms >= (this.startMs ?? Infinity);
      if (!isOwn || this.#request.isWithheld(ms)) continue;
      log.at = timeText(entry, ms);
      parser.read(entry);
      if (file.offset < condenseAt) continue;
      log.condense();
      condenseAt = file.offset + CONDENSE_EVERY_BYTES;
    }
    return { log, bytes: file.size };
  }

  #condenseIfDue(bytes: number): boolean {
    if (bytes < this.#condenseAtBytes) return false;
    this.#condenseAtBytes = bytes + CONDENSE_EVERY_BYTES;
    this.#request.onPrompts(this.#log.takePrompts());
    this.#log.condense();
    return true;
  }
}

/** Nearly every entry has its time in the journal's form already, and formatting one is slow. */
function timeText({ timestamp }: JsonObject, ms: number): string {
  const isReady = typeof timestamp === "string" && /^20\d\d-.{5}T.{12}Z$/.test(timestamp);
  return isReady ? timestamp : isoTime(ms);
}
