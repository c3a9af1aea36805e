import type { Deadline } from "../budget/deadline.js";
import type { Episode } from "../episode/episode.js";
import { type Session } from "../episode/ids.js";
import type { Deleted } from "../episode/records.js";
import { type Clock } from "../support/time.js";
import { type Store } from "./store.js";
/** Deletes episodes, and gives their ids. */
export declare function deleteEpisodes(store: Store, episodes: Iterable<Episode>, cause: Deleted["cause"], clock: Clock): string[];
/** Gives the time before which the session's transcript must not be read, if there is one. */
export declare function withheldBefore(store: Store, session: Session): string | undefined;
/** Tells how the last of the session's deleted episodes went, if it has any. */
export declare function deletionCause(store: Store, session: Session): Deleted["cause"] | undefined;
/** Keeps the session's episodes from reading what its transcript holds from before `before`. */
export declare function withholdBefore(store: Store, session: Session, before: string, clock: Clock): void;
export declare function hasUncopiedMarks(store: Store): boolean;
export declare function copyOldMarks(store: Store, clock: Clock, deadline?: Deadline): void;
