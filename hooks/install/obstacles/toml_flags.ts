// Finds the keys that are true or false in a TOML file. That is all that capture needs of TOML.

export interface TomlFlag {
  key: string[];
  value: boolean;
  line: number;
}

const TOKEN =
  /"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|[\w-]+|[\n=,[\]{}]/g;

export function tomlFlags(text: string): TomlFlag[] {
  const flags: TomlFlag[] = [];
  /** The keys of the inline tables and lists that are open. Nothing in a list has a plain key. */
  const open: (string[] | "list")[] = [];
  let table: string[] = [];
  let words: string[] = [];
  let key: string[] | undefined;
  let isHeader = false;
  let line = 1;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === "\n" || token === ",") {
      if (isHeader) table = words;
      [words, key, isHeader] = [[], undefined, false];
    } else if (token === "=") {
      const outer = open.at(-1) ?? table;
      [key, words] = [outer === "list" ? [] : [...outer, ...words], []];
    } else if (token === "[" && !key && open.length === 0) {
      isHeader = true;
    } else if (token === "[" || token === "{") {
      open.push(token === "{" && key ? key : "list");
      [words, key] = [[], undefined];
    } else if (token === "]" || token === "}") {
      open.pop();
    } else if (key && (token === "true" || token === "false")) {
      if (!open.includes("list")) flags.push({ key, value: token === "true", line });
    } else if (!token.startsWith("#")) {
      words.push(token.replace(/^["']|["']$/g, ""));
    }
    line += token.split("\n").length - 1;
  }
  return flags;
}
