// Tells which check a program runs, so that `npm test` and `npx vitest run` count as the same.

import type { Check } from "../../providers/transcript/turns.ts";
import { type SimpleCommand, simpleCommands } from "./shell_commands.ts";

/** For each language, the programs that run any task, and those that are a check in themselves. */
const PROGRAMS: Record<string, Partial<Record<Check["kind"] | "runner", string>>> = {
  javascript: {
    runner: "npm pnpm yarn bun deno node tsx turbo nx lerna vite next ng",
    test: "jest vitest mocha ava playwright cypress karma",
    lint: "eslint biome oxlint stylelint",
    types: "tsc tsgo vue-tsc svelte-check",
    format: "prettier",
    build: "webpack",
  },
  python: {
    runner: "python python3 py poe hatch",
    test: "pytest unittest tox nox",
    lint: "ruff flake8 pylint",
    types: "mypy pyright ty",
    format: "black",
  },
  go: { runner: "go", test: "gotestsum", lint: "golangci-lint staticcheck" },
  rust: { runner: "cargo" },
  ruby: { runner: "ruby rake rails", test: "rspec", lint: "rubocop" },
  php: { runner: "php composer", test: "phpunit pest", lint: "phpstan phpcs" },
  jvm: { runner: "mvn mvnw gradle gradlew sbt" },
  other: {
    runner: "dotnet swift xcodebuild mix flutter dart zig cabal stack terraform",
    test: "ctest bats invoke-pester",
    lint: "shellcheck swiftlint markdownlint actionlint",
    build: "cmake ninja msbuild",
  },
  "": { runner: "make just task mise bazel sh bash zsh pwsh", all: "pre-commit" },
};

/** What the name of a task or a script says of its kind. */
const TASKS: [Check["kind"], RegExp][] = [
  ["test", /(?:^|[^a-z])(?:tests?|specs?|e2e|nextest)(?![a-z])|^t$/],
  ["lint", /lint|^(?:clippy|vet|analyze)$/],
  ["types", /type-?check|check[-:]types|^types$/],
  ["format", /^(?:fmt|format)/],
  ["build", /^(?:build|compile|assemble)/],
  ["all", /(?:^|[^a-z])(?:check|verify|validate)(?![a-z])|^(?:ci|qa)$/],
];

/** With these a model looks around, or works on something other than the project's code. */
const TOOLS =
  "ls dir cat head tail sed awk grep rg egrep find fd which where type command test [ [[ cd pwd " +
  "echo printf wc diff cmp jq yq sort stat file tree du df ps pgrep pkill kill lsof sleep rm mv cp " +
  "mkdir touch chmod ln tar unzip git gh glab curl wget ssh ping open xargs for if while docker " +
  "kubectl brew apt apt-get pip pip3 man nl tee cut tr realpath readlink source . export false";

const READER =
  /^(?:ls|dir|cat|head|tail|grep|rg|find|fd|which|cd|pwd|echo|printf|wc|diff|jq|sort|stat|tree|nl|cut|sleep|gh|sed -n|git (?:-\S+ )*(?:status|log|diff|show|blame|grep|branch|rev-parse|ls-files|fetch))(?: |$)/;

let roles: Map<string, [language: string, role: string]> | undefined;

function roleOf(program: string): [language?: string, role?: string] {
  roles ??= new Map(
    Object.entries(PROGRAMS).flatMap(([language, byRole]) =>
      Object.entries(byRole).flatMap(([role, names]) =>
        names.split(" ").map((name): [string, [string, string]] => [name, [language, role]])
      )
    ),
  );
  return roles.get(program) ?? [];
}

export function checkOf(
  { program, words: [path = "", ...args] }: SimpleCommand,
): Check | undefined {
  const [language = "", role] = roleOf(program);
  if (args.some((word) => /^(?:--version|--help|-h|--list\w*|--init|<<.*)$/.test(word))) return;
  // An interpreter takes code after these. To a linter they mean something else.
  if (role === "runner" && args.slice(0, 2).some((word) => /^-[ce]$/.test(word))) return;
  const check = (kind: string, rest: string[], ...more: string[]): Check => ({
    kind: kind as Check["kind"],
    language: language || undefined,
    scope: [...more, ...rest.map(asScope)].filter(Boolean),
  });
  if (role && role !== "runner") return check(role, args);
  if (!role && !/[\\/]/.test(path)) return undefined;
  if (/^(?:install|i|add|remove|view|info|ls|why|get|list|doc)$/.test(args[0] ?? "")) return;
  if (program === "npm" && args[0] === "ci") return undefined;

  // The task is among the first few words, after the runner's own options.
  const words = role ? args : [path, ...args];
  for (const [index, word] of words.slice(0, 5).entries()) {
    if (word.startsWith("-") && word !== "--test") continue;
    const name = word.toLowerCase().replace(/^--|^.*[\\/](?!$)/, "");
    const [, toolsKind = "runner"] = roleOf(name);
    const kind = toolsKind === "runner"
      ? TASKS.find(([, task]) => task.test(name))?.[0]
      : toolsKind;
    // Of `test:unit` or `schema:check`, the part that does not name the kind is the sub-task.
    const subTasks = name.split(":").filter((part) => !TASKS.some(([, task]) => task.test(part)));
    const scope = name.includes(":") ? subTasks : [asScope(word)];
    if (kind) return check(kind, words.slice(index + 1), ...scope);
  }
  return program === "make" && args.every((word) => /^(?:-|\d|all$)/.test(word))
    ? check("build", [])
    : undefined;
}

/** Whether `command` runs tests, a linter, a type checker or a build. */
export function isCheck(command: string): boolean {
  return simpleCommands(command).some(checkOf);
}

/** Whether a failure of this program tells nothing about the state of the work. */
export function isProbe({ program, words }: SimpleCommand): boolean {
  return TOOLS.split(" ").includes(program) || /^(?:get|test|select)-|^\$/.test(program) ||
    words.some((word) =>
      /^(?:--version|--help|-[vVhcep]|--eval|eval|-|<<.*|view|ls|list)$/.test(word)
    );
}

/** Whether a command may change the project's files or make a commit. Checks and readers do not. */
export function mayWrite(command: string): boolean {
  return /(?<![\d&=-])>(?!&| ?\/dev\/null)|--(?:fix|write)\b/.test(command) ||
    simpleCommands(command).some((simple) => {
      const kind = checkOf(simple)?.kind;
      return kind
        ? kind === "format"
        : !READER.test([simple.program, ...simple.words.slice(1)].join(" "));
    });
}

function asScope(word: string): string {
  const isPath = /^[^-]/.test(word) && /[./\\]/.test(word) && !word.startsWith("/dev/");
  return isPath ? word.replace(/^\.\/|\/?\.{3}$|^\.$/g, "") : "";
}
