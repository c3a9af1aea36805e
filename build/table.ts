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
  const timeout = (row: (typeof rows)[number]) =>
    duration(row.timeoutMs) +
    (grantedMs(row) < row.timeoutMs ? ` (budget ${duration(grantedMs(row))})` : "") +
    (isAsyncInPlugin(row) ? " (async in the plugin)" : "");
  const lines = [
    ["Provider", ...MOMENTS],
    Array(MOMENTS.length + 1).fill("---"),
    ...PROVIDERS.map((name) => [name, ...rows.filter((row) => row.provider === name).map(timeout)]),
  ].map((cells) => `| ${cells.join(" | ")} |`);
  return page.replace(
    /(?<=<!-- deno-fmt-ignore-start -->\n)[^]*?(?=<!-- deno-fmt-ignore-end -->)/,
    `\n${lines.join("\n")}\n\n`,
  );
}
