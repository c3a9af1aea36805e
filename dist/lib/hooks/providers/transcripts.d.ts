import type { Deadline } from "../budget/deadline.js";
import type { Provider } from "../timeouts.js";
import { Activity } from "./activity.js";
/** `late` means that the client had yet to write its last lines. */
export type TranscriptStatus = "read" | "missing" | "late" | "unrecognised";
export interface TranscriptSource {
    provider: Provider;
    path: string | undefined;
    /** Where this episode begins in the file. */
    offset: number;
    /** What is not stamped with this time or a later one may not be taken. */
    earliest: string | undefined;
    /** When this episode began. */
    startedAt: string;
}
export interface Transcript {
    activity: Activity;
    status: TranscriptStatus;
    /** Only the file's tail was read. */
    truncated: boolean;
}
export declare const NO_TRANSCRIPT: Transcript;
/** Reads a bounded tail of a transcript, as it is now. */
export declare function readTranscript(source: TranscriptSource, deadline: Deadline): Transcript;
/** Like {@linkcode readTranscript}, but gives a client that is quitting a moment to finish it. */
export declare function readFinalTranscript(source: TranscriptSource, deadline: Deadline): Promise<Transcript>;
