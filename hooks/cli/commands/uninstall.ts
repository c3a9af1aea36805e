import { uninstallFrom } from "../../install/installer.ts";
import { visible } from "../../support/text.ts";
import { PROVIDERS } from "../../timeouts.ts";
import { type Command, SCOPE_FLAGS, scopeOf } from "../command.ts";
import { otherScopeHints } from "../install_views.ts";
import { changeSummary, diffLines, shownPath } from "../diff.ts";

export const uninstall: Command = {
  summary: "Take out what install put in, and keep the history",
  flags: {
    provider: { value: "name", help: "repeatable (default: all)" },
    ...SCOPE_FLAGS,
    "dry-run": { help: "print the diff and write nothing" },
  },
  defersSignals: true,

  run(invocation) {
    const { args, directory, workspace } = invocation;
    const dryRun = args.has("dry-run");
    const providers = args.has("provider") ? args.chosen("provider", PROVIDERS) : undefined;
    const result = uninstallFrom({ directory, providers, scope: scopeOf(args), dryRun }, workspace);
    const { root, changes, scope, history } = result;
    const done = dryRun
      ? diffLines(root, changes)
      : changes.map(({ path, after }) =>
        `${after === undefined ? "Removed" : "Restored"} ${shownPath(root, path)}`
      );
    for (const part of result.sync ?? []) {
      done.push(`${dryRun ? "# remove" : "Removed"} ${shownPath(root, part)}`);
    }
    return {
      json: { ...result, changes: changes.map(changeSummary) },
      lines: [
        ...(done.length > 0 ? done : [`Nothing of capture's is installed in the ${scope} scope.`]),
        ...otherScopeHints(invocation, scope, "uninstall"),
        scope === "user"
          ? `The history is kept in each repository; this one's is in ${visible(history)}`
          : `The history is kept in ${visible(history)}`,
      ],
    };
  },
};
