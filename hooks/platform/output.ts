// Opening a stream on a pipe takes Node longer than a search spends on its index, so a pipe or a file is
// written directly. A terminal, and a pipe that is full and will not block, get the stream.

import { fstatSync, writeSync } from "node:fs";
import process from "node:process";
import { errorCode } from "../support/errors.ts";
import { IS_WINDOWS } from "./windows/is_windows.ts";

export function standardOutput(name: "stdout" | "stderr") {
  const fd = name === "stdout" ? 1 : 2;
  let stream: NodeJS.WriteStream | undefined;
  const opened = () => stream ??= process[name].on("error", unlessReaderLeft);
  const isDirect = () => !stream && !IS_WINDOWS && !fstatSync(fd).isCharacterDevice();
  return {
    get isTTY() {
      return !isDirect() && opened().isTTY;
    },
    write(text: string): void {
      let bytes = Buffer.from(text);
      try {
        while (bytes.length > 0 && isDirect()) bytes = bytes.subarray(writeSync(fd, bytes));
      } catch (error) {
        if (errorCode(error) !== "EAGAIN") return unlessReaderLeft(error);
      }
      if (bytes.length > 0) opened().write(bytes);
    },
  };
}

/** A reader such as `head` may stop early. */
function unlessReaderLeft(error: unknown): void {
  if (errorCode(error) !== "EPIPE") throw error;
}
