/** Environment variables, by name. */
export type Environment = Readonly<Record<string, string | undefined>>;
/** Reads a variable that holds a number of zero or more. Any other value counts as unset. */
export declare function numberFromEnv(env: Environment, variable: string): number | undefined;
export declare function hooksAreDisabled(env: Environment): boolean;
/** Whether prompt and answer text must stay out of the store. */
export declare function promptsAreOff(env: Environment): boolean;
