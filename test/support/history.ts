// Fills a store with closed episodes of ten turns, whose words are as unevenly common as real ones.

import type { StoredTurn } from "../../hooks/episode/records.ts";
import { createEpisode, draftEpisode, settle, Store } from "../../hooks/store/mod.ts";
import { bareLines, fingerprintsOf } from "../../hooks/support/fingerprints.ts";
import { MINUTE_MS } from "../../hooks/support/time.ts";
import type { Sandbox } from "./sandbox.ts";

const SYLLABLES = "ba de ki lo mu na pe ri so tu va we xi yo za fa ge hi jo cu".split(" ");
const VOCABULARY = 50_000;

/** The word of rank `rank`. The lower the rank, the more episodes have it. */
export function wordOfRank(rank: number): string {
  return [...(rank + 20).toString(20)].map((digit) => SYLLABLES[parseInt(digit, 20)]).join("");
}

/** Every episode changes this file. */
export const BUSY_FILE = "src/busy.ts";

export function lineOfEpisode(index: number): string {
  return `export const setting${index} = ${index};\n`;
}

/** Episode 0 is the newest, and each is ten minutes older than the one before. */
export function addEpisodes(box: Sandbox, count: number): void {
  const store = new Store(box.store);
  let seed = 1;
  const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  const sentence = () =>
    `The ${
      Array.from({ length: 11 }, () => wordOfRank(Math.floor(VOCABULARY ** random()))).join(" ")
    }.`;
  const text = (sentences: number) => Array.from({ length: sentences }, sentence).join(" ");

  for (let index = count - 1; index >= 0; index--) {
    const steadyMs = Date.now() - (index + 1) * 10 * MINUTE_MS;
    const at = new Date(steadyMs).toISOString();
    const turns = Array.from({ length: 10 }, (_, place): StoredTurn => {
      const path = place === 0 ? BUSY_FILE : `src/${wordOfRank(Math.floor(random() * 2000))}.ts`;
      const lines = fingerprintsOf(
        bareLines(lineOfEpisode(index) + text(20).replaceAll(".", "\n")),
      );
      return {
        at,
        asked: text(2),
        said: [],
        outcome: "answered",
        answer: text(6),
        plan: null,
        files: [path],
        commits: [],
        pullRequests: [],
        commands: [{ command: "npm test", exitCode: 0 }],
        fingerprints: [{ path, lines }],
      };
    });
    const place = { worktree: box.repo, branch: "main", transcript: box.path(`../gone/${index}`) };
    const session = { provider: "claude-code", session: `generated-${index}` };
    const episode = draftEpisode(
      store,
      { type: "opened", at, steadyMs, ...session, ...place },
      Date.now,
    );
    createEpisode(store, episode, Date.now);
    const hook = { at, via: "claude-code project node", ms: 50, budgetMs: 10_000 };
    store.append(episode, [
      ...turns.map(({ asked }) => ({ type: "prompt", text: asked ?? "", ...hook } as const)),
      { type: "ended", at, outcome: "ended", reason: "other", pid: 1, budgetMs: 0 },
      { type: "turns", at, turns },
      {
        type: "continuation",
        at,
        title: turns[0].asked,
        goal: turns[0].asked,
        latestPrompts: [],
        lastAnswer: turns[9].answer,
        files: turns.flatMap(({ files }) => files),
        fileCount: turns.length,
        commits: [],
        commitCount: 0,
        failedCommands: [],
        tasks: [],
        summary: null,
        model: null,
        tokens: null,
        transcript: { status: "read", truncated: false },
        weight: "work",
        lastActiveAt: at,
        continues: null,
      },
      {
        type: "sealed",
        at,
        ms: 100,
        budgetMs: 10_000,
        budgetSetBy: "table",
        reserveMs: 0,
        steps: [],
      },
    ]);
    settle(store, episode);
  }
}
