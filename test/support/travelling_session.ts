// A Claude Code session whose one transcript is resumed, forked and imported in any clone.

import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "./sandbox.ts";
import { type Deed, transcriptLines } from "./transcripts.ts";

export interface Visit {
  /** Without one, no hook runs. */
  box?: Sandbox;
  env?: Record<string, string>;
  /** It is not ended. */
  staysOpen?: boolean;
}

export class TravellingSession {
  readonly id = randomUUID();
  readonly path: string;
  readonly #folder: string;
  #source = "startup";
  #lastUuid: string | null = null;
  #lastMs = 0;

  /** The transcript lies beside the repository of `box`. */
  constructor({ base }: Pick<Sandbox, "base">) {
    this.#folder = base;
    mkdirSync(join(base, "travelling"), { recursive: true });
    this.path = join(base, "travelling", `${this.id}.jsonl`);
  }

  fork(): TravellingSession {
    const fork = new TravellingSession({ base: this.#folder });
    writeFileSync(fork.path, readFileSync(this.path, "utf8").replaceAll(this.id, fork.id));
    [fork.#source, fork.#lastUuid] = ["fork", this.#lastUuid];
    return fork;
  }

  /** Launches the client, and has a turn about each word: "Build <word>", answered by "Built <word>". */
  visit({ box, env, staysOpen }: Visit, ...words: string[]): this {
    const session = box?.session({ id: this.id, env, anonymous: true });
    const fields = { transcript_path: this.path };
    session?.hook("start", { ...fields, source: this.#source });
    this.#source = "resume";
    for (const word of words) {
      session?.hook("prompt", { ...fields, prompt: `Build ${word}` });
      this.did({ ask: `Build ${word}` }, { plan: { [`Test ${word}`]: "pending" } }, {
        answer: `Built ${word}`,
      });
      session?.hook("turn", fields);
    }
    if (!staysOpen) session?.hook("end", fields);
    return this;
  }

  /** Each line gets a time of its own. */
  did(...deeds: Deed[]): this {
    for (const line of transcriptLines("claude-code", deeds, "/").trimEnd().split("\n")) {
      while (Date.now() <= this.#lastMs);
      const [parentUuid, uuid] = [this.#lastUuid, this.#lastUuid = randomUUID()];
      const timestamp = new Date(this.#lastMs = Date.now()).toISOString();
      const entry = {
        ...JSON.parse(line),
        parentUuid,
        uuid,
        sessionId: this.id,
        gitBranch: "main",
        timestamp,
      };
      appendFileSync(this.path, `${JSON.stringify(entry)}\n`);
    }
    while (Date.now() <= this.#lastMs);
    return this;
  }
}

/** The words of all the turns that a clone holds, sorted. One that is there twice is listed twice. */
export function builtWords(box: Sandbox): string[] {
  return box.log().flatMap(({ id }) => box.show(id).turns)
    .flatMap(({ asked }) => /^Build (\S+)/.exec(asked ?? "")?.[1] ?? []).sort();
}

/** Everything that capture keeps for a clone and its user, with what git has compressed. */
export function keptText(box: Sandbox): string {
  const folders = [box.store, join(box.env.HOME, ".local/state")].filter((path) => box.has(path));
  const objects = [".git", ".git/capture/sync/git"].filter((path) => box.has(`${path}/objects`))
    .map((path) => {
      const script = `git --git-dir=${path} cat-file --batch-all-objects --batch | grep -a '"v":1'`;
      return box.run(["sh", "-c", `${script} | grep -av "'"`]).stdout;
    });
  return [...folders.flatMap((path) => Object.entries(box.snapshot(path))), ...objects].join("\n");
}
