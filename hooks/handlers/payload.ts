import process from "node:process";
import { readStdinOnce } from "../platform/stdin.ts";
import { type JsonObject, parseObject } from "../support/json.ts";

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

  /** Gives the payload once it is whole. Errors go to the log, so they never quote it. */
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

/** Reads the JSON object on standard input, and waits for it only a limited time. */
export async function readPayload(): Promise<JsonObject> {
  // One read nearly always gets the whole payload, so the slower stream is only a second try.
  const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
  const size = await readStdinOnce(buffer, MAX_SILENCE_MS);
  if (size === undefined) throw new Collector().problem;
  const first = buffer.subarray(0, size);
  const whole = parseObject(first.toString());
  if (whole) return whole;
  const collector = new Collector();
  return collector.add(first) ?? streamed(collector);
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
