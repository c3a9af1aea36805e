import { posixQuote as quote } from "../shell.ts";

const list = (paths: string[]) => paths.map(quote).join(" ");

/** Each function gives one shell command, and does the quoting. */
export const SH_ADVICE = {
  /** Runs each command only if the one before it succeeded. */
  inTurn: (commands: string[]) => commands.join(" && "),
  setVariable: (name: string, value: string) => `export ${name}=${quote(value)}`,
  unsetVariable: (name: string) => `unset ${name}`,
  putOnPath: (directory: string) => `export PATH=${quote(directory)}:"$PATH"`,
  edit: (path: string, line?: number) => `\${EDITOR:-vi} ${line ? `+${line} ` : ""}${quote(path)}`,
  print: (paths: string[]) => `cat ${list(paths)}`,
  /** A file that is not there is no error. */
  remove: (paths: string[]) => `rm -f ${list(paths)}`,
  rename: (from: string, to: string) => `mv ${list([from, to])}`,
  /** Moves files into a new folder, whose path begins with `prefix`. */
  moveAside: (paths: string[], prefix: string) =>
    `mv ${list(paths)} "$(mktemp -d ${quote(`${prefix}.XXXXXX`)})"`,
  makeWritable: (directory: string) => `chmod -R u+rwX ${quote(directory)}`,
  showFreeSpace: (directory: string) => `df -h ${quote(directory)}`,
  showMount: (directory: string) => `findmnt -T ${quote(directory)}`,
  showPermissions: (directory: string) => `ls -ld ${quote(directory)}`,
};
