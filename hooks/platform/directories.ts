import { join } from "node:path";
import type { Environment } from "../support/environment.ts";

/** Gives the directory that `variable` names, or else `fallback` inside the home directory. */
export function userDirectory(env: Environment, variable: string, fallback: string): string {
  // os.homedir() would make every hook load node:os.
  return env[variable] || join(env.HOME || env.USERPROFILE || "/nonexistent", fallback);
}
