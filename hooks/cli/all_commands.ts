import type { Command } from "./command.ts";
import { brief } from "./commands/brief.ts";
import { config } from "./commands/config.ts";
import { doctor } from "./commands/doctor.ts";
import { forget } from "./commands/forget.ts";
import { importCommand } from "./commands/import.ts";
import { install } from "./commands/install.ts";
import { log } from "./commands/log.ts";
import { note } from "./commands/note.ts";
import { notes } from "./commands/notes.ts";
import { summary } from "./commands/overview/summary.ts";
import { view } from "./commands/overview/view.ts";
import { prune } from "./commands/prune.ts";
import { prePush } from "./commands/sharing/pre_push.ts";
import { pull } from "./commands/sharing/pull.ts";
import { push } from "./commands/sharing/push.ts";
import { referenceTransaction } from "./commands/sharing/reference_transaction.ts";
import { search } from "./commands/search.ts";
import { show } from "./commands/show.ts";
import { stats } from "./commands/stats.ts";
import { timeouts } from "./commands/timeouts.ts";
import { uninstall } from "./commands/uninstall.ts";
import { why } from "./commands/why.ts";

export function allCommands(): Record<string, Command> {
  return {
    install,
    uninstall,
    timeouts,
    log,
    show,
    brief,
    note,
    notes,
    search,
    why,
    summary,
    view,
    import: importCommand,
    push,
    pull,
    "pre-push": prePush,
    "reference-transaction": referenceTransaction,
    forget,
    prune,
    config,
    doctor,
    stats,
  };
}
