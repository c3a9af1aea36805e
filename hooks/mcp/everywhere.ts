// Lets a tool reach the user's other projects, once the person has allowed that for this clone.

import { BadQuestion } from "../recall/bad_question.ts";
import { askEverywhere, type Everywhere } from "../recall/everywhere.ts";
import { listedProjects, projectFolder, settingsOf, type Workspace } from "../store/mod.ts";
import type { Call } from "./tool.ts";

/**
 * Asks this project, or each of the user's as if from its top folder.
 * @throws {BadQuestion}
 */
export async function askProjects<T>(
  { workspace, directory }: Call,
  isEverywhere: boolean,
  ask: (workspace: Workspace, directory: string) => T,
): Promise<Everywhere<T>> {
  if (!isEverywhere) return { answers: [{ answer: ask(workspace, directory) }], skipped: [] };
  checkAllowed(workspace);
  return await askEverywhere(workspace, (each) => ask(each, each.project.root));
}

/**
 * Opens the project that a search has named, or else this one.
 * @throws {BadQuestion}
 */
export function projectNamed(own: Workspace, folder: string | undefined): Workspace {
  if (folder === undefined || folder === projectFolder(own.project)) return own;
  checkAllowed(own);
  const other = listedProjects(own).workspaces.find(({ project }) =>
    projectFolder(project) === folder
  );
  if (other) return other;
  throw new BadQuestion("There is no such project. Give its folder as `search` named it.");
}

function checkAllowed(workspace: Workspace): void {
  if (settingsOf(workspace).everywhere === "on") return;
  throw new BadQuestion(
    "Other projects are closed to this session. Only the person may open them, by running " +
      "`capture config everywhere on` here.",
  );
}
