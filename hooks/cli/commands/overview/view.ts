import { chmodSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { documentOf } from "../../../page/document.ts";
import { gatherPage } from "../../../page/gather.ts";
import { openInBrowser } from "../../../platform/browser.ts";
import { RememberingStore, savePage } from "../../../store/mod.ts";
import { ifPresent } from "../../../support/files.ts";
import { count, visible } from "../../../support/text.ts";
import { UsageError } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { FILTER_FLAGS, filterOf } from "../../filter_flags.ts";

const EPISODES = 2000;
/** A briefing takes longer to work out than all else that the page has of an episode. */
const BRIEFINGS = 100;

export const view: Command = {
  summary: "Write the history as one HTML page, and open it",
  flags: {
    out: { value: "file", help: "only write it, to this file" },
    limit: { value: "count", short: "n", help: `how many episodes (default: ${EPISODES})` },
    ...FILTER_FLAGS,
    briefings: {
      value: "count",
      help: `how many of the latest get their briefing (default: ${BRIEFINGS})`,
    },
  },
  readsHistory: true,

  async run(invocation) {
    const { args, directory, program, progress } = invocation;
    const typed = args.last("out");
    const out = typed && checkedTarget(resolve(directory, typed));
    const store = new RememberingStore(invocation.workspace.store);
    const workspace = { ...invocation.workspace, store, progress };
    const data = await gatherPage({ ...invocation, workspace }, {
      filter: filterOf(invocation),
      filters: Object.keys(FILTER_FLAGS).flatMap((name) =>
        args.last(name) ? `--${name} ${args.last(name)}` : []
      ),
      limit: args.positive("limit") ?? (args.has("all") ? Infinity : EPISODES),
      briefings: args.positive("briefings") ?? BRIEFINGS,
      program,
    });
    const html = documentOf(data);
    const file = out ? writeOut(out, html) : savePage(store, html);
    const isUnopened = !out && !await openInBrowser(file, workspace.env);
    const remarks = [
      data.isCut && `It holds only the latest ${count(data.episodes.length, "episode")}.`,
      isUnopened && "No browser could be started. Open that file in one.",
    ];
    return { json: { file }, lines: [visible(file)], aside: remarks.filter(Boolean).join(" ") };
  },
};

/** A slip of the hand must not put the page in the place of a file of another kind. */
function checkedTarget(path: string): string {
  if (!ifPresent(() => statSync(dirname(path)))?.isDirectory()) {
    throw new UsageError(`There is no directory ${dirname(path)}. Check the path after --out.`);
  }
  const stats = ifPresent(() => statSync(path));
  if (!stats || (stats.isFile() && (stats.size === 0 || /\.html?$/i.test(path)))) return path;
  throw new UsageError(`${path} exists, and is no HTML file. Give --out another name.`);
}

function writeOut(path: string, html: string): string {
  // A file that is there already would keep its own permissions.
  ifPresent(() => chmodSync(path, 0o600));
  writeFileSync(path, html, { mode: 0o600 });
  return path;
}
