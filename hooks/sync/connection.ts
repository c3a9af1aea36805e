// Works out which remote is meant, and under which address this clone speaks to it.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Deadline } from "../budget/deadline.ts";
import {
  type Direction,
  type Remote,
  RemoteSettings,
  SETTINGS_QUESTIONS,
  withoutCredentials,
} from "../git/exchange/remotes.ts";
import type { Repository } from "../git/repository.ts";
import { gitAnswer, tryGit } from "../git/run.ts";
import type { Workspace } from "../store/mod.ts";
import { type CacheCall, cachePath } from "./cache.ts";

/** All that an exchange with one remote needs. */
export interface Connection {
  workspace: Workspace;
  git: CacheCall;
  remote: Remote;
  email: string;
}

export interface Destination {
  direction: Direction;
  /** A remote's name, a URL, or a path from `directory`. Default: the remote of `branch`. */
  typed: string | undefined;
  directory: string;
  branch: string | null | undefined;
}

/** Gives one connection for each URL of the remote. */
export async function connect(
  workspace: Workspace,
  destination: Destination,
  deadline = new Deadline(Infinity),
): Promise<Connection[]> {
  const git = { repository: requireRepository(workspace), env: workspace.env, deadline };
  const [remotes = "", config = ""] = await Promise.all(
    SETTINGS_QUESTIONS.map(async (question) => {
      const { status, output } = await tryGit(git, [...question]);
      // `git config` exits with 1 if nothing is set.
      if (status !== 0 && output) throw new Error(`Git says: ${output.trim().split("\n", 1)[0]}`);
      return output;
    }),
  );
  const settings = new RemoteSettings(remotes, config);
  const found = remotesFor(settings, destination);
  const email = requireEmail(settings);
  const gitDir = cachePath(workspace.store);
  return found.map((remote) => ({ workspace, git: { ...git, gitDir }, remote, email }));
}

/** The same settings as `connect` reads, for a caller that cannot wait. */
export function remoteSettings({ project: { root }, env }: Workspace): RemoteSettings {
  const [remotes, config] = SETTINGS_QUESTIONS.map((args) => gitAnswer(root, [...args], env));
  return new RemoteSettings(remotes ?? "", config ?? "");
}

export function requireRepository({ project }: Workspace): Repository {
  if (project.repository) return project.repository;
  throw new Error("Episodes travel over git, and this folder is in no git repository.");
}

export function requireEmail({ email }: RemoteSettings): string {
  if (email) return email;
  throw new Error(
    "Episodes are told apart by their author's address. Set it: git config user.email <address>",
  );
}

export function remotesFor(settings: RemoteSettings, destination: Destination): Remote[] {
  const { direction, directory, branch, typed = settings.usual(direction, branch) } = destination;
  const { names } = settings;
  const choice = names.length > 0
    ? `Name one of: ${names.join(", ")}.`
    : "Add one: git remote add origin <url>";
  if (typed === undefined) throw new Error(`This branch has no remote. ${choice}`);
  if (names.includes(typed) || typed.includes(":")) return settings.resolve(typed, direction);
  const path = resolve(directory, typed);
  if (/[\\/]|\.git$/.test(typed) && existsSync(path)) return settings.resolve(path, direction);
  throw new Error(`There is no remote "${withoutCredentials(typed)}". ${choice}`);
}
