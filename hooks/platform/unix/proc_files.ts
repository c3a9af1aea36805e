// Reads what Linux's /proc tells of processes. Deno shows it only to a script with all permissions.

import { readFileSync, readlinkSync } from "node:fs";
import process from "node:process";

const PID_NAMESPACE = "/proc/self/ns/pid";
const PRINT_FIRST_LINES =
  `for file; do line=; read -r line <"$file"; printf '%s\\n' "$line"; done; PATH=$PATH:/usr/bin:/bin exec readlink ${PID_NAMESPACE}`;

interface DenoGlobal {
  Command: new (program: string, options: object) => { outputSync(): { stdout: Uint8Array } };
}

/** Gives the first line of each file, and then the name of this pid namespace. What fails is "". */
export function readProcLines(paths: string[]): string[] {
  if (process.platform !== "linux") return [];
  const { Deno } = globalThis as { Deno?: DenoGlobal };
  if (!Deno) {
    const lines = paths.map((path) => readProcFile(path).split("\n", 1)[0] ?? "");
    return [...lines, orEmpty(() => readlinkSync(PID_NAMESPACE))];
  }
  // A shell may read them. It waits for nothing but the kernel, so it needs no deadline.
  const shell = new Deno.Command("/bin/sh", { args: ["-c", PRINT_FIRST_LINES, "sh", ...paths] });
  return orEmpty(() => Buffer.from(shell.outputSync().stdout).toString()).split("\n");
}

export function readProcFile(path: string): string {
  return orEmpty(() => readFileSync(path, "utf8"));
}

export function parseStat(stat = ""): { state?: string; parentPid: number; startTicks?: string } {
  // The program's name, which comes before these fields, may hold spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0], parentPid: Number(fields[1]), startTicks: fields[19] };
}

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
