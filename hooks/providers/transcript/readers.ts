import type { Deadline } from "../../budget/deadline.ts";
import { sleep } from "../../support/time.ts";
import type { Provider } from "../../timeouts.ts";
import { readClaudeCode } from "../claude_code/transcript.ts";
import { readCodex } from "../codex/transcript.ts";
import { readCopilot } from "../copilot/transcript.ts";
import { readGemini } from "../gemini/transcript.ts";
import type { Transcript, TranscriptReader, TranscriptSource } from "./turns.ts";

export const READERS: Record<Provider, TranscriptReader> = {
  "claude-code": readClaudeCode,
  codex: readCodex,
  gemini: readGemini,
  copilot: readCopilot,
};

/** These clients still write after the end hook has begun. Their readers report `flushed`. */
const WRITE_LATE: readonly Provider[] = ["copilot"];
const FLUSH_WAIT_MS = 400;
const FLUSH_POLL_MS = 40;

/** Reads a transcript, after giving a client that is quitting a moment to finish it. */
export async function readFinalTranscript(
  provider: Provider,
  source: TranscriptSource,
  deadline: Deadline,
): Promise<Transcript> {
  const keepMs = Math.max(deadline.remainingMs - FLUSH_WAIT_MS, deadline.remainingMs / 2);
  for (;;) {
    const transcript = READERS[provider](source, deadline);
    if (!WRITE_LATE.includes(provider) || transcript.flushed) return transcript;
    if (deadline.remainingMs <= keepMs) return { ...transcript, status: "late" };
    await sleep(FLUSH_POLL_MS);
  }
}
