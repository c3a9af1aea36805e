import { test } from "node:test";
import type { Episode } from "../../hooks/episode/episode.ts";
import { foldEpisode } from "../../hooks/episode/fold.ts";
import { actionOn, lifeEventOf, phaseOf } from "../../hooks/episode/phase.ts";
import type { JournalRecord } from "../../hooks/episode/records.ts";
import { assert } from "../support/assert.ts";

const at = "2030-01-01T10:00:00.000Z";
const ended = { type: "ended", outcome: "ended", reason: "quit", pid: 7, budgetMs: 10_000 };
const interrupted = { ...ended, outcome: "interrupted", reason: null, budgetMs: 0 };
const continuation = (status: string, more = {}) => ({
  type: "continuation",
  transcript: { status },
  weight: "work",
  ...more,
});

function episodeOf(...records: object[]): Episode {
  const opened = { type: "opened", provider: "any", session: "s", transcript: "/t" };
  const journal = [opened, ...records].map((record) => ({ at, ...record }) as JournalRecord);
  return foldEpisode("id", journal) as Episode;
}

const observer = (afterMs: number, endHookRuns: boolean) => ({
  clock: () => Date.parse(at) + afterMs,
  isRunning: () => endHookRuns,
});

test("the journal gives the phase, and the phase says what recovery does", () => {
  const journals: [object[], string, string][] = [
    [[], "open", "interrupt"],
    [[ended], "unfinished", "finish"],
    [[ended, continuation("late")], "unfinished", "finish"],
    [[ended, continuation("missing")], "unfinished", "finish"],
    [[ended, continuation("missing", { weight: "none" })], "ended", "none"],
    [[ended, continuation("missing", { completedLater: true })], "ended", "none"],
    [[ended, continuation("read")], "ended", "none"],
    [[interrupted], "recovering", "finish"],
    [[interrupted, continuation("read")], "interrupted", "none"],
    [[interrupted, continuation("read"), ended], "unfinished", "finish"],
  ];
  for (const [records, phase, action] of journals) {
    const episode = episodeOf(...records);
    assert.deepEqual([phaseOf(episode), actionOn(episode, "recovery")], [phase, action]);
  }
});

test("an episode is sealing only while its end hook runs and has budget left", () => {
  assert.equal(actionOn(episodeOf(ended), "recovery", observer(500, true)), "preview");
  assert.equal(phaseOf(episodeOf(ended), observer(500, false)), "unfinished");
  assert.equal(phaseOf(episodeOf(ended), observer(10_000, true)), "unfinished");
  assert.equal(phaseOf(episodeOf(ended, { type: "sealed" }), observer(500, true)), "unfinished");
});

test("the first end counts, except that the client's own replaces an interruption", () => {
  const reasonAfter = (...ends: object[]) => episodeOf(...ends).ended?.reason;
  assert.equal(reasonAfter(ended, { ...ended, reason: "again" }), "quit");
  assert.equal(reasonAfter(ended, interrupted), "quit");
  assert.equal(reasonAfter(interrupted, ended), "quit");
});

test("a hook that the end overtook joins its episode, and any later one resumes it", () => {
  const action = (episode: Episode, beganAt: string, startsNewSession = false) =>
    actionOn(
      episode,
      lifeEventOf(episode, { beganAt, now: "2030-01-01T10:00:02.000Z", startsNewSession }),
    );
  const [before, after] = ["2030-01-01T09:59:59.000Z", "2030-01-01T10:00:01.000Z"];
  assert.equal(action(episodeOf(), after), "join");
  assert.equal(action(episodeOf(ended), before), "join");
  assert.equal(action(episodeOf(ended), after), "resume");
  assert.equal(action(episodeOf(ended), after, true), "join");
  assert.equal(action(episodeOf({ type: "started" }, ended), after, true), "resume");
  assert.equal(action(episodeOf(interrupted), before), "resume");
});
