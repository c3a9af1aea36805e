// Turns one past session into a closed episode.

import type { Episode } from "../../episode/episode.ts";
import { applyRecord, foldEpisode } from "../../episode/fold.ts";
import { firstEpisodeId, nextEpisodeId } from "../../episode/ids.ts";
import type { JournalRecord, RecordOf } from "../../episode/records.ts";
import { checkoutName } from "../../git/repository.ts";
import type { Transcript } from "../../providers/transcript/turns.ts";
import { storedWhole } from "../../redaction/stored_text.ts";
import {
  ImportedJournal,
  recordingPauses,
  settingsOf,
  withheldBefore,
  withholdBefore,
  type Workspace,
} from "../../store/mod.ts";
import { isoTime, later } from "../../support/time.ts";
import { alreadyStored } from "./eligibility.ts";
import { branchAt } from "./past_branch.ts";
import { pastContinuation } from "./past_continuation.ts";
import { bytesOf, type PastSession } from "./past_sessions.ts";
import type { WorkingTree } from "./project_directories.ts";
import { relocateEdits } from "./relocation.ts";
import { SessionReader } from "./session_reader.ts";
import type { PastPrompt } from "./whole_log.ts";

export interface SessionRequest {
  session: PastSession;
  /** Where it ran. It is absent for a file from elsewhere. */
  workingTree: WorkingTree | undefined;
  /** The imported episode that the session has gone on from. */
  previous: Episode | undefined;
  copiedUntilMs: number;
  dryRun: boolean;
  onProgress(bytes: number): void;
}

/** The new episode's id, or why there is none. */
export type SessionResult = { id: string } | { reason: string };

export class SessionImport {
  readonly #workspace: Workspace;
  readonly #request: SessionRequest;
  readonly #id: string;
  readonly #textOff: boolean;
  readonly #reader: SessionReader;
  readonly #journal: ImportedJournal | undefined;
  /** It is made with the first prompts. Those go straight to the journal, and are not kept in it. */
  #episode: Episode | undefined;
  #lastPromptAt = "";
  #hasWithheld = false;

