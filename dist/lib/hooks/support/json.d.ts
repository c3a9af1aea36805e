export type JsonObject = Record<string, unknown>;
export declare function isObject(value: unknown): value is JsonObject;
export declare function asObject(value: unknown): JsonObject;
export declare function asObjects(value: unknown): JsonObject[];
/** An empty string counts as absent. */
export declare function asText(value: unknown): string | undefined;
export declare function asNumber(value: unknown): number | undefined;
export declare function parseObject(text: string): JsonObject | undefined;
/** Formats JSON with two spaces of indentation and a final newline. */
export declare function formatJson(value: unknown): string;
