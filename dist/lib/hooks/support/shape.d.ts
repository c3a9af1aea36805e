export type Check<T> = (value: unknown) => value is T;
/** The type of what passes a check. */
export type Checked<Of> = Of extends Check<infer T> ? T : never;
export declare const text: Check<string>;
export declare const number: Check<number>;
export declare const flag: Check<boolean>;
export declare const time: Check<string>;
export declare function oneOf<const T>(...choices: T[]): Check<T>;
/** Accepts any text, for a set of words that a later release may add to. */
export declare function word<T extends string = string>(value: unknown): value is T;
export declare function optional<T>(check: Check<T>): Check<T | undefined>;
export declare function nullable<T>(check: Check<T>): Check<T | null>;
export declare function list<T>(check: Check<T>): Check<T[]>;
type Fields = Record<string, Check<unknown>>;
type Optional<Of extends Fields, Name extends keyof Of> = undefined extends Checked<Of[Name]> ? Name : never;
/** An object with these fields. Those that may be `undefined` may be absent. */
export type Shape<Of extends Fields> = {
    [Name in keyof Of as Exclude<Name, Optional<Of, Name>>]: Checked<Of[Name]>;
} & {
    [Name in keyof Of as Optional<Of, Name>]?: Checked<Of[Name]>;
} extends infer Joined ? {
    [Name in keyof Joined]: Joined[Name];
} : never;
/** Checks an object's fields. Unknown fields pass, so that a later release can add some. */
export declare function shape<Of extends Fields>(fields: Of): Check<Shape<Of>>;
/** Makes a large shape at its first use, since most hooks read only a few types of record. */
export declare function lazyShape<Of extends Fields>(fields: () => Of): Check<Shape<Of>>;
export declare function anyOf<Of extends Check<unknown>[]>(...checks: Of): Check<Checked<Of[number]>>;
export {};
