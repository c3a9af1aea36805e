import type { Episode } from "../episode/episode.js";
import { type Session } from "../episode/ids.js";
import type { RecordOf } from "../episode/records.js";
import { type Clock } from "../support/time.js";
import { type ReadOptions, type Store } from "./store.js";
export declare function latestEpisode(store: Store, session: Session, options?: ReadOptions): Episode | undefined;
/** Gives the last few episodes that led up to `episode` in its session, the latest first. */
export declare function resumedEpisodes(store: Store, episode: Episode): Episode[];
/** Gives the episode that `opened` would begin, and writes nothing. */
export declare function draftEpisode(store: Store, opened: RecordOf<"opened">, clock: Clock): Episode;
/** A store with no journals yet has a whole index. */
export declare function makeJournalsDirectory(store: Store): void;
/** Writes a draft's first record. The index is written first, so that no kill can hide a journal. */
export declare function createEpisode(store: Store, draft: Episode, clock: Clock): void;
/** Closes an episode. It stays unsettled, or becomes so again, until it has its continuation. */
export declare function appendEnd(store: Store, episode: Episode, ended: RecordOf<"ended">): void;
export declare function appendReopening(store: Store, episode: Episode, at: string): void;
export declare function appendNote(store: Store, episode: Episode, note: RecordOf<"note">): void;
/** Lists a finished episode for later briefings. Recovery then stops looking at it. */
export declare function settle(store: Store, episode: Episode): void;
export declare function listAsSettled(store: Store, episode: Episode): void;
/** A hook that was killed while opening an episode leaves it in the index with no journal. */
export declare function dropAbandonedOpenings(store: Store, clock: Clock): void;
