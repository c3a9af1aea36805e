// Copilot CLI keeps a session in session-state/<session>/events.jsonl. An older release has
// session-state/<session>.jsonl.

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { asObject, asText } from "../../support/json.ts";
import type { Archive } from "../past/archive.ts";
import { pathsIn, smallFile } from "../past/folders.ts";
import { copilotHome } from "./config.ts";

const IN_USE = /^inuse\.(\d+)\.lock$/;
const HAS_CONTEXT = ["session.start", "session.resume", "session.context_changed"];

export function directoryIn(folder: string): string | undefined {
  return /^cwd: (["']?)(.+?)\1\r?$/m.exec(smallFile(join(folder, "workspace.yaml")))?.[2];
}

export const copilotArchive: Archive = {
  *files(env) {
    for (const entry of pathsIn(join(copilotHome(env), "session-state"))) {
      const path = join(entry, "events.jsonl");
      if (entry.endsWith(".jsonl")) yield { path: entry };
      else if (existsSync(path)) yield { path, cwd: directoryIn(entry) };
    }
  },

  header({ type, data }) {
    const { sessionId, context } = asObject(data);
    const session = type === "session.start" && asText(sessionId);
    if (!session) return undefined;
    const { cwd, gitRoot, branch, headCommit } = asObject(context);
    return {
      session,
      cwd: asText(cwd),
      root: asText(gitRoot),
      branch: asText(branch),
      commit: asText(headCommit),
    };
  },

  messageKey: ({ type, id, data }) =>
    type === "user.message" || type === "assistant.message"
      ? `${asText(id)} ${asText(asObject(data).content)?.slice(0, 200)}`
      : undefined,

  remarks() {
    let ownRoot: unknown;
    let startMs = NaN;
    return ({ type, data, timestamp }) => {
      const ms = Date.parse(asText(timestamp) ?? "");
      if (type === "session.start") {
        startMs = Math.min(ms, Date.parse(asText(asObject(data).startTime) ?? "") || ms);
      }
      // A fork has a start of its own, and then its parent's events with their times.
      if (ms < startMs) return { isCopy: true };
      if (type === "user.message") startMs = NaN;
      if (!HAS_CONTEXT.includes(type as string)) return {};
      const { gitRoot, branch } = asObject(asObject(data).context ?? data);
      // The model may go into another repository.
      if (gitRoot !== (ownRoot ??= gitRoot)) return {};
      return { branch: branch === "HEAD" ? null : asText(branch) };
    };
  },

  hasQuit: (last) =>
    last.findLast(({ type }) => !asText(type)?.startsWith("hook."))?.type === "session.shutdown",

  isInUse: (_session, path, { isRunning }) =>
    pathsIn(dirname(path), IN_USE)
      .some((lock) => isRunning(Number(IN_USE.exec(basename(lock))?.[1]))),
};