  constructor(workspace: Workspace, request: SessionRequest) {
    const { session, previous, copiedUntilMs, dryRun, onProgress } = request;
    this.#workspace = workspace;
    this.#request = request;
    this.#id = previous ? nextEpisodeId(previous.id) : firstEpisodeId(session);
    this.#textOff = settingsOf(workspace).prompts === "off";
    this.#journal = dryRun ? undefined : new ImportedJournal(workspace, this.#id);
    const stretches = this.#withheldStretches();
    this.#reader = new SessionReader(session, {
      afterMs: previous ? Date.parse(previous.lastSeenAt) : -Infinity,
      copiedUntilMs,
      isWithheld: (ms) => {
        const isWithheld = stretches.some(([from, until]) => !(ms < from || ms >= until));
        this.#hasWithheld ||= isWithheld;
        return isWithheld;
      },
      onPrompts: (prompts) => this.#addPrompts(prompts),
      onProgress,
    });
  }

  /** All the reading is done when this returns. The promise waits only for the disk. */
  async run(): Promise<SessionResult> {
    try {
      const transcript = this.#reader.read();
      if (!this.#episode) return { reason: this.#whyEmpty() };
      this.#close(this.#episode, transcript);
      const isStored = this.#journal ? await this.#store(this.#journal, this.#episode) : true;
      return isStored ? { id: this.#id } : { reason: "it was already stored by another process" };
    } finally {
      this.#journal?.removeDraft();
    }
  }

  #withheldStretches(): [fromMs: number, untilMs: number][] {
    const { store } = this.#workspace;
    const untils = [withheldBefore(store, this.#request.session), this.#textOffUntil()];
    return [
      ...recordingPauses(store),
      ...untils.flatMap((until) => until ? { from: "", until } : []),
    ]
      .map(({ from, until }) => [Date.parse(from) || -Infinity, Date.parse(until)]);
  }

  /** What was imported with prompts off is still in the transcript, and has to stay out. */
  #textOffUntil(): string | undefined {
    const { previous } = this.#request;
    if (!previous?.textOff || this.#textOff) return undefined;
    return isoTime(Date.parse(previous.lastSeenAt) + 1);
  }

  #whyEmpty(): string {
    const { previous } = this.#request;
    if (previous) return alreadyStored(previous);
    if (this.#reader.lastCopyMs) return "it only repeats another session";
    return this.#hasWithheld
      ? "it was forgotten, or was said while recording was off"
      : "it holds no prompt";
  }

  #addPrompts(prompts: PastPrompt[]): void {
    if (prompts.length === 0) return;
    const { opened } = this.#episode ??= this.#open();
    const records = prompts.map(({ at = opened.at, text }): JournalRecord => {
      this.#lastPromptAt = later(this.#lastPromptAt, at);
      const stored = storedWhole(this.#textOff ? "" : text);
      return { type: "prompt", at, ...stored, via: "import", ms: 0, budgetMs: 0 };
    });
    this.#journal?.add(records);
  }

  #open(): Episode {
    const { project, clock } = this.#workspace;
    const { session, workingTree, previous } = this.#request;
    const { startMs = session.latest.lastMs, firstBranch } = this.#reader;
    const { root, repository } = workingTree ?? project;
    // A transcript from a clock that ran ahead must not come after the work that is yet to be done.
    const aheadMs = Math.max(0, session.latest.lastMs - clock(), startMs - clock());
    const opened: RecordOf<"opened"> = {
      type: "opened",
      at: isoTime(startMs),
      provider: session.provider,
      session: session.session,
      previous: previous?.id,
      transcriptOffset: previous?.opened.imported?.bytes,
      steadyMs: Math.floor(startMs - aheadMs),
      imported: { bytes: bytesOf(session) },
      worktree: root,
      checkout: repository && checkoutName(repository),
      cwd: workingTree ? session.parts[0].cwd : root,
      branch: this.#branch(firstBranch, startMs),
      transcript: session.latest.path,
      textOff: this.#textOff || undefined,
    };
    this.#journal?.add([opened]);
    return foldEpisode(this.#id, [opened]) as Episode;
  }

  #branch(recorded: string | null | undefined, ms: number): string | null | undefined {
    const repository = this.#request.workingTree?.repository;
    return recorded === undefined && repository ? branchAt(repository, ms) : recorded;
  }

  #close(episode: Episode, transcript: Transcript): void {
    const { session, workingTree } = this.#request;
    const { endMs = session.latest.lastMs, lastBranch } = this.#reader;
    if (!workingTree) {
      relocateEdits(transcript.turns, session.parts[0], this.#workspace.project.root);
    }
    const workedMs = Date.parse(transcript.turns.at(-1)?.lastAt ?? "") || endMs;
    const ended: JournalRecord = {
      type: "ended",
      at: isoTime(endMs),
      outcome: "ended",
      reason: null,
      pid: 0,
      budgetMs: 0,
      branch: this.#branch(lastBranch, workedMs),
      headless: transcript.headless || undefined,
    };
    applyRecord(episode, ended);
    const derived = pastContinuation(this.#workspace, episode, transcript, this.#lastPromptAt);
    for (const record of derived) applyRecord(episode, record);
    this.#journal?.add([ended, ...derived]);
  }

  /** What this import left out, the hooks must leave out too if the session is resumed. */
  #store(journal: ImportedJournal, episode: Episode): Promise<boolean> {
    const { store, clock } = this.#workspace;
    const { lastCopyMs } = this.#reader;
    const before = later(lastCopyMs ? isoTime(lastCopyMs + 1) : "", this.#textOffUntil());
    if (before) withholdBefore(store, episode.opened, before, clock);
    return journal.publish(episode);
  }
}
