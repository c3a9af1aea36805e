const hook = (script: string) => [{
  matcher: "",
  hooks: [{ type: "command", command: "${CLAUDE_PROJECT_DIR}/.claude/hooks/majordomus-" + script }],
}];

/** The 966 bytes that `majordomus capture install` wrote. */
export const PREDECESSOR = JSON.stringify(
  {
    hooks: {
      UserPromptSubmit: hook("capture"),
      SessionStart: hook("session-start"),
      SessionEnd: hook("session-end"),
      PreCompact: hook("session-compact"),
    },
  },
  null,
  2,
) + "\n";

export function withoutTimeouts(settings: string): string {
  return settings.replace(/,\s*"timeout(Sec)?": \d+/g, "");
}
