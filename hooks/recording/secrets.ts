// Keeps a session's secrets out of all its texts, from hook to hook and across resumes.

import type { Episode } from "../episode/episode.ts";
import type { JournalRecord } from "../episode/records.ts";
import type { Turn } from "../providers/transcript/turns.ts";
import { SessionSecrets } from "../redaction/session/session_secrets.ts";
import { redactLatest, type Store } from "../store/mod.ts";

/** `earlier` are episodes of the same session, which may have learned more since this one opened. */
export function secretsOf({ opened, traces }: Episode, earlier: Episode[] = []): SessionSecrets {
  return new SessionSecrets(opened.session, traces, earlier.flatMap((each) => each.traces ?? []));
}

/** Gives the record of what `secrets` has learned, if it has. */
export function traceRecords(secrets: SessionSecrets, at: string): JournalRecord[] {
  const traces = secrets.takeNew();
  return traces.length > 0 ? [{ type: "traces", at, traces }] : [];
}

export function lastWordsIn(turn: Turn | undefined): string | undefined {
  return turn?.answer ?? turn?.remark;
}

/** Gives what the model said last, as far as the journal has it. It may be from before a resume. */
export function lastWordsOf(store: Store, { id, opened }: Episode): string | undefined {
  for (const each of [id, opened.previous]) {
    const { turns = [], turnEnds = [] } = store.read(each, { conversation: "latest" }) ?? {};
    const [turn, end] = [turns.at(-1), turnEnds.at(-1)];
    const isLate = end?.answer !== undefined && end.at >= (turn?.at ?? "");
    if (isLate || turn) return isLate ? end.answer : lastWordsIn(turn);
  }
}

/** Takes secrets out of the prompts and notes that were stored before the transcript showed them. */
export function redactAgain(store: Store, episode: Episode, { hide }: SessionSecrets): void {
  const hidden = <T extends { text: string }>(record: T) => ({
    ...record,
    text: hide(record.text),
  });
  if (!store.isPreview) redactLatest(store, episode.id, hide);
  episode.prompts = episode.prompts.map(hidden);
  episode.notes = episode.notes.map(hidden);
}
