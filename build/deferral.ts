// A runtime passes over text five times as fast as over code. So a bundle keeps as text all that only
// certain functions lead to, and compiles that when one of them is first called.

import { type Statement, statementsOf } from "./statements.ts";

/** What a CommonJS file is given, and compiled text is not. */
const MODULE_NAMES = ["require", "module", "__filename"];
const START = -1;

const COMPILER = `
// The code that few runs need follows as text, in parts. Each is compiled at its first use.
function compiled(part, scope, code) {
  return part.names = require("node:vm").compileFunction(code, ["scope"])(scope);
}`;

/**
 * Each pattern picks functions, as `<source file>#<name>`, that are called together and seldom.
 * `rewrite` may change each part's code.
 */
export async function deferred(
  bundle: string,
  patterns: RegExp[],
  rewrite: (code: string) => Promise<string> | string = (code) => code,
): Promise<string> {
  const all = statementsOf(bundle);
  const homes = new Map(all.flatMap((each) => each.declares.map((name) => [name, each])));
  const gates = gatesIn(all, patterns);
  const parts = partsOf(all, needsOf(all, homes), gates);
  const statements = [...parts.keys()];
  const nameOf = (statement: Statement) => `part${parts.get(statement)}`;
  const isDeferred = (statement: Statement) => parts.get(statement) !== START;
  for (const statement of statements) {
    const name = [...statement.assigns].find((name) =>
      homes.has(name) && parts.get(homes.get(name)!) !== parts.get(statement)
    );
    if (name) throw new Error(`${name} is assigned in another part than the one that declares it.`);
  }

  const texts = [...new Set(parts.values())].filter((part) => part !== START).map(async (part) => {
    const own = statements.filter((each) => parts.get(each) === part);
    const others = statements.filter((each) => parts.get(each) !== part);
    const used = [...new Set(own.flatMap(({ mentions }) => [...mentions]))].filter((name) =>
      homes.has(name) ? others.includes(homes.get(name)!) : MODULE_NAMES.includes(name)
    );
    const scope = used.map((name) => {
      const home = homes.get(name);
      return home && isDeferred(home) && !gates.has(home) ? `...${nameOf(home)}()` : name;
    });
    const wanted = new Set(others.flatMap(({ mentions }) => [...mentions]));
    const given = own.flatMap((each) =>
      each.declares.filter((name) => gates.has(each) || wanted.has(name))
    );
    const code = await rewrite(
      `"use strict";\nconst { ${used.join(", ")} } = scope;\n${joined(own)}\n` +
        `return { ${given.join(", ")} };`,
    );
    return `function part${part}() {\n  return part${part}.names ?? compiled(part${part}, ` +
      `{ ${[...new Set(scope)].join(", ")} }, \`\n${
        inAscii(code).replace(/[\\`]|\$(?=\{)/g, "\\$&")
      }\`);\n}`;
  });
  const atStart = statements.flatMap((each) => {
    if (!gates.has(each)) return isDeferred(each) ? [] : each;
    const [name] = each.declares;
    const code = `function ${name}(...args) {\n  return ${nameOf(each)}().${name}(...args);\n}`;
    return { ...each, code };
  });
  return [joined(atStart), COMPILER, ...await Promise.all(texts), ""].join("\n");
}

/** Gives the functions that begin deferred code, each with the number of its pattern. */
function gatesIn(statements: Statement[], patterns: RegExp[]): Map<Statement, number> {
  const gates = new Map<Statement, number>();
  patterns.forEach((pattern, number) => {
    // esbuild numbers the names that several files have.
    const picked = statements.filter(({ module, declares: [name = ""] }) =>
      pattern.test(`${module}#${name.replace(/\d+$/, "")}`)
    );
    const outside = statements.filter((each) => !picked.includes(each));
    const called = picked.filter(({ isFunction, declares: [name = ""] }) =>
      isFunction && outside.some(({ mentions }) => mentions.has(name))
    );
    if (called.length === 0) throw new Error(`No function that is in use matches ${pattern}.`);
    for (const statement of called) gates.set(statement, number);
  });
  return gates;
}

/** A statement needs those that it mentions, and those that have to stay beside it. */
function needsOf(statements: Statement[], homes: Map<string, Statement>) {
  const assigned = new Set(statements.flatMap(({ assigns }) => [...assigns]));
  return new Map(statements.map((statement) => {
    const { module, declares, mentions } = statement;
    // A part is handed the values of variables, and would not see them change.
    const variables = declares.filter((name) => assigned.has(name));
    // A package may finish a value in a statement of its own.
    const isPackage = module.startsWith("node_modules/");
    const beside = statements.filter((other) =>
      isPackage && other.module === module || variables.some((name) => other.mentions.has(name))
    );
    return [statement, [...beside, ...[...mentions].flatMap((name) => homes.get(name) ?? [])]];
  }));
}

/**
 * Statements that the same patterns lead to form a part, so no two parts need each other. One that
 * nothing leads to is left out.
 */
function partsOf(
  statements: Statement[],
  needs: Map<Statement, Statement[]>,
  gates: Map<Statement, number>,
): Map<Statement, number> {
  const users = new Map(statements.map((statement) => [statement, [] as number[]]));
  for (const user of [START, ...new Set(gates.values())]) {
    const reached = new Set(
      statements.filter((each) =>
        user === START
          ? each.declares.length === 0 && !each.module.startsWith("node_modules/")
          : gates.get(each) === user
      ),
    );
    for (const statement of reached) {
      users.get(statement)!.push(user);
      for (const needed of needs.get(statement)!) if (!gates.has(needed)) reached.add(needed);
    }
  }
  const keys: string[] = [];
  return new Map(
    [...users].filter(([, some]) => some.length > 0).map(([statement, some]) => {
      if (some.includes(START)) return [statement, START];
      if (!keys.includes(some.join())) keys.push(some.join());
      return [statement, keys.indexOf(some.join()) + 1];
    }),
  );
}

function joined(statements: Statement[]): string {
  return statements.map(({ module, code }, at) =>
    module && module !== statements[at - 1]?.module ? `\n// ${module}\n${code}` : code
  ).join("\n");
}

/** A script in pure ASCII loads quicker. esbuild escapes strings, but not regular expressions. */
export function inAscii(code: string): string {
  return code.replace(
    /[\x80-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
