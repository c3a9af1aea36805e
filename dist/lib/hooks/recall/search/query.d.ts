/** A word, or several that must follow each other: a quoted phrase, or a name such as `a/b.ts`. */
export interface Term {
    /** Finds it in lowered text. */
    pattern: RegExp;
    /** What the index must have for it, word by word. A term of symbols alone has none. */
    keys: string[];
}
export interface Query {
    terms: Term[];
    /** Finds all of it, in the order in which it was typed. */
    inOrder: RegExp;
}
/** Joins the arguments of a command line. A shell has taken the quotes off those with a space. */
export declare function queryText(parts: string[]): string;
/** @throws {BadQuestion} */
export declare function parseQuery(text: string): Query;
