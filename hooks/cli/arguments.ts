// The one place that knows which library parses the command line.

import { parseArgs } from "node:util";
import { distance } from "fastest-levenshtein";

/** The command line was wrong. The message says what to type. */
export class UsageError extends Error {}

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  value?: string;
  short?: string;
  help: string;
}

export class Arguments {
  readonly words: string[] = [];
  readonly #values = new Map<string, string[]>();

  /** @throws {UsageError} */
  constructor(args: string[], flags: Record<string, Flag>) {
    const options = Object.fromEntries(
      Object.entries(flags).map(([name, { value, short }]) =>
        [name, { type: value ? "string" : "boolean", ...(short && { short }) }] as const
      ),
    );
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.words.push(token.value);
      if (token.kind !== "option") continue;
      const { name, rawName, value } = token;
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      if (!flag) {
        if (/\s/.test(args[token.index] ?? "")) {
          throw new UsageError("Put -- before text that begins with a dash.");
        }
        const known = Object.keys(flags).map((each) => `--${each}`);
        throw new UsageError(`There is no option ${rawName}. ${suggest(rawName, known)}`);
      }
      if (flag.value && (!value || (!token.inlineValue && value.startsWith("--")))) {
        throw new UsageError(`${rawName} needs a value: ${rawName} <${flag.value}>.`);
      }
      if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
      this.#values.set(name, [...this.all(name), value ?? ""]);
    }
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  last(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  /** Gives the values of a flag that takes one of `choices`. */
  chosen<T extends string>(name: string, choices: readonly T[]): T[] {
    return this.all(name).map((value) => {
      if (choices.includes(value as T)) return value as T;
      throw new UsageError(`There is no ${name} "${value}". ${suggest(value, choices)}`);
    });
  }

  /** Gives the value of a flag that takes a whole number above zero. */
  positive(name: string): number | undefined {
    const value = this.last(name);
    if (value === undefined || /^0*[1-9]\d*$/.test(value)) return value ? Number(value) : undefined;
    throw new UsageError(`--${name} takes a whole number above 0, as in --${name} 10.`);
  }
}

export function suggest(typed: string, choices: readonly string[]): string {
  // The first letter must match, or --global would be taken for a slip for --local, its opposite.
  const initial = (word: string) => /[^-]/.exec(word)?.[0]?.toLowerCase();
  const [nearest] = choices
    .filter((choice) => initial(choice) === initial(typed))
    .map((choice) => ({
      choice,
      cost: choice.startsWith(typed) ? 1 : distance(typed, choice),
    }))
    .filter(({ cost }) => cost <= 2)
    .sort((a, b) => a.cost - b.cost);
  return nearest ? `Did you mean ${nearest.choice}?` : `Use one of: ${choices.join(", ")}.`;
}
