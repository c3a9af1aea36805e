import { Buffer } from "node:buffer";
import fc from "fast-check";
import { awkwardText } from "../support/generators.ts";

const oddValue = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    1e308,
    0.5,
    "",
    "__proto__",
    "../..",
    [],
    {},
    [null],
    [[]],
    { toString: 0 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
  awkwardText,
);

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap((
    [key, child],
  ) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

/** Still JSON, with some values replaced or taken out. */
function reshaped(json: string, indent?: number): fc.Arbitrary<Buffer> {
  const edit = fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(json))), oddValue);
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const root = JSON.parse(json);
    // The deepest first, so that each path still leads somewhere.
    for (const [path, value] of edits.sort(([a], [b]) => b.length - a.length)) {
      path.slice(0, -1).reduce((parent, key) => parent[key], root)[path[path.length - 1]] = value;
    }
    return Buffer.from(JSON.stringify(root, null, indent));
  });
}

/** With some bytes cut out, and others put in. */
function damaged(text: string): fc.Arbitrary<Buffer> {
  const bytes = Buffer.from(text);
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 8 }),
    fc.constantFrom('"', "\\", "/*", "//", ",", "}", "[".repeat(20_000), "\n", "\r", "\ufeff").map((
      each,
    ) => Buffer.from(each)),
  );
  return fc.tuple(fc.nat(bytes.length), fc.constantFrom(0, 1, 10, bytes.length), insert).map((
    [at, cut, put],
  ) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
}

export function mutatedJson(json: string, indent?: number): fc.Arbitrary<Buffer> {
  return fc.oneof({ arbitrary: reshaped(json, indent), weight: 3 }, damaged(json));
}

/** JSON Lines of which about one in four has changed. */
export function mutatedLines(text: string): fc.Arbitrary<Buffer> {
  const lines = text.trim().split("\n").map((line) =>
    fc.oneof({ arbitrary: fc.constant(Buffer.from(line)), weight: 3 }, mutatedJson(line))
  );
  return fc.tuple(...lines).map((parts) =>
    Buffer.concat(parts.flatMap((part) => [part, Buffer.from("\n")]))
  );
}
