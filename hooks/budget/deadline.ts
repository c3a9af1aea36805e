import { uptimeMs } from "../platform/uptime.ts";

/** Thrown by {@linkcode Deadline.check}. */
export class DeadlinePassed extends Error {}

/** The time by which a step must finish, and the means to stop with it. */
export class Deadline {
  readonly #atMs: number;
  readonly #listeners: (() => void)[] = [];
  #stopped = false;

  /** `atMs` counts from the start of the process. */
  constructor(atMs: number) {
    this.#atMs = atMs;
  }

  get remainingMs(): number {
    return this.#stopped ? 0 : Math.max(0, this.#atMs - uptimeMs());
  }

  /** A signal that aborts with the step. It is made on demand, because making one slows a hook. */
  get signal(): AbortSignal {
    const controller = new AbortController();
    this.onStop(() => controller.abort(new DeadlinePassed()));
    return controller.signal;
  }

  /** Throws once time is up. No timer can interrupt synchronous work, so loops call this. */
  check(): void {
    if (this.remainingMs === 0) throw new DeadlinePassed();
  }

  /** Calls `listener` when the step is over, for whatever reason. */
  onStop(listener: () => void): void {
    if (this.#stopped) listener();
    else this.#listeners.push(listener);
  }

  stop(): void {
    this.#stopped = true;
    for (const listener of this.#listeners.splice(0)) listener();
  }
}
