// Tells whether the directory that a transcript names is this project's, and in which working tree.

import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, resolve, sep } from "node:path";
import { historyOf } from "../../git/branch_history.ts";
import { findRepository, type Repository, worktrees } from "../../git/repository.ts";
import type { Header, Whereabouts } from "../../providers/past/archive.ts";
import { findProject, recentWork, type Workspace } from "../../store/mod.ts";
import { orUnknown } from "../../support/errors.ts";

/** Clients, and many people, keep their linked worktrees in such a folder of the main checkout. */
const NESTED_WORKTREE = /^(?:[\\/]\.[\w-]+)?[\\/]\.?worktrees[\\/][^\\/]+/;
const MAX_DIRECTORIES = 2000;

export interface WorkingTree {
  root: string;
  /** Absent outside git, and for a worktree that has been removed. */
  repository?: Repository;
}

export class ProjectDirectories implements Whereabouts {
  readonly roots: string[];
  readonly #workspace: Workspace;
  readonly #known = new Map<string, WorkingTree | undefined>();
  #formerRoots: string[] | undefined;

  constructor(workspace: Workspace) {
    const { root, repository } = workspace.project;
    this.#workspace = workspace;
    this.roots = [...new Set([root, ...repository ? worktrees(repository) : []])];
  }

  directories(): string[] {
    const found = [...this.roots];
    for (const directory of found) {
      if (found.length >= MAX_DIRECTORIES) break;
      for (const entry of orUnknown(() => readdirSync(directory, { withFileTypes: true })) ?? []) {
        const isOwn = entry.isDirectory() && ![".git", "node_modules"].includes(entry.name);
        if (isOwn) found.push(join(directory, entry.name));
      }
    }
    return found;
  }

  includes(cwd: string): boolean {
    return this.workingTreeOf({ cwd }) !== undefined;
  }

  workingTreeOf({ cwd, root, branch, commit }: Omit<Header, "session">): WorkingTree | undefined {
    if (cwd === undefined || !isAbsolute(cwd)) return undefined;
    if (!this.#known.has(cwd)) this.#known.set(cwd, orUnknown(() => this.#find(resolve(cwd))));
    const known = this.#known.get(cwd);
    if (known || !branch || !commit || existsSync(cwd)) return known;
    // Git forgets a removed worktree. Its branch's log stays, and has the commit that it stood at.
    const { repository } = this.#workspace.project;
    const { entries = [], startPoint } = repository ? historyOf(repository, branch) : {};
    const wasHere = startPoint !== undefined && entries.some(({ to }) => to === commit);
    return wasHere ? { root: root ?? cwd } : undefined;
  }

  #find(cwd: string): WorkingTree | undefined {
    const { project, env } = this.#workspace;
    if (!project.repository) {
      return findProject(cwd, env).root === project.root ? { root: project.root } : undefined;
    }
    const repository = findRepository(cwd);
    const isOurs = repository?.commonDir === project.repository.commonDir;
    const enclosing = repository && isOurs ? { root: repository.root, repository } : undefined;
    if (existsSync(cwd)) return enclosing;

    const isRemoved = (root: string) => (cwd + sep).startsWith(root + sep) && !existsSync(root);
    const nested = enclosing && NESTED_WORKTREE.exec(cwd.slice(enclosing.root.length))?.[0];
    const root = [
      ...this.roots,
      ...this.#rootsOnRecord(),
      ...nested ? [enclosing.root + nested] : [],
    ]
      .find(isRemoved);
    return root ? { root } : enclosing;
  }

  /** Lists the working trees in which hooks have lately recorded work. */
  #rootsOnRecord(): string[] {
    const { store } = this.#workspace;
    return this.#formerRoots ??= recentWork(store)
      .flatMap(({ id }) => store.read(id, { conversation: "none" })?.worktree ?? []);
  }
}
