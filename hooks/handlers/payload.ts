import { read, readSync } from "node:fs";
import process from "node:process";
import { type JsonObject, parseObject } from "../support/json.ts";
import { currentRuntime } from "../support/runtime.ts";

const MAX_BYTES = 32 << 20;
const FIRST_READ_BYTES = 64 << 10;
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
export async function readPayload(): Promise<JsonObject> {
  // One read nearly always has it all, and the stdin stream would cost more than the hook's work.
  const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
  const size = currentRuntime() === "node" ? readAtOnce(buffer) : await readSoon(buffer);
  const first = buffer.subarray(0, size);
  const whole = parseObject(first.toString());
  if (whole) return whole;
  const collector = new Collector();
  return collector.add(first) ?? streamed(collector);
}

/** Deno can exit while a read is still waiting. */
function readSoon(buffer: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Collector().problem), MAX_SILENCE_MS);
    read(0, buffer, 0, buffer.length, null, (error, size) => resolve(error ? 0 : size));
  });
}

/** Node cannot, and opening a pipe handle is its only cheap way to make a read return at once. */
function readAtOnce(buffer: Buffer): number {
  try {
    // With --pending-deprecation, the call below would print a warning.
    process.noDeprecation = true;
    const { Pipe } = (process as unknown as NodeInternals).binding("pipe_wrap");
    return new Pipe(0).open(0) === 0 ? readSync(0, buffer) : 0;
  } catch {
    // Nothing has been written yet.
    return 0;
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
