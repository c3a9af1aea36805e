// What `install` prints: after the work, for --dry-run and for --check.

import { join } from "node:path";
import { CLI_FILE, scopeFlag } from "../bundles.ts";
import { WHY_OPTIONAL } from "../install/config/gaps.ts";
import type { ConfigReport, InstallResult, Proof, ServerReport } from "../install/reports.ts";
import { displayPath } from "../install/target.ts";
import { isOnPath, launchCommand } from "../platform/runtime.ts";
import { SETUPS } from "../providers/setup.ts";
import { count, visible } from "../support/text.ts";
import { duration } from "../support/time.ts";
import type { Provider } from "../timeouts.ts";
import { EXIT, type Invocation, otherScopeHints, type Outcome } from "./command.ts";
import { diffLines } from "./diff.ts";
import { type Cell, table } from "./terminal.ts";

type View = Omit<Outcome, "json">;

const ACTIONS: Record<Exclude<ConfigReport["action"], "left">, string> = {
  created: "wrote",
  rewritten: "rewrote",
  replaced: "replaced the hooks of majordomus in",
  merged: "merged into",
  unchanged: "the hooks and timeouts are already in",
};

const LACKS: Record<ConfigReport["gaps"][number]["kind"], string> = {
  hook: "hook and timeout are missing",
  timeout: "timeout is missing",
  runtime: "hook uses the other runtime",
  path: "hook names a bundle elsewhere",
  duplicate: "hook is there more than once",
};

const SERVER_LACKS: Record<NonNullable<ServerReport["gap"]>, string> = {
  server: "the MCP server is missing",
  runtime: "the MCP server uses the other runtime",
  path: "the MCP server names a bundle elsewhere",
};

export function installed(invocation: Invocation, result: InstallResult): View {
  const { root, configs, servers = [], changes, proofs } = result;
  const copied = changes.filter(({ kind }) => kind === "bundle").length;
  const bundles = visible(displayPath(root, result.bundleDirectory));
  const cli = displayPath(invocation.directory, join(result.bundleDirectory, CLI_FILE));
  const scopeFor = (provider: Provider) =>
    scopeFlag(SETUPS[provider].format.files[result.scope] ? result.scope : "user");
  const lines = [
    copied
      ? `Copied ${count(copied, "bundle")} to ${bundles}/`
      : `The bundles in ${bundles}/ are current.`,
    ...configs.flatMap((config) => [
      "",
      ...configLines(invocation, result, config),
      ...servers.filter(({ provider }) => provider === config.provider)
        .flatMap((server) => serverLines(invocation, result, server)),
    ]),
    "",
    ...(result.scope === "project" && changes.length > 0
      ? [`Commit ${bundles}/ and the configuration, to give every clone the hooks.`]
      : []),
    `To check on the hooks later: ${visible(launchCommand(cli))} doctor`,
    ...result.unasked.flatMap((provider) => [
      "",
      `This repository seems to use ${SETUPS[provider].title} too. To record it, run`,
      `  ${invocation.command(`install --provider ${provider}${scopeFor(provider)}`)}`,
      `and ${SETUPS[provider].format.trustStep}.`,
    ]),
  ];
  const hasFailed = [...proofs, ...servers.map(({ proof }) => proof)].some((each) => each?.problem);
  return { lines, exit: hasFailed ? EXIT.failure : exitFor(result) };
}

function serverLines(
  { command, paint }: Invocation,
  { root, scope }: InstallResult,
  server: ServerReport,
): string[] {
  const { provider, runtime, action, gap, key, entry, proof } = server;
  const path = visible(displayPath(root, server.path));
  const title = paint("bold", `MCP server for ${SETUPS[provider].title}`);
  if (action === "left") {
    const flags = `--provider ${provider} --runtime ${runtime}${scopeFlag(scope)}`;
    return [
      `${title}: left ${path} as it is, because install did not write it.`,
      `  ${SERVER_LACKS[gap ?? "server"]}`,
      `    set in ${visible(key.join("."))}: ${visible(JSON.stringify(entry))}`,
      "To add that, and keep every byte that is not capture's:",
      `  ${command(`install --mcp --merge ${flags}`)}`,
    ];
  }
  const outcome = proof?.problem
    ? paint("red", `FAILED: ${visible(proof.problem)}`)
    : proof
    ? `It starts and lists its tools: ${paint("green", "ok")}`
    : "Its command has been edited, so it was not tried.";
  return [
    `${title}: ${{ ...ACTIONS, unchanged: "already in" }[action]} ${path}, for ${runtime}`,
    `  ${outcome}`,
    ...(action === "unchanged" || proof?.problem ? [] : [`Next: ${server.trustStep}.`]),
  ];
}

