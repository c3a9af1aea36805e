import { installFrom } from "../../install/installer.ts";
import { providersInForce } from "../../install/presence.ts";
import { RUNTIMES } from "../../platform/runtime.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { type Command, SCOPE_FLAGS, scopeOf } from "../command.ts";
import { changeSummary } from "../diff.ts";
import { checked, installed, rehearsed } from "../install_views.ts";
import { importOffer } from "./import.ts";

export const install: Command = {
  summary: "Copy the bundles and add the hooks, each with its timeout",
  flags: {
    provider: { value: "name", help: `${PROVIDERS.join(", ")}; repeatable (default: claude-code)` },
    runtime: { value: "name", help: "node or deno (default: the one installed, or else running)" },
    merge: { help: "add what is missing to a configuration that install did not write" },
    mcp: { help: "register the MCP server too, with which a model can search and leave notes" },
    ...SCOPE_FLAGS,
    "dry-run": { help: "print the diff and write nothing" },
    check: {
      help: "write nothing; fail if any installed provider lacks something or is turned off",
    },
  },
  defersSignals: true,

  run(invocation) {
    const { args, source, directory, workspace } = invocation;
    const scope = scopeOf(args);
    const providers = args.has("check") && !args.has("provider")
      ? providersInForce(workspace, scope)
      : args.chosen("provider", PROVIDERS);
    const result = installFrom(
      source,
      {
        directory,
        providers: providers.length > 0 ? providers : undefined,
        runtime: args.chosen("runtime", RUNTIMES).at(-1),
        scope,
        merge: args.has("merge"),
        mcp: args.has("mcp"),
        dryRun: args.has("dry-run") || args.has("check"),
      },
      workspace,
      { isCheck: args.has("check") },
    );
    const json = { ...result, changes: result.changes.map(changeSummary) };
    const view = args.has("check") ? checked : args.has("dry-run") ? rehearsed : installed;
    const shown = view(invocation, result);
    if (view === installed && !args.has("json")) shown.lines.push(...importOffer(invocation));
    return { json, ...shown };
  },
};
