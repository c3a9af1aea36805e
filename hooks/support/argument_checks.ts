// Checks what the library is called with, since plain JavaScript has no compiler to catch a slip.

import { keepStart } from "./text.ts";

/** What a value has to be, in words and as a test. */
export type Rule = [wanted: string, holds: (value: unknown) => boolean];

export const A_STRING: Rule = ["a string", (value) => typeof value === "string"];
export const A_BOOLEAN: Rule = ["true or false", (value) => typeof value === "boolean"];
export const A_NUMBER: Rule = ["a number", isNumber];
export const MILLISECONDS: Rule = ["a number of milliseconds", isNumber];

/** The form of an argument that is an object. */
export interface ObjectRules {
  /** Such an object, as source code. */
  example: string;
  fields: Record<string, Rule>;
  required?: readonly string[];
  /** The further keys that it may have. They are not looked at. */
  ignored?: readonly string[] | "any";
}

/** @throws {TypeError} If `value`, which `call` knows as `name`, breaks the rule. */
export function checkValue(call: string, name: string, value: unknown, rule: Rule): void {
  const [wanted, holds] = rule;
  if (holds(value)) return;
  throw new TypeError(`${call}: ${name} must be ${wanted}, not ${describe(value)}.`);
}

/** @throws {TypeError} If `value` is no object, or has a wrong, missing or unknown field. */
export function checkObject(call: string, value: unknown, rules: ObjectRules): void {
  const { example, fields, required = [], ignored = [] } = rules;
  if (kindOf(value) !== "Object") {
    throw new TypeError(`${call} takes an object such as ${example}, not ${describe(value)}.`);
  }
  const given = value as Record<string, unknown>;
  const unknown = Object.keys(given).find((key) =>
    given[key] !== undefined && !Object.hasOwn(fields, key) && ignored !== "any" &&
    !ignored.includes(key)
  );
  if (unknown !== undefined) {
    throw new TypeError(
      `${call} has no option ${describe(unknown)}. ` +
        `It takes ${Object.keys(fields).join(", ")}, as in ${example}.`,
    );
  }
  for (const [key, rule] of Object.entries(fields)) {
    if (given[key] !== undefined || required.includes(key)) checkValue(call, key, given[key], rule);
  }
}

function isNumber(value: unknown): boolean {
  return typeof value === "number" && !Number.isNaN(value);
}

/** Tells a URL, a Map or a Promise from an object with options: they too have no keys of their own. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(keepStart(value, 80));
  return Object(value) === value ? `a value of type ${kindOf(value)}` : String(value);
}
