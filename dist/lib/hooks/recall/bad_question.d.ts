/** A query, a filter or a target cannot be answered as it was given. The message says what to give. */
export declare class BadQuestion extends Error {
}
