import { join } from "node:path";
import process from "node:process";
import { userDirectory } from "../../support/environment.ts";
import { commonFields, type Protocol } from "../protocol.ts";

export function copilotHome(): string {
  return userDirectory("COPILOT_HOME", ".copilot");
}

/** Most payloads do not name the transcript. Only a plain id may become part of a path. */
function transcriptOf(session: string): string | undefined {
  if (!/^[\w-]+$/.test(session)) return undefined;
  return join(copilotHome(), "session-state", session, "events.jsonl");
}

export const copilotProtocol: Protocol = {
  title: "Copilot CLI",
  sessionVariable: "COPILOT_AGENT_SESSION_ID",

  read(payload) {
    const event = commonFields("copilot", payload);
    return {
      ...event,
      transcript: event.transcript ?? transcriptOf(event.session),
      clientPid: process.ppid,
      // An interactive session ends with `user_exit`.
      headless: event.reason === "complete",
    };
  },

  output: (briefing) => ({ additionalContext: briefing.text }),
};
