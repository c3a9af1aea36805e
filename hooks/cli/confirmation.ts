import type { Invocation } from "./command.ts";

export function canAsk({ args, launch }: Invocation): boolean {
  return !args.has("json") && !!launch.stdin.isTTY && !!launch.stderr.isTTY;
}

/** Shows `lines` on the terminal, and asks a question to which anything but yes is no. */
export async function confirm(
  { launch: { stdin, stderr } }: Invocation,
  lines: string[],
  question: string,
): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  stderr.write(`${lines.join("\n")}\n${question} [y/N] `);
  const reader = createInterface({ input: stdin });
  try {
    for await (const line of reader) return /^y(?:es)?$/i.test(line.trim());
    return false;
  } finally {
    reader.close();
  }
}
