import { join } from "node:path";
import process from "node:process";

/** The directory that `variable` names, or else `fallback` inside the home directory. */
export function userDirectory(variable: string, fallback: string): string {
  // Not os.homedir(): hooks would pay for loading node:os.
  const { env } = process;
  return env[variable] || join(env.HOME || env.USERPROFILE || "/nonexistent", fallback);
}

/** A variable that holds a number of zero or more. */
export function numberFromEnv(variable: string): number | undefined {
  const value = process.env[variable]?.trim();
  return value && Number(value) >= 0 ? Number(value) : undefined;
}

export function hooksAreDisabled(): boolean {
  return /^(1|true|yes|on)$/i.test(process.env.CAPTURE_DISABLE ?? "");
}

/** Whether prompt and answer text must stay out of the store. */
export function promptsAreOff(): boolean {
  return /^(off|0|false|no)$/i.test(process.env.CAPTURE_PROMPTS ?? "");
}
