// `push` and `pull` side by side, under kills, and with a remote, a disk or refs that fail.

import { mkdirSync, readdirSync, renameSync } from "node:fs";
import process from "node:process";
import fc from "fast-check";
import { listEpisodes } from "../../dist/lib/mod.js";
import { inTeam, type Team, work } from "../support/clones.ts";
import { sleep } from "../support/processes.ts";
import { type Sandbox, succeeded } from "../support/sandbox.ts";
import { DISK_BYTES, fill } from "./disk.ts";
import type { Trial } from "./trial.ts";

const PUSH = ["push", "--yes"];
const PULL = ["pull"];

export function sharing(trial: Trial): Promise<void> {
  return inTeam({ runtime: trial.box.runtime }, async (team) => {
    const clones = new Clones(trial, team);
    for (const play of [simultaneous, killed, unreachable, fullDisks, damagedRefs]) {
      const summary = await play(clones);
      clones.audit(play.name);
      trial.say(summary);
    }
  });
}

/** Three clones, and the account of what they were given to carry. */
class Clones {
  readonly trial: Trial;
  readonly team: Team;
  readonly all: Sandbox[];
  readonly #topics = new Map<string, string>();
  readonly #forgotten: string[] = [];

  constructor(trial: Trial, team: Team) {
    this.trial = trial;
    this.team = team;
    this.all = [team.first, team.clone(), team.clone()];
  }

  work(box: Sandbox): void {
    const topic = `topic${this.#topics.size + this.#forgotten.length}x`;
    this.#topics.set(work(box, topic), topic);
  }

