import { type Session } from "../episode/ids.js";
import type { HookEvent } from "../providers/protocol.js";
import type { Environment } from "../support/environment.js";
import { type Project } from "./location.js";
/** A session stays with the project in which it was launched, wherever the model goes. */
export declare function findSessionProject(event: HookEvent, env: Environment): Project;
/** Saves the store's path for a session in a linked worktree, which may be deleted before the end. */
export declare function saveLocation(session: Session, project: Project, env: Environment): void;
export declare function removeSavedLocation(session: Session, env: Environment): void;
