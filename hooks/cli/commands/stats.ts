import { type HookStats, hookStats } from "../../doctor/stats.ts";
import { episodesOf } from "../../store/mod.ts";
import { count, visible } from "../../support/text.ts";
import { duration } from "../../support/time.ts";
import { TIMEOUTS } from "../../timeouts.ts";
import type { Command } from "../command.ts";
import { bar, type Cell, table } from "../terminal.ts";

const HEADINGS = [
  "provider",
  "event",
  "count",
  "median",
  "p95",
  "worst",
  "budget",
  "█ median ▓ p95 ░ worst",
];

export const stats: Command = {
  summary: "Show the time that each hook has used, against its budget, and how often recall spoke",
  flags: {},

  run({ workspace, paint }) {
    const hooks = hookStats(episodesOf(workspace.store), workspace);
    if (hooks.length === 0) return { json: hooks, lines: ["No hook has run here yet."] };
    const rows = hooks.map(
      ({ provider, event, count, medianMs, p95Ms, worstMs, budgetMs }): Cell[] => {
        const [median = "", p95 = "", worst = ""] = [medianMs, p95Ms, worstMs].map((ms) =>
          bar(0, ms, budgetMs)
        );
        const layered = [...worst].map((cell, at) =>
          cell !== "█" || median[at] === "█" ? cell : p95[at] === "█" ? "▓" : "░"
        );
        return [
          provider,
          event,
          `${count}`,
          ...[medianMs, p95Ms, worstMs, budgetMs].map(duration),
          layered.join(""),
        ];
      },
    );
    const failures = hooks.flatMap(({ provider, event, failures }) =>
      failures.map((
        { step, kind, count },
      ): Cell[] => [`  ${provider}`, event, visible(step), ["red", visible(kind)], `${count}`])
    );
    return {
      json: hooks,
      lines: [
        ...table([HEADINGS.map((name): Cell => ["bold", name]), ...rows], paint),
        "",
        ...recallLines(hooks),
        ...(failures.length > 0
          ? [paint("bold", "Failures"), ...table(failures, paint)]
          : ["No failures."]),
      ],
    };
  },
};

function recallLines(hooks: HookStats[]): string[] {
  let [prompts, quoted, named] = [0, 0, 0];
  for (const { provider, event, count, recall } of hooks) {
    if (event === TIMEOUTS[provider].prompt.event) prompts += count;
    quoted += recall?.quoted ?? 0;
    named += recall?.named ?? 0;
  }
  const share = `${quoted + named} of ${count(prompts, "prompt")}`;
  return prompts > 0 ? [`Recall spoke at ${share}: ${quoted} quoted, ${named} only named.`] : [];
}
