// Random work, opt-outs and deletions in two clones. Once they have synced, nothing that was withheld is
// anywhere, and all else is there once.

import { test } from "node:test";
import fc from "fast-check";
import { listEpisodes, readEpisode } from "../../dist/lib/mod.js";
import { assert, assertExcludes } from "../support/assert.ts";
import { inTeam, pull, push, type Team } from "../support/clones.ts";
import { seeded } from "../support/generators.ts";
import { runImport } from "../support/past_sessions.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { keptText, TravellingSession, type Visit } from "../support/travelling_session.ts";

const VERBS = [
  ...["record", "record", "opt out", "opt out", "resume", "resume", "resume", "fork"],
  ...["import", "import", "forget", "forget", "note", "note", "remove a note", "prune"],
  ...["push", "push", "pull", "pull", "clone again"],
];
const step = fc.record({ verb: fc.constantFrom(...VERBS), clone: fc.nat(1), pick: fc.nat(999) });
type Step = { verb: string; clone: number; pick: number };

/** Each turn and each note has a word of its own. */
const WORD = /(?:turn|note)\d+x/g;

interface Played {
  session: TravellingSession;
  /** A fork shares this with its parent. Opt-outs do not travel, so they tie it to one home. */
  family: { home?: string };
}

class Model {
  readonly #team: Team;
  readonly #clones: Sandbox[];
  readonly #played: Played[] = [];
  readonly #wanted = new Set<string>();
  readonly #withheld = new Set<string>();
  /** The notes that only one clone has. */
  readonly #unpushed: string[][] = [[], []];
  readonly #mayLack = new Map<Sandbox, string[]>();
  #words = 0;

  constructor(team: Team, sharesHome: boolean) {
    this.#team = team;
    this.#clones = [team.first, sharesHome ? team.cloneBeside(team.first) : team.clone()];
  }

  take({ verb, clone, pick }: Step): void {
    const box = this.#clones[clone];
    const picked = <T>(items: T[]): T | undefined => items[pick % items.length];
    const played = picked(this.#visibleIn(box));
    const hooks = pick % 3 === 0 ? {} : { box };
    if (verb === "record") this.#visit(this.#begin(), hooks);
    if (verb === "resume" && played) this.#visit(played, hooks);
    if (verb === "fork" && played) {
      this.#played.push({ session: played.session.fork(), family: played.family });
      this.#visit(this.#played.at(-1)!, hooks);
    }
    if (verb === "opt out") {
      const chosen = (pick % 2 && played) || this.#begin();
      chosen.family.home = box.env.HOME;
      const env = pick % 4 < 2 ? { CAPTURE_DISABLE: "1" } : { CAPTURE_PROMPTS: "off" };
      this.#visit(chosen, { box, env });
    }
    if (verb === "import") this.#import(box);
    if (verb === "note") {
      const word = `note${this.#words++}x`;
      box.ok("note", ...pick % 2 ? ["--pin"] : [], word);
      this.#wanted.add(word);
      this.#unpushed[clone].push(word);
    }
    if (verb === "forget" || verb === "remove a note") {
      const kind = verb === "forget" ? "turn" : "note";
      const held = heldIn(box).filter(({ word }) => word.startsWith(kind));
      const { id } = picked(held) ?? {};
      if (id) box.ok(...verb === "forget" ? ["forget"] : ["note", "--remove"], id);
      for (const { word } of held.filter((each) => each.id === id)) this.#withhold(word);
    }
    if (verb === "prune") {
      for (const { word } of heldIn(box)) if (word.startsWith("turn")) this.#wanted.delete(word);
      // It also prunes what a push has fetched.
      this.#mayLack.set(box, this.#team.reachable().match(/turn\d+x/g) ?? []);
      box.ok("prune", "--older-than", "0s");
    }
    if (verb === "push") {
      push(box, "--all");
      this.#unpushed[clone] = [];
    }
    if (verb === "pull") assert.deepEqual(pull(box).skipped, []);
    if (verb === "clone again") {
      this.#clones[clone] = this.#team.cloneBeside(box);
      for (const word of this.#unpushed[clone].splice(0)) this.#wanted.delete(word);
    }
  }

  /** A new clone learns only from a pull what it has to withdraw. Hence two rounds. */
  syncAndCheck(): void {
    for (const verb of ["import", "push", "pull", "push", "pull"]) {
      for (const clone of [0, 1]) this.take({ verb, clone, pick: 0 });
    }
    const late = this.#team.clone();
    pull(late);
    assertExcludes(this.#team.reachable(), ...this.#withheld);
    for (const box of [...this.#clones, late]) {
      const held = heldIn(box).map(({ word }) => word);
      const turns = held.filter((word) => word.startsWith("turn"));
      assert.deepEqual(turns, [...new Set(turns)]);
      const excused = [...held, ...this.#mayLack.get(box) ?? []];
      assert.deepEqual([...this.#wanted].filter((word) => !excused.includes(word)), []);
      const said = [["brief"], ["notes"], ["log", "--all"], ["search", "build", "test"]]
        .map((args) => box.capture(args).stdout);
      assertExcludes(keptText(box) + said, ...this.#withheld);
    }
  }

  #begin(): Played {
    this.#played.push({ session: new TravellingSession(this.#team.first), family: {} });
    return this.#played.at(-1)!;
  }

  #visit({ session }: Played, visit: Visit): void {
    const word = `turn${this.#words++}x`;
    session.visit(visit, word);
    if (visit.env) this.#withhold(word);
    else this.#wanted.add(word);
  }

  #withhold(word: string): void {
    this.#wanted.delete(word);
    this.#withheld.add(word);
  }

  #visibleIn({ env }: Sandbox): Played[] {
    return this.#played.filter(({ family }) => (family.home ?? env.HOME) === env.HOME);
  }

  #import(box: Sandbox): void {
    const paths = this.#visibleIn(box).map(({ session }) => session.path);
    if (paths.length > 0) runImport(box, ...paths);
  }
}

/** Gives each word with the id of its episode or note, the oldest word first. */
function heldIn(box: Sandbox): { word: string; id: string }[] {
  const directory = box.repo;
  return box.within(() =>
    listEpisodes({ directory }).flatMap(({ id }) => {
      const { turns, notes } = readEpisode(id, { directory });
      return [...turns.map(({ asked }) => ({ id, text: asked })), ...notes]
        .flatMap(({ id, text }) => (text?.match(WORD) ?? []).map((word) => ({ word, id })));
    })
  ).sort((a, b) => parseInt(a.word.slice(4)) - parseInt(b.word.slice(4)));
}

/** Both clones have work to begin with, so that the random steps have something to act on. */
const OPENING: Step[] = [0, 1].flatMap((clone) =>
  ["record", "note", "push"].map((verb) => ({ verb, clone, pick: 1 }))
);

for (const sharesHome of [true, false]) {
  test(`two clones ${sharesHome ? "of one home" : "on two machines"} lose and leak nothing`, () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 30, maxLength: 30 }),
        (steps) =>
          inTeam({}, (team) => {
            const model = new Model(team, sharesHome);
            for (const each of [...OPENING, ...steps]) model.take(each);
            model.syncAndCheck();
          }),
      ),
      { ...seeded(2), endOnFailure: true, unbiased: true },
    ));
}
