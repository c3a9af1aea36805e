import { isProvider, type Provider } from "../timeouts.ts";

const RESUME: Record<Provider, (session: string) => string> = {
  "claude-code": (session) => `claude --resume ${session}`,
  codex: (session) => `codex resume ${session}`,
  gemini: (session) => `gemini --resume ${session}`,
  copilot: (session) => `copilot --resume=${session}`,
};

/** Gives the client's own command to resume a session. Only a plain id may become part of one. */
export function resumeCommand(provider: string, session: string): string | undefined {
  return isProvider(provider) && /^\w[\w-]*$/.test(session) ? RESUME[provider](session) : undefined;
}
