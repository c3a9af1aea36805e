import { installFrom } from "../../install/installer.ts";
import { providersInForce } from "../../install/presence.ts";
import { RUNTIMES } from "../../platform/runtime.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { upgradeWithheld } from "../../recording/forgetting/upgrade.ts";
import { UsageError } from "../arguments.ts";
import { type Command, SCOPE_FLAGS, scopeOf } from "../command.ts";
import { changeSummary } from "../diff.ts";
import { checked, installed, rehearsed } from "../install_views.ts";
import { canAsk } from "../confirmation.ts";
import { moveOverFirst } from "../sharing_views.ts";
import { askToSync, syncLines } from "../sync_install_views.ts";
import { importOffer } from "./import.ts";

export const install: Command = {
  summary: "Copy the bundles and add the hooks, each with its timeout",
  flags: {
    provider: { value: "name", help: `${PROVIDERS.join(", ")}; repeatable (default: claude-code)` },
    runtime: { value: "name", help: "node or deno (default: the one installed, or else running)" },
    merge: { help: "add what a configuration lacks, commands for Windows included" },
    mcp: { help: "register the MCP server too, with which a model can search and leave notes" },
    sync: { help: "make plain `git push` and `git pull` carry episodes, in this clone" },
    remote: { value: "name", help: "with --sync: which remote (default: this branch's)" },
    yes: { short: "y", help: "with --sync: agree that its readers may read your episodes" },
    ...SCOPE_FLAGS,
    "dry-run": { help: "print the diff and write nothing" },
    check: {
      help: "write nothing; fail if any installed provider lacks something or is turned off",
    },
  },
  defersSignals: true,

  async run(invocation) {
    const { args, source, directory, workspace } = invocation;
    const scope = scopeOf(args);
    if (args.has("remote") && !args.has("sync")) throw new UsageError("--remote goes with --sync.");
    const providers = args.has("check") && !args.has("provider")
      ? providersInForce(workspace, scope)
      : args.chosen("provider", PROVIDERS);
    if (!args.has("dry-run") && !args.has("check")) {
      await moveOverFirst(invocation);
      // A store that cannot be used is for `doctor` to explain, and must not stop an install.
      await upgradeWithheld(workspace).catch(() => {});
    }
    const result = installFrom(source, {
      directory,
      providers: providers.length > 0 ? providers : undefined,
      runtime: args.chosen("runtime", RUNTIMES).at(-1),
      scope,
      merge: args.has("merge"),
      mcp: args.has("mcp"),
      sync: args.has("sync") && { remote: args.last("remote"), agree: args.has("yes") },
      dryRun: args.has("dry-run") || args.has("check"),
      isCheck: args.has("check"),
    }, workspace);
    const view = args.has("check") ? checked : args.has("dry-run") ? rehearsed : installed;
    const { sync } = result;
    if (view === installed && sync && !sync.isAgreed && canAsk(invocation)) {
      sync.isAgreed = await askToSync(invocation, sync.remote);
    }
    const install = { ...invocation, ...result };
    const { lines, exit } = view(install);
    lines.push(...syncLines(install));
    if (view === installed && !args.has("json")) lines.push(...importOffer(invocation));
    return { json: { ...result, changes: result.changes.map(changeSummary) }, lines, exit };
  },
};
