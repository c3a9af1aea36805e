// Run-time checks of JSON values. The compiler makes sure that each covers its whole interface.

import { isObject } from "./json.ts";

export type Check<T> = (value: unknown) => value is T;

export const text: Check<string> = (value) => typeof value === "string";
export const number: Check<number> = (value) => typeof value === "number";
export const flag: Check<boolean> = (value) => typeof value === "boolean";
export const time: Check<string> = (value): value is string =>
  text(value) && value.length === 24 && value[10] === "T" && !Number.isNaN(Date.parse(value));

export function oneOf<const T>(...choices: T[]): Check<T> {
  return (value): value is T => choices.includes(value as T);
}

/** Accepts any text, for a set of words that a later release may add to. */
export function word<T extends string>(value: unknown): value is T {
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

export type Fields<T> = { [K in keyof Required<T>]: Check<T[K]> };

/** Checks an object's fields. Unknown fields pass, so that a later release can add some. */
export function shape<T>(fields: Fields<T>): Check<T> {
  return (value): value is T => {
    if (!isObject(value)) return false;
    for (const name in fields) if (!fields[name](value[name])) return false;
    return true;
  };
}
