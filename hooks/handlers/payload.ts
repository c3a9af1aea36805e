import process from "node:process";
import { readStdinOnce } from "../platform/stdin.ts";
import { type JsonObject, parseObject } from "../support/json.ts";

const MAX_BYTES = 32 << 20;
const FIRST_READ_BYTES = 64 << 10;
const MAX_SILENCE_MS = 1000;
const MAX_WAIT_MS = 5000;

/**
 * Reads the JSON object on standard input, and waits for it only a limited time. A client may keep
 * the pipe open, so the object counts as soon as it is whole. Errors never quote it.
 */
export async function readPayload(): Promise<JsonObject> {
  const chunks: Buffer[] = [];
  let size = 0;
  const add = (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`the payload is over ${MAX_BYTES >> 20} MB`);
    // Parsing after every chunk would take quadratic time.
    const mayBeWhole = chunk.toString().trimEnd().endsWith("}");
    return mayBeWhole ? parseObject(Buffer.concat(chunks).toString().trim()) : undefined;
  };
  const problem = () =>
    new Error(size ? `${size} bytes of input held no whole JSON object` : "no input came");

  // One read nearly always gets the whole payload, so the slower stream is only a second try.
  const buffer = Buffer.allocUnsafe(FIRST_READ_BYTES);
  const firstSize = await readStdinOnce(buffer, MAX_SILENCE_MS);
  if (firstSize === undefined) throw problem();
  return add(buffer.subarray(0, firstSize)) ?? new Promise((resolve, reject) => {
    const giveUp = () => reject(problem());
    const silence = setTimeout(giveUp, MAX_SILENCE_MS);
    setTimeout(giveUp, MAX_WAIT_MS);
    process.stdin.on("error", reject).on("end", giveUp).on("data", (chunk: Buffer) => {
      try {
        silence.refresh();
        const payload = add(chunk);
        if (payload === undefined) return;
        resolve(payload);
      } catch (error) {
        reject(error);
      }
      process.stdin.pause();
    });
  });
}
