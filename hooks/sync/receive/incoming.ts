// Checks a file from a remote, and turns it into a journal of this clone's.

import { emptyContinuation } from "../../episode/empty.ts";
import type { Episode } from "../../episode/episode.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId, gapEpisodeId, nextEpisodeId, type Session } from "../../episode/ids.ts";
import { isKnownType, isRecord } from "../../episode/records.ts";
import { type Author, FORMAT_VERSION, type JournalRecord } from "../../episode/records.ts";
import { NO_PROVIDER } from "../../recording/notes.ts";
import { redact } from "../../redaction/redact.ts";
import {
  type BranchOrigin,
  isBranchOrigin,
  settingsOf,
  steadyNow,
  type Workspace,
} from "../../store/mod.ts";
import { parseObject } from "../../support/json.ts";
import { isBranchName, portableRecords } from "../portable.ts";

const MAX_RESUMES = 10_000;
const MAX_FORMER_NAMES = 10;

/** A file that is skipped. The message says why, as in "it is too large". */
export class Unfit extends Error {}

export interface IncomingFile {
  id: string;
  openedAt: string;
  blob: string;
  text: string;
  from: Author;
}

/** The session of the episode that stands in for one of which only the notes have come. */
export function noteHolder(id: string, openedAt: string): Session {
  return { provider: NO_PROVIDER, session: `notes-${id}-${openedAt}` };
}

/** Reads an episode as its clone sent it. @throws {Unfit} */
export function sentEpisode({ id, openedAt, text }: IncomingFile): Episode {
  const records = text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const value = parseObject(line.trim());
    if (value && isRecord(value)) return value;
    if (Number(value?.v) > FORMAT_VERSION) throw new Unfit("a later release of capture wrote it");
    // New kinds of record join the format, and an earlier release does without them.
    if (value?.v === FORMAT_VERSION && !isKnownType(value.type)) return [];
    throw new Unfit(`its line ${index + 1} is malformed`);
  });
  const episode = records[0]?.type === "opened" ? foldEpisode(id, records) : undefined;
  if (episode?.opened.at !== openedAt || !isIdOf(episode.opened, id)) {
    throw new Unfit("it is not the episode that its name says");
  }
  if (episode.ended && !episode.continuation) throw new Unfit("it is cut short");
  return episode;
}

/** Gives the records to store. */
export function pulledRecords(
  workspace: Workspace,
  sent: Episode,
  { from, blob }: IncomingFile,
): JournalRecord[] {
  const rules = { clean: redact, keepsProse: settingsOf(workspace).prompts === "on" };
  const copied = portableRecords(sent, rules);
  const records = sent.ended ? copied : asNoteHolder(sent.id, copied);

  // The other clock may run ahead. Its work must not lead for ever, so it counts as just done.
  const { store, clock } = workspace;
  const [wallMs, steadyMs] = [clock(), steadyNow(store, clock())];
  const activeAt = records.findLast((record) => record.type === "continuation")?.lastActiveAt;
  const steady = (at: string, until = at) =>
    steadyMs - Math.max(wallMs, Date.parse(until), Date.parse(at)) + Date.parse(at);
  return records.map((record) => {
    if (record.type === "opened") {
      return { ...record, steadyMs: steady(record.at, activeAt), pulled: { ...from, blob } };
    }
    if (record.type !== "note") return record;
    const pinned = (from.isOwn && record.pinned) || undefined;
    return { ...record, pinned, steadyMs: steady(record.at), pulled: from };
  });
}

/** @throws {Unfit} */
export function sentOrigin(text: string, nowMs: number): BranchOrigin {
  const origin = parseObject(text.trim());
  if (!isBranchOrigin(origin)) throw new Unfit("it is malformed");
  const { name, formerNames, madeMs, parent } = origin;
  if (![name, ...formerNames, parent ?? name].every(isBranchName)) {
    throw new Unfit("it names a branch that git would not allow");
  }
  return {
    name,
    formerNames: formerNames.slice(0, MAX_FORMER_NAMES),
    madeMs: madeMs && Math.min(Math.max(madeMs, 0), nowMs),
    parent,
  };
}

function asNoteHolder(id: string, [opened, ...notes]: JournalRecord[]): JournalRecord[] {
  if (opened?.type !== "opened") return [];
  const { at, branch } = opened;
  return [
    { type: "opened", at, ...noteHolder(id, at), branch },
    { type: "ended", at, outcome: "ended", reason: "note", pid: 0, budgetMs: 0 },
    emptyContinuation(at),
    ...notes,
  ];
}

/** An id follows from its session. So a remote cannot take the id of a session that it does not name. */
function isIdOf(session: Session, id: string): boolean {
  if (!/^[\w-]{1,40}$/.test(session.provider) || session.session.length > 1000) return false;
  let candidate = firstEpisodeId(session);
  for (let resumes = 0; resumes <= MAX_RESUMES; resumes++, candidate = nextEpisodeId(candidate)) {
    if (id === candidate || id === gapEpisodeId(candidate)) return true;
  }
  return false;
}