function configLines(
  invocation: Invocation,
  result: InstallResult,
  config: ConfigReport,
): string[] {
  const { paint } = invocation;
  const { provider, action } = config;
  const path = visible(displayPath(result.root, config.path));
  const title = paint("bold", SETUPS[provider].title);
  if (action === "left") return leftLines(invocation, result, config);

  const proofs = result.proofs.filter((proof) => proof.provider === provider);
  const rows = proofs.map((proof): Cell[] => [
    `  ${proof.event}`,
    duration(proof.ms).padStart(6),
    `of ${duration(proof.timeoutMs)}` +
    (proof.budgetMs < proof.timeoutMs ? ` (${duration(proof.budgetMs)} in practice)` : ""),
    verdict(proof),
  ]);
  const scripts = SETUPS[provider].format.predecessor?.scripts;
  return [
    `${title}: ${ACTIONS[action]} ${path}, for ${config.runtime}`,
    ...config.gaps.flatMap(({ event, kind, isOptional }) => {
      if (action === "unchanged") return [];
      if (isOptional) return `  Added the ${event} hook, which records each turn as it ends.`;
      return action === "merged" && kind !== "hook" ? `  Mended: the ${event} ${LACKS[kind]}.` : [];
    }),
    ...(action === "replaced"
      ? [`Its scripts (${scripts}) stay on disk, and uninstall brings the file back.`]
      : []),
    ...table(rows, paint),
    ...(action === "unchanged" ? optionalLines(invocation, result, config) : []),
    ...result.warnings.filter((warning) => warning.provider === provider).map(({ message }) =>
      `${paint("yellow", "Warning:")} ${visible(message)}`
    ),
    ...(proofs.some(({ problem }) => problem)
      ? [
        `Next: ${
          isOnPath(config.runtime, invocation.workspace.env)
            ? "remove that cause"
            : `put ${config.runtime} on PATH`
        }, or choose the other runtime with --runtime, and install again.`,
      ]
      : action === "unchanged"
      ? []
      : [`Next: ${config.trustStep}.`]),
  ];
}

function verdict({ problem, ms, budgetMs }: Proof): Cell {
  if (problem) return ["red", `FAILED: ${visible(problem)}`];
  return ms > budgetMs ? ["yellow", "too slow: the client would have stopped it"] : ["green", "ok"];
}

function mergeCommand({ command }: Invocation, { scope }: InstallResult, config: ConfigReport) {
  const { provider, runtime } = config;
  return command(`install --merge --provider ${provider} --runtime ${runtime}${scopeFlag(scope)}`);
}

function optionalLines(invocation: Invocation, result: InstallResult, config: ConfigReport) {
  const path = visible(displayPath(result.root, config.path));
  return config.gaps.filter(({ isOptional }) => isOptional).flatMap(({ event }) => [
    `${path} lacks capture's ${event} hook. ${WHY_OPTIONAL} To add it:`,
    `  ${mergeCommand(invocation, result, config)}`,
  ]);
}

function leftLines(invocation: Invocation, result: InstallResult, config: ConfigReport): string[] {
  const title = invocation.paint("bold", SETUPS[config.provider].title);
  const path = visible(displayPath(result.root, config.path));
  return [
    `${title}: left ${path} as it is, because it is not byte for byte what install writes.`,
    ...config.gaps.flatMap(({ kind, event, timeoutMs, add }) => [
      `  ${event}: ${LACKS[kind]} (${duration(timeoutMs)})`,
      ...(kind === "duplicate" ? [] : [
        kind === "hook"
          ? `    add to hooks.${event}: ${visible(JSON.stringify(add))}`
          : `    set in its entry: ${visible(JSON.stringify(add).slice(1, -1))}`,
      ]),
    ]),
    "To add that, and keep every byte that is not capture's:",
    `  ${mergeCommand(invocation, result, config)}`,
  ];
}

export function rehearsed(invocation: Invocation, result: InstallResult): View {
  const left = result.configs.filter(({ action }) => action === "left");
  const lines = [
    ...diffLines(result.root, result.changes),
    ...left.flatMap((config) => leftLines(invocation, result, config)),
    ...(result.servers ?? []).filter(({ action }) => action === "left")
      .flatMap((server) => serverLines(invocation, result, server)),
  ];
  if (lines.length === 0 && !result.sync) lines.push("Nothing would change.");
  const remarks = result.configs.filter(({ action }) => action === "unchanged")
    .flatMap((config) => optionalLines(invocation, result, config));
  return { lines: [...lines, ...remarks], exit: exitFor(result) };
}

export function checked(invocation: Invocation, result: InstallResult): View {
  const { root, scope, changes, configs, servers = [], warnings } = result;
  const name = (path: string) => visible(displayPath(root, path));
  const problems = [
    ...changes.filter(({ kind }) => kind === "bundle")
      .map(({ path, before }) => `${name(path)} is ${before === undefined ? "missing" : "stale"}`),
    ...configs.flatMap(({ path, gaps }) =>
      gaps.filter(({ isOptional }) => !isOptional).map(({ event, kind }) =>
        `${name(path)}: ${event} ${LACKS[kind]}`
      )
    ),
    ...servers.flatMap(({ path, gap }) => gap ? `${name(path)}: ${SERVER_LACKS[gap]}` : []),
    ...warnings.filter(({ stopsHooks }) => stopsHooks).map(({ message }) => visible(message)),
  ];
  const remarks = warnings.filter(({ stopsHooks }) => !stopsHooks)
    .map(({ message }) => `Warning: ${visible(message)}`)
    .concat(configs.flatMap((config) => optionalLines(invocation, result, config)));
  if (problems.length > 0) {
    return {
      lines: [...problems, ...remarks, ...otherScopeHints(invocation, scope, "install --check")],
      exit: EXIT.failure,
    };
  }
  return {
    lines: [
      `Bundles, hooks${servers.length > 0 ? ", MCP server" : ""} and timeouts are current for ${
        configs.map(({ provider }) => provider).join(", ")
      }.`,
      ...remarks,
    ],
  };
}

function exitFor({ configs, servers = [] }: InstallResult): number {
  return [...configs, ...servers].some(({ action }) => action === "left")
    ? EXIT.incomplete
    : EXIT.fine;
}
