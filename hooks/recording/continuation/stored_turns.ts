// Redacts turns, and bounds them for the journal. Clients delete their transcripts after a while.

import type { FileFingerprints, StoredTurn } from "../../episode/records.ts";
import type { Deed, Turn } from "../../providers/transcript/turns.ts";
import { redact } from "../../redaction/redact.ts";
import { storedExcerpt } from "../../redaction/stored_text.ts";
import { keepEnds, keepStart } from "../../support/text.ts";
import { isCommit } from "./steps.ts";

export const MAX_TURNS = 200;
/** Sentences are chosen from this much of one text: its start and its end. */
const LONGEST_READ = 16_000;
/** The texts of an episode's turns share this many characters, within the two limits after it. */
const TEXT_ALLOWANCE = 300_000;
const [SHORTEST_STORED, LONGEST_STORED] = [750, 8000];
/** An episode keeps the fingerprints of 50,000 lines. */
const FINGERPRINT_ALLOWANCE = 200_000;
const MAX_SAYINGS = 20;
const MAX_FILES = 50;
export const MAX_COMMANDS = 10;

/** Keeps the first turn, which says what the work is, and the latest ones. */
export function boundedTurns(turns: Turn[]): Turn[] {
  return turns.length > MAX_TURNS ? turns.toSpliced(1, turns.length - MAX_TURNS) : turns;
}

/** Redacts a turn's prose. Its deeds are redacted later, and only those that are stored. */
export function redactedTurn(turn: Turn): Turn {
  const clean = (text: string) => storedExcerpt(text, LONGEST_READ);
  const optional = (text: string | undefined) => text && clean(text);
  return {
    ...turn,
    said: turn.said.map(({ kind, text, question }) => ({
      kind,
      text: clean(text),
      question: optional(question),
    })),
    answer: optional(turn.answer),
    remark: optional(turn.remark),
    interimAnswers: turn.interimAnswers.map(clean),
    plan: turn.plan && { ...turn.plan, text: clean(turn.plan.text) },
    summary: optional(turn.summary),
    recap: optional(turn.recap),
  };
}

export interface TurnStorage {
  /** The time for a turn that has none. */
  fallbackAt: string;
  textOff: boolean;
  projectFiles(deeds: Deed[]): string[];
}

/** `turns` must have been through {@linkcode redactedTurn}. */
export function storedTurns(turns: Turn[], storage: TurnStorage): StoredTurn[] {
  const share = Math.floor(TEXT_ALLOWANCE / (2 * turns.length));
  const length = Math.min(Math.max(share, SHORTEST_STORED), LONGEST_STORED);
  const prose = (text: string | undefined) =>
    text && !storage.textOff ? keepEnds(text, length) : null;

  let room = FINGERPRINT_ALLOWANCE;
  const fits = ({ lines }: FileFingerprints) => lines.length <= room && (room -= lines.length) >= 0;

  return turns.map((turn) => {
    const { said, deeds, plan } = turn;
    const request = said[0]?.kind === "request" ? said[0] : undefined;
    const planText = prose(plan?.text);
    return {
      at: Date.parse(turn.at ?? "") ? keepStart(turn.at ?? "", 40) : storage.fallbackAt,
      asked: prose(request?.text),
      said: (storage.textOff ? [] : said).filter((saying) => saying !== request).slice(-MAX_SAYINGS)
        .map(({ kind, text, question }) => ({
          kind,
          text: keepEnds(text, SHORTEST_STORED),
          question: question && keepEnds(question, 300),
        })),
      outcome: turn.outcome,
      answer: prose(turn.answer ?? (turn.outcome === "answered" ? plan?.text : undefined)),
      plan: plan && planText ? { text: planText, approved: plan.approved } : null,
      files: storage.projectFiles(deeds).slice(0, MAX_FILES),
      commits: commitsIn(deeds),
      pullRequests: pullRequestsOf(turn),
      // A command may quote prose, as in a commit's message.
      commands: storage.textOff ? [] : commandsIn(deeds),
      fingerprints: fingerprintsIn(deeds, storage).filter(fits),
    };
  });
}

function fingerprintsIn(deeds: Deed[], { projectFiles }: TurnStorage): FileFingerprints[] {
  const files = new Map<string, string>();
  for (const deed of deeds) {
    if (deed.kind !== "edit" || deed.fingerprints === undefined) continue;
    const [path] = projectFiles([deed]);
    if (path) files.set(path, (files.get(path) ?? "") + deed.fingerprints);
  }
  return Array.from(files, ([path, lines]) => ({ path, lines }));
}

export function pullRequestsOf({ pullRequests, deeds }: Turn): string[] {
  const printed = deeds.flatMap((deed) =>
    deed.kind === "run" && /\b(?:pr|mr) create\b/.test(deed.command)
      ? /^https:\S{1,300}\/(?:pull|merge_requests)\/\d+/m.exec(deed.output)?.[0] ?? []
      : []
  );
  return [...new Set([...pullRequests, ...printed])].slice(-5).map((url) =>
    storedExcerpt(url, 300)
  );
}

export function commitsIn(deeds: Deed[]): StoredTurn["commits"] {
  return deeds.flatMap((deed) => {
    const output = deed.kind === "run" && isCommit(deed) ? deed.output : "";
    const [, hash, subject = ""] = /^\[.{1,200} ([0-9a-f]{7,40})\] (.*)/m.exec(output) ?? [];
    return hash ? [{ hash, subject: storedExcerpt(subject, 200) }] : [];
  }).slice(-MAX_COMMANDS);
}

function commandsIn(deeds: Deed[]): StoredTurn["commands"] {
  return deeds.flatMap((deed) => deed.kind === "run" && !deed.bySubagent ? deed : [])
    .slice(-MAX_COMMANDS)
    .map(({ command, exitCode }) => ({
      command: storedCommand(command, 200),
      exitCode: exitCode ?? null,
    }));
}

/** Keeps a command up to its first here-document, which would hold a file's contents. */
export function storedCommand(command: string, length: number): string {
  const hereDocument = /<<.*\n|@['"]\r?\n/.exec(command);
  const end = hereDocument ? hereDocument.index + hereDocument[0].length : undefined;
  return keepStart(redact(command.slice(0, end).trim()) + (end ? " …" : ""), length);
}