  forgetOldest(box: Sandbox): void {
    const id = [...this.#topics.keys()].find((id) => box.has(box.journal(id))) ?? "";
    box.ok("forget", id);
    this.#forgotten.push(this.#topics.get(id) ?? "");
    this.#topics.delete(id);
  }

  /** It must fail with one line that says why. */
  expectFailure(box: Sandbox, args: string[], cause: RegExp): void {
    const { status, stderr } = box.capture(args);
    const isClear = status === 1 && cause.test(stderr) && stderr.trim().split("\n").length === 1;
    this.trial.expect(isClear, `${args[0]} should fail with ${cause}: exit ${status} ${stderr}`);
  }

  /** After one push and one pull each, every clone must have all that is not forgotten. */
  audit(when: string): void {
    const { trial, team } = this;
    for (const args of [PUSH, PULL]) {
      for (const box of this.all) {
        const { status, stderr } = box.capture(args);
        trial.expect(status === 0, `after ${when}, ${args[0]} said: ${stderr}`);
      }
    }
    const reachable = team.reachable();
    for (const topic of this.#forgotten) {
      trial.expect(!reachable.includes(topic), `after ${when}, the remote has ${topic}`);
    }
    for (const box of this.all) {
      const held = new Map(
        listEpisodes({ directory: box.repo }).map(({ id, title }) => [id, title]),
      );
      for (const [id, topic] of this.#topics) {
        if (!held.get(id)?.includes(topic) || !reachable.includes(topic)) {
          trial.losses.push(`${topic}, after ${when}`);
        }
      }
      trial.expect(
        held.size <= this.#topics.size,
        `after ${when}, a clone has an episode too many`,
      );
    }
  }
}

async function simultaneous(clones: Clones): Promise<string> {
  const { trial, all } = clones;
  const rounds = trial.size(10, 1);
  for (let round = 0; round < rounds; round++) {
    for (const box of all) clones.work(box);
    clones.forgetOldest(all[round % 3]);
    const running = all.flatMap((box) =>
      [PUSH, PUSH, PULL].map((args) => box.start(box.cli(args)))
    );
    for (const { done } of running) {
      const { status, stderr } = await done;
      trial.expect(status === 0, `one of several at once said: ${stderr}`);
    }
  }
  return `${rounds * 6} pushes and ${rounds * 3} pulls, nine at once`;
}

async function killed(clones: Clones): Promise<string> {
  const { trial, all, team } = clones;
  const blow = fc.record({
    clone: fc.nat(2),
    share: fc.integer({ min: 25, max: 100 }),
    isGroup: fc.boolean(),
  });
  const lifeMs = { push: 400, pull: 400 };
  let landed = 0;
  for (const [round, { clone, share, isGroup }] of trial.draw(blow, trial.size(100, 5)).entries()) {
    clones.work(all[clone]);
    if (round % 4 === 3) clones.forgetOldest(all[clone]);
    for (
      const [verb, args, box] of [["push", PUSH, all[clone]], [
        "pull",
        PULL,
        all[(clone + 1) % 3],
      ]] as const
    ) {
      const { child, done } = box.start(box.cli(args), { detached: true });
      const outlived = await Promise.race([done, sleep(lifeMs[verb] * share / 100)]) === undefined;
      if (outlived && child.exitCode === null) {
        process.kill(isGroup ? -child.pid! : child.pid!, "SIGKILL");
      }
      const { signal, ms } = await done;
      if (signal) landed++;
      lifeMs[verb] = signal ? lifeMs[verb] * 1.05 : ms;
    }
  }
  await sleep(500);
  // A remote that is a path runs in the process group that was killed. Its locks are git's to name.
  const locks = readdirSync(`${team.remote}/refs/capture`).filter((name) => name.endsWith(".lock"));
  for (const name of locks) team.first.remove(`${team.remote}/refs/capture/${name}`);
  return `${landed} kills of push and pull, half with git's processes; ${locks.length} locks left on the remote`;
}

async function unreachable(clones: Clones): Promise<string> {
  const { trial, team, all: [box] } = clones;
  const server = await team.serve();
  box.git("remote", "add", "served", server.url);
  clones.work(box);
  box.ok(...PUSH, "served");
  server.child.kill("SIGKILL");
  await server.done;
  renameSync(team.remote, `${team.remote}.away`);
  clones.work(box);
  clones.forgetOldest(box);
  for (const args of [PUSH, PULL]) {
    for (const remote of ["origin", "served"]) {
      clones.expectFailure(box, [...args, remote], /could not reach/);
    }
  }
  trial.expect(
    box.doctor().some(({ code }) => code === "push_failed"),
    "doctor missed the failed push",
  );
  renameSync(`${team.remote}.away`, team.remote);
  return "a remote that is gone, by path and over HTTP";
}

function fullDisks(clones: Clones): string {
  const { team, all: [first, second] } = clones;
  const whileFull = (folder: string, attempt: () => void) => {
    const copy = (from: string, to: string) => succeeded(first.run(["cp", "-a", `${from}/.`, to]));
    const aside = `${folder}.aside`;
    renameSync(folder, aside);
    mkdirSync(folder);
    succeeded(first.run(["mount", "-t", "tmpfs", "-o", `size=${8 * DISK_BYTES}`, "tmpfs", folder]));
    try {
      copy(aside, folder);
      for (let part = 0; part < 8; part++) fill(`${folder}/filler${part}`);
      attempt();
      for (let part = 0; part < 8; part++) first.remove(`${folder}/filler${part}`);
      first.remove(aside);
      copy(folder, aside);
    } finally {
      first.run(["umount", folder]);
    }
    renameSync(aside, folder);
  };
  const cause = /ENOSPC|No space|unable to|cannot store/i;
  clones.work(first);
  for (const folder of [team.remote, first.path(".git")]) {
    whileFull(folder, () => clones.expectFailure(first, PUSH, cause));
  }
  first.ok(...PUSH);
  for (const folder of [second.path(".git"), second.store]) {
    whileFull(folder, () => clones.expectFailure(second, PULL, cause));
  }
  return "a full disk under the remote, the pushing clone, the pulling clone and its store";
}

function damagedRefs(clones: Clones): string {
  const { team, all } = clones;
  const [one, two, three] = team.refs();
  const fetched = (ref: string) =>
    `.git/capture/sync/git/${ref.replace("capture", "capture-remotes/origin")}`;
  team.onRemote("update-ref", one, team.onRemote("rev-parse", "main:README.md"));
  team.forge(two, { "episodes/zz/torn.jsonl": "{" });
  team.onRemote("update-ref", "-d", three);
  all[0].write(fetched(one), "");
  all[1].write(fetched(two), `${"1".repeat(40)}\n`);
  all[2].write(`${fetched(one)}.lock`, "");
  for (const name of Object.keys(all[2].snapshot(`${all[2].store}/sync`))) {
    all[2].write(`${all[2].store}/sync/${name}`, "{\0");
  }
  for (const box of all) clones.work(box);
  return "refs that are gone, empty, locked, dangling or no commit, and damaged records of pushes";
}
