import { readSync } from "node:fs";
import process from "node:process";
import { type JsonObject, parseObject } from "../support/json.ts";
import { currentRuntime } from "../support/runtime.ts";

const MAX_BYTES = 32 << 20;
const MAX_DEPTH = 100;
const MAX_SILENCE_MS = 1000;
const MAX_WAIT_MS = 5000;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [34, 92, 91, 93, 123, 125];

/** Collects bytes until they hold a whole JSON value, since a client may keep the pipe open. */
class Collector {
  readonly #chunks: Buffer[] = [];
  #size = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;

  /** The payload, once it is whole. Errors never quote it: they go to the log. */
  add(chunk: Buffer): JsonObject | undefined {
    const end = this.#endIn(chunk);
    this.#chunks.push(chunk.subarray(0, end));
    this.#size += end ?? chunk.length;
    if (this.#size > MAX_BYTES) throw new Error(`the payload is over ${MAX_BYTES >> 20} MB`);
    if (end === undefined) return undefined;
    const payload = parseObject(Buffer.concat(this.#chunks).toString().trim());
    if (!payload) throw new Error("the payload is not a JSON object");
    return payload;
  }

  get problem(): Error {
    const size = this.#size;
    return new Error(size ? `${size} bytes of input held no whole JSON object` : "no input came");
  }

  #endIn(chunk: Buffer): number | undefined {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.#escaped) this.#escaped = false;
      else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = byte === BACKSLASH;
      else if (byte === OPEN || byte === OPEN_LIST) {
        if (++this.#depth > MAX_DEPTH) throw new Error("the payload is nested too deeply");
      } else if ((byte === CLOSE || byte === CLOSE_LIST) && --this.#depth <= 0) return index + 1;
    }
  }
}

/** The JSON object on standard input. Waits for it a bounded time. */
export function readPayload(): JsonObject | Promise<JsonObject> {
  const waiting = alreadyWaiting();
  const whole = parseObject(waiting.toString());
  if (whole) return whole;
  const collector = new Collector();
  return collector.add(waiting) ?? streamed(collector);
}

/**
 * Takes what the client has already written, which is nearly always everything. On Node the stdin
 * stream alone would cost a prompt all the time it may take, and a plain read could block forever.
 * Opening a pipe handle is the only cheap way that Node has to make the read return at once.
 */
function alreadyWaiting(): Buffer {
  const buffer = Buffer.allocUnsafe(currentRuntime() === "node" ? 64 << 10 : 0);
  if (buffer.length === 0) return buffer;
  try {
    const { Pipe } = (process as unknown as NodeInternals).binding("pipe_wrap");
    return buffer.subarray(0, new Pipe(0).open(0) === 0 ? readSync(0, buffer) : 0);
  } catch {
    // Nothing has been written yet.
    return buffer.subarray(0, 0);
  }
}

interface NodeInternals {
  binding(name: "pipe_wrap"): { Pipe: new (type: number) => { open(fd: number): number } };
}

function streamed(collector: Collector): Promise<JsonObject> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(collector.problem);
    const silence = setTimeout(giveUp, MAX_SILENCE_MS);
    setTimeout(giveUp, MAX_WAIT_MS);
    process.stdin.on("error", reject).on("end", giveUp).on("data", (chunk: Buffer) => {
      try {
        silence.refresh();
        const payload = collector.add(chunk);
        if (payload === undefined) return;
        resolve(payload);
      } catch (error) {
        reject(error);
      }
      process.stdin.pause();
    });
  });
}
