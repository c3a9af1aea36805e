import { SETUPS } from "../hooks/providers/setup.ts";
import { duration } from "../hooks/support/time.ts";
import { grantedMs, isAsyncInPlugin, MOMENTS, PROVIDERS, TIMEOUTS } from "../hooks/timeouts.ts";

const rows = PROVIDERS.flatMap((provider) =>
  MOMENTS.map((moment) => ({ provider, ...TIMEOUTS[provider][moment] }))
);

/** Lists the timeouts that their provider would not take as they are. */
export function tableProblems(): string[] {
  return rows.flatMap(({ provider, event, timeoutMs, capMs = Infinity }) => {
    const name = `The timeout of ${provider} ${event}, ${timeoutMs} ms,`;
    const unitMs = SETUPS[provider].format.timeoutUnitMs;
    if (timeoutMs > capMs) return [`${name} is above the provider's cap of ${capMs} ms.`];
    const isWhole = timeoutMs > 0 && timeoutMs % unitMs === 0;
    return isWhole
      ? []
      : [`${name} is not a positive multiple of the provider's unit, ${unitMs} ms.`];
  });
}

/** Puts the table into `page`, between its two marker comments. */
export function withTimeoutTable(page: string): string {
  const lines = [
    ["Provider", "Event", "Declared", "Real budget", "Without a timeout", "Cap"],
    Array(6).fill("---"),
    ...rows.map((row) => [
      row.provider,
      row.event,
      ...[row.timeoutMs, grantedMs(row), grantedMs(row, row.defaultMs)].map(duration),
      row.capMs ? duration(row.capMs) : "none",
    ]),
    ...rows.filter(isAsyncInPlugin).map((row) => [
      `${row.provider} plugin`,
      row.event,
      `${duration(row.timeoutMs)}, async`,
      duration(grantedMs(row)),
      "-",
      `${duration(row.pluginLimitMs ?? 0)} unless async`,
    ]),
  ].map((cells) => `| ${cells.join(" | ")} |`);
  return page.replace(
    /(?<=<!-- deno-fmt-ignore-start -->\n)[^]*?(?=<!-- deno-fmt-ignore-end -->)/,
    `\n${lines.join("\n")}\n\n`,
  );
}
