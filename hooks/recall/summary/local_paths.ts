// Takes this machine's paths out of recorded text. They mean nothing to other readers, and name the user.

import type { Workspace } from "../../store/mod.ts";
import type { ThreadWork } from "./select.ts";

export function withoutLocalPaths({ project, env }: Workspace, work: ThreadWork): ThreadWork {
  const worktrees = [project.root, ...work.members.flatMap(({ worktree }) => worktree ?? [])];
  const rules = [
    // One worktree may lie inside another.
    ...[...new Set(worktrees)].sort((a, b) => b.length - a.length).flatMap((root) => [
      rule(root, "[/\\\\](?=[^\\s/])", ""),
      rule(root, WORD_END, "."),
    ]),
    rule(env.HOME ?? env.USERPROFILE ?? "", WORD_END, "~"),
  ];
  const clean = <T>(value: T): T =>
    JSON.parse(
      JSON.stringify(value),
      (_key, each) =>
        typeof each === "string" ? rules.reduce((text, apply) => apply(text), each) : each,
    );
  return { ...work, members: clean(work.members), notes: clean(work.notes) };
}

const WORD_END = "(?![\\w-]|\\.\\w)";

function rule(path: string, followedBy: string, replacement: string): (text: string) => string {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(?<![\\w./-])${literal}${followedBy}`, "g");
  return (text) => path.length > 1 ? text.replace(pattern, replacement) : text;
}
