const OWN_FOLDER =
  /(?:^|[\\/])\.(?:claude|codex|gemini|copilot)[\\/](?:plans|projects|tmp|memories|agent-memory(?:-local)?|session-state|worktrees)[\\/]/;

/** Whether a path lies where a client keeps its plans, its memory or a subagent's worktree. */
export function isClientsOwnFile(path: string): boolean {
  return OWN_FOLDER.test(path);
}
