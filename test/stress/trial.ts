import { existsSync, readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { type EpisodeDetail, listEpisodes, readEpisode } from "../../dist/lib/mod.js";
import { readRecords } from "../../hooks/store/journal/lines.ts";
import type { Result } from "../support/processes.ts";
import type { Sandbox } from "../support/sandbox.ts";
import type { HookOverrides, Session } from "../support/session.ts";
import type { Deed } from "../support/transcripts.ts";

/** One way of trying to break the hooks, and the account of what they promised meanwhile. */
export class Trial {
  readonly box: Sandbox;
  /** Records that were promised and are gone, or that cannot be read. */
  readonly losses: string[] = [];
  /** Anything else that must not happen. */
  readonly faults: string[] = [];
  /** Lines that the trial's own writes, or a full disk, may have left unreadable. */
  tornLinesAllowed = 0;
  readonly #promised = new Map<string, string[]>();
  readonly #answers = new Map<string, [prompt: string, answer: string][]>();
  readonly #short: boolean;
  #seed: number;

  constructor(box: Sandbox, seed: number, short: boolean) {
    this.box = box;
    this.#seed = seed * 1000;
    this.#short = short;
  }

  size(full: number, short: number): number {
    return this.#short ? short : full;
  }

  /** The same values for the same seed. */
  draw<T>(arbitrary: fc.Arbitrary<T>, count: number): T[] {
    return fc.sample(arbitrary, { seed: this.#seed++, numRuns: count, unbiased: true });
  }

  say(line: string): void {
    console.log(`  ${line}`);
  }

  expect(holds: unknown, fault: string): void {
    if (!holds) this.faults.push(fault);
  }

  /** A hook must exit 0, and say nothing on standard error. */
  expectQuiet({ status, signal, stderr }: Result, what: string): void {
    this.expect(status === 0 && stderr === "", `${what}: exit ${status ?? signal} ${stderr}`);
  }

  /** From now on, the session's episodes must hold this prompt exactly once. */
  promise({ id }: Session, text: string): void {
    this.#promised.set(id, [...this.#promised.get(id) ?? [], text]);
  }

  /** Puts a whole turn into the transcript. Once the session is over, it must be stored exactly once. */
  converse(
    session: Session,
    prompt: string,
    answer: string,
    ...deeds: Deed[]
  ): void {
    session.did({ ask: prompt }, ...deeds, { answer });
    this.#answers.set(session.id, [...this.#answers.get(session.id) ?? [], [prompt, answer]]);
  }

  /** For a session whose history was deleted on request, or for all of them. */
  release(sessionId?: string): void {
    for (const promises of [this.#promised, this.#answers]) {
      if (sessionId === undefined) promises.clear();
      else promises.delete(sessionId);
    }
  }

  async prompt(session: Session, text: string, overrides?: HookOverrides): Promise<void> {
    this.expectQuiet(await session.spawn("prompt", { prompt: text }, overrides).done, "prompt");
    this.promise(session, text);
  }

  /** Through the library as it ships. */
  episodes(): EpisodeDetail[] {
    const directory = this.box.repo;
    return listEpisodes({ directory }).map(({ id }) => readEpisode(id, { directory }));
  }

  /** Runs one more start, after which every episode of these sessions must be finished. */
  async expectRecovery(sessions: Session[]): Promise<void> {
    await Promise.all(sessions.map((session) => session.crash()));
    this.box.session().start();
    const ids = new Set(sessions.map(({ id }) => id));
    for (const { id, session, state, continuation } of this.episodes()) {
      if (!ids.has(session) || (state === "closed" && continuation)) continue;
      this.losses.push(
        `episode ${id} is ${state}, ${continuation ? "with" : "with no"} continuation`,
      );
    }
  }

  /** Compares the store with all that was promised. */
  audit(): void {
    const episodes = this.episodes();
    for (const [session, promised] of this.#promised) {
      const kept = episodes.filter((each) => each.session === session)
        .flatMap(({ prompts }) => prompts.map(({ text }) => text));
      for (const text of promised) {
        const copies = kept.filter((each) => each === text).length;
        if (copies !== 1) this.losses.push(`${copies} copies of the prompt "${text}"`);
      }
    }
    for (const [session, answers] of this.#answers) {
      this.#auditTurns(episodes.filter((each) => each.session === session), answers);
    }
    this.losses.push(...this.#unreadableLines().slice(this.tornLinesAllowed));
  }

  #auditTurns(episodes: EpisodeDetail[], answers: [string, string][]): void {
    // Of an unfinished episode, the library would show what only the transcript has.
    if (episodes.some(({ continuation }) => !continuation)) return;
    const turns = episodes.flatMap(({ turns }) => turns);
    for (const [prompt, answer] of answers) {
      const copies = turns.filter((turn) => turn.asked === prompt || turn.answer === answer)
        .map((turn) => `${turn.asked}: ${turn.answer}`);
      if (`${copies}` === `${prompt}: ${answer}`) continue;
      this.losses.push(`the turn "${prompt}" is stored as ${JSON.stringify(copies)}`);
    }
  }

  #unreadableLines(): string[] {
    const directory = `${this.box.store}/episodes`;
    return (existsSync(directory) ? readdirSync(directory) : []).flatMap((name) => {
      const lines = readFileSync(`${directory}/${name}`, "utf8").split("\n").filter(Boolean);
      const unread = lines.length - readRecords(`${directory}/${name}`).length;
      return Array(unread).fill(`an unreadable line in ${name}`);
    });
  }
}
