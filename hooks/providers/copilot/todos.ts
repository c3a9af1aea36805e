import type { TurnLog } from "../transcript/turn_log.ts";

const MAX_QUERY_LENGTH = 50_000;
const TOKEN = /'(?:''|[^'])*'?|\w+|[(),;]/g;

/**
 * Copilot's model keeps its tasks in an SQL table. This follows the statements that it uses for
 * that: INSERT with named columns, and UPDATE or DELETE by id. Any other changes nothing.
 */
export function readTodoStatements(log: TurnLog, query: string): void {
  if (query.length > MAX_QUERY_LENGTH) return;
  let statement: string[] = [];
  for (const token of [...query.match(TOKEN) ?? [], ";"]) {
    if (token !== ";") statement.push(token.startsWith("'") ? token : token.toLowerCase());
    else {
      if (statement.slice(1, 5).includes("todos")) readStatement(log, statement);
      statement = [];
    }
  }
}

function readStatement(log: TurnLog, tokens: string[]): void {
  if (tokens[0] === "insert") {
    const [columns = [], ...rows] = parenthesised(tokens);
    for (const row of rows) {
      const cell = (name: string) => literal(row[columns.indexOf(name)]);
      log.changedTask(cell("id") ?? cell("title"), cell("title"), cell("status") ?? "pending");
    }
    return;
  }
  const where = tokens.indexOf("where");
  if (where < 0 || tokens[where + 1] !== "id") return;
  const assigned = (name: string) => literal(tokens[tokens.slice(0, where).indexOf(name) + 1]);
  const status = tokens[0] === "delete" ? "deleted" : assigned("status");
  for (const id of tokens.slice(where).flatMap((token) => literal(token) ?? [])) {
    log.changedTask(id, assigned("title"), status);
  }
}

/** Gives the first token of each item, for every outermost `(a, b, c)`. */
function parenthesised(tokens: string[]): string[][] {
  const groups: string[][] = [];
  let depth = 0;
  tokens.forEach((token, index) => {
    if (token === "(" && ++depth === 1) groups.push([]);
    if (depth === 1 && "(,".includes(token)) groups.at(-1)?.push(tokens[index + 1] ?? "");
    if (token === ")") depth--;
  });
  return groups;
}

function literal(token: string | undefined): string | undefined {
  return token?.startsWith("'") ? token.slice(1, -1).replaceAll("''", "'") : undefined;
}
