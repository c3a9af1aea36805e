import process from "node:process";

/** Gives the numbers of the user and the group that this process runs as. */
export function currentUser(): { uid: number; gid: number } {
  return { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 };
}
