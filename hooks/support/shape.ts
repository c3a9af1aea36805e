// Run-time checks of JSON values. A stored value's type follows from its check.

import { isObject } from "./json.ts";

export type Check<T> = (value: unknown) => value is T;

/** The type of what passes a check. */
export type Checked<Of> = Of extends Check<infer T> ? T : never;

export const text: Check<string> = (value) => typeof value === "string";
export const number: Check<number> = (value) => typeof value === "number";
export const flag: Check<boolean> = (value) => typeof value === "boolean";
export const time: Check<string> = (value): value is string =>
  text(value) && value.length === 24 && value[10] === "T" && !Number.isNaN(Date.parse(value));

export function oneOf<const T>(...choices: T[]): Check<T> {
  return (value): value is T => choices.includes(value as T);
}

/** Accepts any text, for a set of words that a later release may add to. */
export function word<T extends string = string>(value: unknown): value is T {
  return text(value);
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value) => value === undefined || check(value);
}

export function nullable<T>(check: Check<T>): Check<T | null> {
  return (value) => value === null || check(value);
}

export function list<T>(check: Check<T>): Check<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(check);
}

type Fields = Record<string, Check<unknown>>;

type Optional<Of extends Fields, Name extends keyof Of> = undefined extends Checked<Of[Name]> ? Name
  : never;

/** An object with these fields. Those that may be `undefined` may be absent. */
export type Shape<Of extends Fields> =
  & { [Name in keyof Of as Exclude<Name, Optional<Of, Name>>]: Checked<Of[Name]> }
  & { [Name in keyof Of as Optional<Of, Name>]?: Checked<Of[Name]> } extends infer Joined
  ? { [Name in keyof Joined]: Joined[Name] }
  : never;

/** Checks an object's fields. Unknown fields pass, so that a later release can add some. */
export function shape<Of extends Fields>(fields: Of): Check<Shape<Of>> {
  return (value): value is Shape<Of> => {
    if (!isObject(value)) return false;
    for (const name in fields) if (!fields[name]?.(value[name])) return false;
    return true;
  };
}

/** Makes a large shape at its first use, since most hooks read only a few types of record. */
export function lazyShape<Of extends Fields>(fields: () => Of): Check<Shape<Of>> {
  let check: Check<Shape<Of>> | undefined;
  return (value): value is Shape<Of> => (check ??= shape(fields()))(value);
}

export function anyOf<Of extends Check<unknown>[]>(...checks: Of): Check<Checked<Of[number]>> {
  return (value): value is Checked<Of[number]> => checks.some((check) => check(value));
}
