// Runs a command's question in this project or, with --everywhere, in each of the user's.

import { isAbsolute } from "node:path";
import { shellQuote } from "../platform/shell.ts";
import { askEverywhere, type Everywhere } from "../recall/everywhere.ts";
import { visible } from "../support/text.ts";
import { type Flag, UsageError } from "./arguments.ts";
import type { Invocation } from "./command.ts";

export const EVERYWHERE_FLAG: Record<string, Flag> = {
  everywhere: { help: "in all your projects, from any folder" },
};

/** Each project is asked as if from its top folder. Without --everywhere there is no `project`. */
export async function askProjects<T>(
  invocation: Invocation,
  ask: (each: Invocation, project?: string) => T | Promise<T>,
): Promise<Everywhere<T>["answers"]> {
  const { args } = invocation;
  if (!args.has("everywhere")) return [{ answer: await ask(invocation) }];
  if (args.all("file").some((path) => isAbsolute(path) || path.split(/[\\/]/).includes(".."))) {
    throw new UsageError(
      "With --everywhere, give --file from the top of a project, as in src/cart.",
    );
  }
  const { answers, skipped } = await askEverywhere(
    invocation.workspace,
    (workspace, project) =>
      ask({ ...invocation, workspace, directory: workspace.project.root }, project),
  );
  skipped.forEach(invocation.workspace.progress);
  return answers;
}

/** Gives a project's folder as it can be typed after -C. */
export function typedFolder(project: string): string {
  return visible(shellQuote(project));
}
