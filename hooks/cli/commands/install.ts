import { installFrom } from "../../install/installer.ts";
import type { ConfigReport, InstallResult } from "../../install/reports.ts";
import { displayPath } from "../../install/site.ts";
import { CONFIG_FORMATS } from "../../providers/config_formats.ts";
import { PROTOCOLS } from "../../providers/protocols.ts";
import { RUNTIMES } from "../../support/runtime.ts";
import { count, visible } from "../../support/text.ts";
import { duration } from "../../support/time.ts";
import { PROVIDERS } from "../../timeouts.ts";
import {
  type Command,
  EXIT,
  type Invocation,
  type Outcome,
  SCOPE_FLAGS,
  scopeOf,
} from "../command.ts";
import { changeSummary, diffLines } from "../diff.ts";
import { type Cell, table } from "../terminal.ts";

export const install: Command = {
  summary: "Copy the bundles and add the hooks, each with its timeout",
  flags: {
    provider: { value: "name", help: `${PROVIDERS.join(", ")}; repeatable (default: claude-code)` },
    runtime: { value: "name", help: "node or deno (default: the one installed, or else running)" },
    merge: { help: "add what is missing to a configuration that install did not write" },
    ...SCOPE_FLAGS,
    "dry-run": { help: "print the diff and write nothing" },
    check: { help: "write nothing; fail if anything is missing or stale" },
  },

  run(invocation) {
    const { args, source, directory } = invocation;
    const result = installFrom(source, {
      directory,
      providers: args.has("provider") ? args.chosen("provider", PROVIDERS) : undefined,
      runtime: args.chosen("runtime", RUNTIMES).at(-1),
      scope: scopeOf(args),
      merge: args.has("merge"),
      dryRun: args.has("dry-run") || args.has("check"),
    });
    const json = { ...result, changes: result.changes.map(changeSummary) };
    const view = args.has("check") ? checked : args.has("dry-run") ? rehearsed : installed;
    return { json, ...view(invocation, result) };
  },
};

type View = Omit<Outcome, "json">;

const ACTIONS: Record<Exclude<ConfigReport["action"], "left">, string> = {
  created: "wrote",
  rewritten: "rewrote, in today's shape,",
  replaced: "replaced the hooks of majordomus in",
  merged: "added what was missing to",
  unchanged: "all hooks and timeouts are already in",
};

const LACKS: Record<ConfigReport["gaps"][number]["kind"], string> = {
  hook: "hook and timeout are missing",
  timeout: "timeout is missing",
  runtime: "hook uses the other runtime",
  path: "hook names a bundle elsewhere",
  duplicate: "hook is there more than once",
};

function installed(invocation: Invocation, result: InstallResult): View {
  const { root, configs, changes, proofs } = result;
  const copied = changes.filter(({ kind }) => kind === "bundle").length;
  const bundles = visible(displayPath(root, result.bundleDirectory));
  const lines = [
    copied
      ? `Copied ${count(copied, "bundle")} to ${bundles}/`
      : `The bundles in ${bundles}/ are current.`,
    ...configs.flatMap((config) => ["", ...configLines(invocation, result, config)]),
    ...result.unasked.flatMap((provider) => [
      "",
      `This repository seems to use ${PROTOCOLS[provider].title} too. To record it, run`,
      `  ${invocation.command(`install --provider ${provider}`)}`,
      `and ${CONFIG_FORMATS[provider].trustStep}.`,
    ]),
  ];
  return { lines, exit: proofs.some(({ problem }) => problem) ? EXIT.failure : exitFor(result) };
}

function configLines(
  invocation: Invocation,
  result: InstallResult,
  config: ConfigReport,
): string[] {
  const { paint } = invocation;
  const { provider, action } = config;
  const path = visible(displayPath(result.root, config.path));
  const title = paint("bold", PROTOCOLS[provider].title);
  if (action === "left") return leftLines(invocation, result, config);

  const rows = result.proofs.filter((proof) => proof.provider === provider).map((proof): Cell[] => [
    `  ${proof.event}`,
    duration(proof.ms).padStart(6),
    `of ${duration(proof.timeoutMs)}` +
    (proof.budgetMs < proof.timeoutMs ? ` (${duration(proof.budgetMs)} in practice)` : ""),
    proof.problem ? ["red", `FAILED: ${visible(proof.problem)}`] : ["green", "ok"],
  ]);
  const scripts = CONFIG_FORMATS[provider].predecessor?.scripts;
  return [
    `${title}: ${ACTIONS[action]} ${path}`,
    ...(action === "replaced"
      ? [`Its scripts (${scripts}) stay on disk, and uninstall brings the file back.`]
      : []),
    ...table(rows, paint),
    ...(action === "unchanged" ? [] : [`Next: ${config.trustStep}.`]),
  ];
}

function leftLines(
  { command, paint }: Invocation,
  result: InstallResult,
  config: ConfigReport,
): string[] {
  const { provider, runtime, gaps } = config;
  const path = visible(displayPath(result.root, config.path));
  const flags = `--provider ${provider} --runtime ${runtime}` +
    (result.scope === "project" ? "" : ` --${result.scope}`);
  return [
    `${
      paint("bold", PROTOCOLS[provider].title)
    }: left ${path} as it is, because install did not write it.`,
    ...gaps.flatMap(({ kind, event, timeoutMs, add }) => [
      `  ${event}: ${LACKS[kind]} (${duration(timeoutMs)})`,
      ...(kind === "duplicate" ? [] : [
        kind === "hook"
          ? `    add to hooks.${event}: ${visible(JSON.stringify(add))}`
          : `    set in its entry: ${visible(JSON.stringify(add).slice(1, -1))}`,
      ]),
    ]),
    "To add only that, and keep every other byte:",
    `  ${command(`install --merge ${flags}`)}`,
  ];
}

function rehearsed(invocation: Invocation, result: InstallResult): View {
  const left = result.configs.filter(({ action }) => action === "left");
  const lines = [
    ...diffLines(result.root, result.changes),
    ...left.flatMap((config) => leftLines(invocation, result, config)),
  ];
  return { lines: lines.length > 0 ? lines : ["Nothing would change."], exit: exitFor(result) };
}

function checked(_invocation: Invocation, { root, changes, configs }: InstallResult): View {
  const name = (path: string) => visible(displayPath(root, path));
  const problems = [
    ...changes.filter(({ kind }) => kind === "bundle")
      .map(({ path, before }) => `${name(path)} is ${before === undefined ? "missing" : "stale"}`),
    ...configs.flatMap(({ path, gaps }) =>
      gaps.map(({ event, kind }) => `${name(path)}: ${event} ${LACKS[kind]}`)
    ),
  ];
  if (problems.length > 0) return { lines: problems, exit: EXIT.failure };
  return { lines: ["Bundles, hooks and timeouts are current."] };
}

function exitFor({ configs }: InstallResult): number {
  return configs.some(({ action }) => action === "left") ? EXIT.incomplete : EXIT.fine;
}
