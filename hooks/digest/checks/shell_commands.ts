// Splits a shell command into the programs that it runs, as far as telling checks apart needs.

export interface SimpleCommand {
  /** The program's name without its folder, in lower case. */
  program: string;
  /** The program as it was written, and then its arguments, without quotes and redirections. */
  words: string[];
  /** What follows it: `&&`, `||`, `|`, `;`, `&`, or "" at the end. */
  operator: string;
}

const MAX_LENGTH = 4000;
const TOKEN = /&&|\|\||\d?>&\d|&>|[|;&\n()]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\[^]|[^\s|;&()"'\\])+/g;
const HERE_DOCUMENT = /<<-? ?["']?(\w+)["']?(.*)\n[^]*?(?:\n\s*\1\b|$)/g;

/** Words that only launch the program after them. */
const LAUNCHER =
  /^(?:\w+=.*|-.*|\d+[sm]?|time|timeout|env|sudo|nice|nohup|exec|xvfb-run|npx|bunx|pnpx|uvx|corepack|wsl|do|then|\{)$/;
/** Programs that launch another with `run` or `exec`. */
const ENVIRONMENT_TOOL = /^(?:uv|poetry|pipenv|pdm|bundle|fnm|nvm|volta|asdf|conda|pixi|rustup)$/;
const SHELL = /^(?:(?:ba|z|da)?sh|pwsh|powershell|cmd)$/;

export function simpleCommands(command: string): SimpleCommand[] {
  const tokens = command.slice(0, MAX_LENGTH).replace(HERE_DOCUMENT, "<<$2").match(TOKEN) ?? [];
  const commands: SimpleCommand[] = [];
  let words: string[] = [];
  for (const token of [...tokens, ""]) {
    if (!/^(?:&&|\|\||[|;&\n()]|)$/.test(token)) {
      if (!/^(?:[\d&]?>|\\\n$)/.test(token)) words.push(token.replace(/^(["'])([^]*)\1$/, "$2"));
      continue;
    }
    commands.push(...unwrapped(words));
    words = [];
    const last = commands.at(-1);
    if (last && !"()".includes(token)) last.operator ||= token === "\n" ? ";" : token;
  }
  return commands;
}

function unwrapped(all: string[]): SimpleCommand[] {
  const start = all.findIndex((word) => !LAUNCHER.test(word));
  if (start < 0) return [];
  const words = all.slice(start);
  const [path = "", verb = ""] = words;
  const program = path.toLowerCase().replace(/^.*[\\/]|\.(?:exe|cmd|bat)$/g, "");
  const inner = words.findIndex((word) => /^(?:-l?c|-command|\/c)$/i.test(word));
  if (SHELL.test(program) && inner > 0) return simpleCommands(words.slice(inner + 1).join(" "));
  const isLaunching = verb === "exec" || verb === "dlx" ||
    (verb === "run" && ENVIRONMENT_TOOL.test(program)) || (verb === "-m" && /^py/.test(program));
  if (!isLaunching || /^(?:docker|kubectl)$/.test(program)) {
    return [{ program, words, operator: "" }];
  }
  const dashes = words.indexOf("--");
  return unwrapped(words.slice(verb === "exec" && dashes > 0 ? dashes + 1 : 2));
}
