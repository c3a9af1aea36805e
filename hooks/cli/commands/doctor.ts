import { resolve } from "node:path";
import { diagnose, followRename, repair } from "../../doctor/doctor.ts";
import type { Finding } from "../../doctor/finding.ts";
import { openWorkspace } from "../../store/mod.ts";
import { visible } from "../../support/text.ts";
import { type Command, EXIT } from "../command.ts";
import type { Style } from "../terminal.ts";

const STYLES: Record<Finding["severity"], Style> = {
  error: "red",
  warning: "yellow",
  info: "cyan",
};

export const doctor: Command = {
  summary: "Check that everything is being recorded, and say how to mend what is not",
  flags: {
    fix: { help: "recover episodes and refresh the bundles; never edits a configuration" },
    "moved-from": {
      value: "path",
      help: "bring the history that this project had at another path",
    },
  },
  defersSignals: true,

  async run(invocation) {
    const { args, paint, launch } = invocation;
    const fixed = [
      ...args.all("moved-from").map((path) => followRename(invocation, resolve(launch.cwd, path))),
      ...(args.has("fix") ? await repair(invocation) : []),
    ];
    // A repair may have moved the store.
    const workspace = openWorkspace(invocation.directory, invocation.workspace);
    const findings = await diagnose({ ...invocation, workspace });
    const lines = findings.flatMap(({ code, severity, message, fix }) => [
      `${paint(STYLES[severity], severity)} ${paint("bold", code)}: ${visible(message)}`,
      `  fix: ${visible(fix)}`,
    ]);
    return {
      json: { findings, ...((args.has("fix") || args.has("moved-from")) && { fixed }) },
      lines: [...fixed.map(visible), ...(lines.length > 0 ? lines : ["No problems found."])],
      exit: findings.some(({ severity }) => severity === "error") ? EXIT.failure : EXIT.fine,
    };
  },
};
