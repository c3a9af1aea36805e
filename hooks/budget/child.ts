import process from "node:process";
import type { Deadline } from "./deadline.ts";

// A hook that gets SIGKILL cannot clean up. So a guard shell waits on a pipe from the hook, and
// kills the command's process group if that pipe closes first.
const GUARDED = `exec 3<&0
{ read -r _ <&3; kill -s KILL -- "-$$"; } >/dev/null 2>&1 &
"$@" </dev/null 3<&-
status=$?
kill -s KILL $!; wait $! 2>/dev/null
exit $status`;

const MAX_OUTPUT_BYTES = 64 << 20;

export interface ChildResult {
  status: number | null;
  /** Standard output and, should the command complain, standard error. */
  output: string;
}

/** Runs a command that neither outlives `deadline` nor this process. */
export async function runChild(
  command: string[],
  deadline: Deadline,
  env = process.env,
): Promise<ChildResult> {
  // Loaded here because most hooks never get this far.
  const { spawn } = await import("node:child_process");
  deadline.check();
  const child = spawn("/bin/sh", ["-c", GUARDED, "sh", ...command], { detached: true, env });
  deadline.onStop(() => {
    if (child.pid === undefined || child.exitCode !== null) return;
    try {
      process.kill(-child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  });

  return new Promise((resolve, reject) => {
    let size = 0;
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_OUTPUT_BYTES) chunks.push(chunk);
      else reject(new Error(`${command[0]} printed more than ${MAX_OUTPUT_BYTES >> 20} MB`));
    };
    child.on("error", reject);
    child.stdout.on("data", collect(stdout));
    child.stderr.on("data", collect(stderr));
    child.on("close", (status) => {
      resolve({ status, output: Buffer.concat(status === 0 ? stdout : stderr).toString() });
    });
  });
}
