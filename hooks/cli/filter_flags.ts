// The options that `log`, `search` and `view` share.

import { type Filter, parseFilter } from "../recall/filter.ts";
import { PROVIDERS } from "../timeouts.ts";
import type { Flag } from "./arguments.ts";
import type { Invocation } from "./command.ts";

export const FILTER_FLAGS: Record<string, Flag> = {
  all: { help: "no limit" },
  branch: { value: "name", help: "only this branch" },
  provider: { value: "name", help: "only this provider" },
  since: { value: "age or date", help: "only those active since, as in 3d or 2026-03-01" },
  until: { value: "age or date", help: "only those active until then; a day counts to its end" },
  file: { value: "path", help: "only those that changed this file, or one in this folder" },
};

export function filterOf({ args, workspace, directory }: Invocation): Filter {
  return parseFilter(workspace, directory, {
    branch: args.last("branch"),
    provider: args.chosen("provider", [...PROVIDERS, "manual"]).at(-1),
    since: args.last("since"),
    until: args.last("until"),
    file: args.last("file"),
  });
}
