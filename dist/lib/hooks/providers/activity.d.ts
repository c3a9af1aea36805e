import { type JsonObject } from "../support/json.js";
export interface Task {
    text: string;
    status: "pending" | "in_progress";
}
export interface FailedCommand {
    command: string;
    exitCode: number;
    output: string;
}
export interface Tokens {
    /** Cached input included. */
    input: number;
    output: number;
}
/** What a transcript says happened. Readers report here, and values of a wrong type are ignored. */
export declare class Activity {
    #private;
    readonly prompts: string[];
    readonly edits: Set<string>;
    /** The model edited a file, ran a command or changed a task. */
    acted: boolean;
    readonly failedCommands: Map<string, FailedCommand>;
    answer?: string;
    summary?: string;
    model?: string;
    lastAnswerAt?: string;
    /** So the answer was a remark in mid-turn. */
    actedSinceAnswer: boolean;
    /** The reader knew at least one line. */
    recognised: boolean;
    headless: boolean;
    /** A turn has begun and not ended. */
    busy: boolean;
    /** The client has written all that it had. */
    flushed: boolean;
    /** Drops what belongs to the episodes before this one. */
    beginEpisode(): void;
    asked(text: unknown): void;
    answered(text: unknown, at: unknown): void;
    edited(path: unknown): void;
    /** Only a command's last run counts. */
    ran(command: unknown, exitCode: unknown, output: unknown): void;
    /** Adds a task, or updates the parts that are given. */
    task(id: unknown, text: unknown, status: unknown): void;
    /** Replaces all tasks with `items`, whose text is under `textKey`. */
    planned(items: unknown, textKey: string): void;
    /** Clients repeat a response's usage, so each `id` counts once. */
    used(id: unknown, model: unknown, inputs: unknown[], output: unknown): void;
    get unfinishedTasks(): Task[];
    get tokens(): Tokens | undefined;
}
/** How to read one provider's JSON Lines transcript. */
export interface TranscriptFormat {
    /** Found in every line that is worth parsing. */
    marker: RegExp;
    /** Makes the function that takes each such line in turn, and says whether it knew the line. */
    reader(activity: Activity): (line: JsonObject) => boolean;
    /** Further transcripts whose edits belong to the session. */
    companions?(path: string): string[];
    /** The client still writes after the end hook has begun. Its reader sets `flushed`. */
    lags?: boolean;
}
/** Message content that is either a string or a list of `{text}` blocks. */
export declare function textOf(content: unknown): string;
