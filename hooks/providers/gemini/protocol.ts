import { TIMEOUTS } from "../../timeouts.ts";
import { commonFields, contextOutput, personsPrompt, type Protocol } from "../protocol.ts";

// Gemini escapes the angle brackets inside, so the first closing tag is the real one.
const HOOK_CONTEXT = /^(?:<hook_context>[^]*?<\/hook_context>\s*)+/;

export function withoutHookContext(prompt: string): string {
  return prompt.replace(HOOK_CONTEXT, "");
}

export const geminiProtocol: Protocol = {
  title: "Gemini CLI",
  ignoresStartOutput: ["clear"],

  read(payload, { parentPid }) {
    const event = commonFields("gemini", payload);
    const typed = event.prompt && withoutHookContext(event.prompt);
    return {
      ...event,
      clientPid: parentPid,
      prompt: personsPrompt(typed),
      // Only a headless run puts start output in front of the prompt.
      headless: typed !== event.prompt,
      // An automatic PreCompress comes before every model request, compressing or not.
      isFalseAlarm: payload.trigger === "auto",
    };
  },

  output: (briefing, moment) => ({
    ...contextOutput(TIMEOUTS.gemini[moment].event, briefing),
    systemMessage: briefing.notice,
  }),
};
