// Checks a file from a remote, and turns it into a journal of this clone's.

import { emptyContinuation } from "../../episode/empty.ts";
import type { Episode } from "../../episode/episode.ts";
import { foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId, placeInChains, type Session } from "../../episode/ids.ts";
import { isKnownType, isRecord } from "../../episode/records.ts";
import { type Author, FORMAT_VERSION, type JournalRecord } from "../../episode/records.ts";
import { noteHolder } from "../../recording/notes.ts";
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

const MAX_FORMER_NAMES = 10;

/** A file that is skipped. The message says why, as in "it is too large". */
export class Unfit extends Error {}

export interface IncomingFile {
  id: string;
  openedAt: string;
  blob: string;
  text: string;
  from: Author;
  /** The name of the ref that it is in. */
  clone: string;
}

/** Reads the records of an episode as its clone sent them. @throws {Unfit} */
export function sentRecords({ id, openedAt, text }: IncomingFile): JournalRecord[] {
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
  return records;
}

/** Gives the records to store as the episode `id`. Of one with no end, only the notes are stored. */
export function pulledRecords(
  workspace: Workspace,
  sent: Episode,
  id: string,
  { from, blob, clone }: IncomingFile,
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
      const pulled = { ...from, blob, clone, id: id === sent.id ? undefined : sent.id };
      return { ...record, steadyMs: steady(record.at, activeAt), pulled };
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
  return placeInChains(firstEpisodeId(session), id) !== undefined;
}
