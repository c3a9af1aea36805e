import type { System } from "../platform/system.js";
import { type Project } from "./location.js";
import { Store, type StoreOptions } from "./store.js";
/** All that the core is handed: a project, its store, and the clock and environment to use. */
export interface Workspace extends System {
    project: Project;
    store: Store;
}
export declare function openWorkspace(directory: string, system: System): Workspace;
/** Opens the store where it lies. For a history from before `git init`, that is outside git. */
export declare function storeForReading(project: Project, { env }: System): Store;
/** Opens the store for writing. A history from before `git init` moves into the repository. */
export declare function storeForWriting(project: Project, { env, pid }: System, options?: StoreOptions): Store;
/** Readies a workspace for a command that changes the history, and rebuilds a lost index. */
export declare function forChanges(workspace: Workspace): Workspace;
