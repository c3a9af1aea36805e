import type { RecordOf } from "./records.ts";

/** Makes the continuation of an episode that only holds notes. */
export function emptyContinuation(at: string): RecordOf<"continuation"> {
  return {
    type: "continuation",
    at,
    ...{ title: null, goal: null, lastAnswer: null, summary: null, model: null, tokens: null },
    ...{ highlights: [], latestPrompts: [], failedCommands: [], tasks: [], files: [], commits: [] },
    fileCount: 0,
    commitCount: 0,
    transcript: { status: "missing", truncated: false },
    weight: "none",
    lastActiveAt: at,
    continues: null,
  };
}
