/** Environment variables, by name. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads a variable that holds a number of zero or more. Any other value counts as unset. */
export function numberFromEnv(env: Environment, variable: string): number | undefined {
  const value = env[variable]?.trim();
  return value && Number(value) >= 0 ? Number(value) : undefined;
}

export function hooksAreDisabled(env: Environment): boolean {
  return /^(1|true|yes|on)$/i.test(env.CAPTURE_DISABLE ?? "");
}

/** Whether prompt and answer text must stay out of the store. */
export function promptsAreOff(env: Environment): boolean {
  return /^(off|0|false|no)$/i.test(env.CAPTURE_PROMPTS ?? "");
}
