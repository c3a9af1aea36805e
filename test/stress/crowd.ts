// Many sessions at once across worktrees, while turn hooks, ends, recoveries and deletions race.

import fc from "fast-check";
import { firstEpisodeId } from "../../hooks/episode/ids.ts";
import { DAY_MS } from "../../hooks/support/time.ts";
import { readEpisode } from "../../mod.ts";
import { sleep } from "../support/processes.ts";
import type { Session } from "../support/session.ts";
import type { Trial } from "./trial.ts";

const WORKTREES = ["../tree-1", "../tree-2", "../tree-3", "../tree-4"];

const script = fc.record({
  prompts: fc.integer({ min: 1, max: 3 }),
  pauseMs: fc.integer({ min: 0, max: 8000 }),
  ends: fc.constantFrom(0, 1, 2),
});

export async function crowd(trial: Trial): Promise<void> {
  const { box } = trial;
  const count = trial.size(32, 12);
  box.install();
  for (const tree of WORKTREES) box.git("worktree", "add", "--quiet", tree);

  // The first age must spare all of this round. The second deletes episodes as they close.
  for (const age of Array(trial.size(3, 1)).fill(["1d", "0s"]).flat()) {
    for (const cwd of WORKTREES) box.session({ cwd }).play("Old work", { answer: "Done" });
    box.age(2 * DAY_MS);
    const sessions = trial.draw(script, count).map((plan, index) => ({
      ...plan,
      session: box.session({ cwd: WORKTREES[index % WORKTREES.length] }),
    }));

    const deleted = new Set<string>();
    let isOver = false;
    const repeat = async (args: string[]) => {
      do {
        const { status, stdout, stderr } = await box.start(box.cli([...args, "--json"])).done;
        trial.expect(stderr === "", `${args[0]} exited with ${status}: ${stderr}`);
        for (const id of JSON.parse(stdout || "{}").deleted ?? []) deleted.add(id);
      } while (!isOver);
    };
    const chores = [["prune", "--older-than", age], ["prune", "--older-than", age], [
      "doctor",
      "--fix",
    ]].map(repeat);
    await Promise.all(sessions.map((plan) => play(trial, plan)));
    isOver = true;
    await Promise.all(chores);

    const pruned = sessions.filter(({ session }) => deleted.has(idOf(session)));
    trial.expect(age === "0s" || pruned.length === 0, "prune deleted a recent episode");
    for (const { session } of pruned) trial.release(session.id);
    await trial.expectRecovery(sessions.map(({ session }) => session));
    const episodes = trial.episodes();
    trial.expect(!episodes.some(({ id }) => deleted.has(id)), "a deleted episode came back");
    for (const { session, prompts } of sessions.filter((each) => !pruned.includes(each))) {
      const counts = episodes.filter((each) => each.session === session.id).map((each) =>
        each.promptCount
      );
      trial.expect(
        `${counts}` === `${prompts}`,
        `${prompts} prompts became episodes of [${counts}]`,
      );
    }
    trial.audit();
    trial.release();
    trial.say(
      `${count} sessions in ${WORKTREES.length} worktrees, ` +
        `${sessions.filter(({ ends }) => ends === 0).length} crashed, ` +
        `${sessions.filter(({ ends }) => ends === 2).length} ended twice; ` +
        `prune --older-than ${age} took ${deleted.size} episodes, ${pruned.length} of them from this round`,
    );
  }
}

function idOf({ provider, id }: Session): string {
  return firstEpisodeId({ provider, session: id });
}

async function play(
  trial: Trial,
  { session, prompts, pauseMs, ends }: {
    session: Session;
    prompts: number;
    pauseMs: number;
    ends: number;
  },
): Promise<void> {
  await sleep(pauseMs / 2);
  trial.expectQuiet(await session.spawn("start").done, "start");
  const texts = Array.from({ length: prompts }, (_, index) => `Prompt ${index} of ${session.id}`);
  await Promise.all(texts.map((text) => trial.prompt(session, text)));
  const edit = { write: `${session.id}.txt` };
  // Each turn's hook races those of the others, and the compaction.
  const hooks = texts.slice(0, -1).map((text) => {
    trial.converse(session, text, `Answer to ${text}`, edit);
    return session.spawn("turn").done;
  });
  hooks.push(session.spawn("compact").done);
  for (const result of await Promise.all(hooks)) trial.expectQuiet(result, "turn or compact");
  await sleep(pauseMs / 2);

  // No recovery and no prune may touch a session that is live.
  const { state, promptCount } = readEpisode(idOf(session), { directory: trial.box.repo });
  if (state !== "open" || promptCount !== prompts) {
    trial.losses.push(`live ${session.id} is ${state}, with ${promptCount} prompts`);
  }
  trial.converse(session, texts[prompts - 1], "The last answer", edit);
  const endings = [
    session.spawn("turn").done,
    ...Array.from({ length: ends }, () => session.spawn("end").done),
  ];
  // The client is gone at once, so that recoveries race its last hooks.
  await session.crash();
  for (const result of await Promise.all(endings)) trial.expectQuiet(result, "turn or end");
}
