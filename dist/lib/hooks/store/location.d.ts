import { type Repository } from "../git/repository.js";
import type { Environment } from "../support/environment.js";
/** Where work is going on, and where its history belongs. */
export interface Project {
    /** The top of the working tree or, outside git, of the project. */
    root: string;
    repository: Repository | undefined;
    /** This directory need not exist yet. */
    storeDirectory: string;
}
export declare function userStateDirectory(env: Environment): string;
export declare function findProject(directory: string, env: Environment): Project;
/** Finds a store from before `git init` that has yet to move into the repository. */
export declare function storeBeforeGit(project: Project, env: Environment): string | undefined;
