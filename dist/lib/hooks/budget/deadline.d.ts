/** Thrown by {@linkcode Deadline.check}. */
export declare class DeadlinePassed extends Error {
}
/** The time by which a step must finish, and the means to stop with it. */
export declare class Deadline {
    #private;
    /** `atMs` counts from the start of the process. */
    constructor(atMs: number);
    get remainingMs(): number;
    /** A signal that aborts with the step. It is made on demand, because making one slows a hook. */
    get signal(): AbortSignal;
    /** Throws once time is up. No timer can interrupt synchronous work, so loops call this. */
    check(): void;
    /** Calls `listener` when the step is over, for whatever reason. */
    onStop(listener: () => void): void;
    stop(): void;
}
