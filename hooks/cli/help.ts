import type { Flag } from "./arguments.ts";
import type { Command } from "./command.ts";
import { type Paint, table } from "./terminal.ts";

export const COMMON_FLAGS: Record<string, Flag> = {
  directory: { value: "dir", short: "C", help: "work in this directory" },
  json: { help: "print JSON" },
  help: { short: "h", help: "print this help" },
};

export function overview(commands: Record<string, Command>, paint: Paint): string[] {
  return [
    "capture records AI coding sessions, and briefs the next one on where work stopped.",
    "",
    "Usage: capture <command> [options]",
    "",
    ...table(
      Object.entries(commands).map(([name, { summary }]) => [["bold", `  ${name}`], summary]),
      paint,
    ),
    "",
    "`capture <command> --help` lists a command's options; `capture --version` names the release.",
  ];
}

export function commandHelp(
  name: string,
  { summary, operands, flags }: Command,
  paint: Paint,
): string[] {
  const rows = Object.entries({ ...flags, ...COMMON_FLAGS }).map((
    [flag, { short, value, help }],
  ) => [`  ${short ? `-${short}, ` : ""}--${flag}${value ? ` <${value}>` : ""}`, help]);
  return [
    `${summary}.`,
    "",
    `Usage: capture ${name} [options]${operands ? ` ${operands}` : ""}`,
    "",
    ...table(rows, paint),
  ];
}
