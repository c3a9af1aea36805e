// Counts the sessions that `import` would take, from the ends of their files alone.

import type { SessionFile } from "../../providers/past/identify.ts";
import { settingsOf, type Workspace } from "../../store/mod.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { verdictOn } from "./eligibility.ts";
import { filesInArchives, sessionsIn } from "./past_sessions.ts";
import { ProjectDirectories } from "./project_directories.ts";

/** Each client's folder gets these limits, so that a large one cannot hide the others. */
const LIMIT_MS = 400;
const MAX_FILES = 500;

export interface ImportableCount {
  count: number;
  /** False if the search stopped at a limit, so that there may be more. */
  isComplete: boolean;
}

/** It writes nothing. It is only ever a hint, so a failure gives a count of 0. */
export function countImportable(workspace: Workspace): ImportableCount {
  try {
    return settingsOf(workspace).recording === "off"
      ? { count: 0, isComplete: true }
      : search(workspace);
  } catch {
    return { count: 0, isComplete: false };
  }
}

function search(workspace: Workspace): ImportableCount {
  const { env, clock } = workspace;
  const directories = new ProjectDirectories(workspace);
  let [count, isComplete] = [0, true];
  for (const provider of PROVIDERS) {
    const files: SessionFile[] = [];
    const untilMs = clock() + LIMIT_MS;
    for (const file of filesInArchives(env, directories, [provider])) {
      if (file && "session" in file && file.firstMessage) files.push(file);
      if (files.length < MAX_FILES && clock() < untilMs) continue;
      isComplete = false;
      break;
    }
    // Only a reading can tell whether a session that has an episode has gained a turn.
    count += sessionsIn(files).filter((session) => !verdictOn(workspace, session).reason).length;
  }
  return { count, isComplete };
}
