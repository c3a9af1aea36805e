import { asText, type JsonObject } from "../../support/json.ts";
import type { Provider } from "../../timeouts.ts";

/** Lists the sessions that a tool call names in its `_meta`. Only Codex names one there. */
export function sessionsNamedIn(meta: JsonObject): { provider: Provider; session: string }[] {
  const session = asText(meta.sessionId);
  return session === undefined ? [] : [{ provider: "codex", session }];
}
