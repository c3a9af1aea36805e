import {
  BRIEFING_CHARACTERS,
  changeSettings,
  forChanges,
  type Settings,
  settingsOf,
  storedSettings,
} from "../../store/mod.ts";
import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { table } from "../terminal.ts";

const { least, most } = BRIEFING_CHARACTERS;
const VALUES: Record<keyof Settings, string> = {
  recording: "on or off",
  prompts: "on or off",
  briefing: `off, or a number of characters from ${least} to ${most}`,
  recall: "on or off",
  "other-hooks": "on or off",
  everywhere: "on or off",
};
const KEYS = Object.keys(VALUES) as (keyof Settings)[];

export const config: Command = {
  summary: "Show or change this clone's settings, such as recording, briefing and recall",
  operands: "[key [value]]",
  flags: {},
  defersSignals: true,

  run({ args, workspace: opened, paint }) {
    const [name, value, ...rest] = args.words;
    const key = KEYS.find((each) => each === name);
    if (name !== undefined && key === undefined) {
      const choices = KEYS.map((each) => `${each} (${VALUES[each]})`).join(", ");
      throw new UsageError(`There is no setting "${name}". Use one of: ${choices}.`);
    }
    const change = key && value !== undefined && { [key]: parse(key, [value, ...rest].join(" ")) };
    const workspace = change ? forChanges(opened) : opened;
    if (change) changeSettings(workspace, change);

    const [stored, inForce] = [storedSettings(workspace.store), settingsOf(workspace)];
    const shown = key ? [key] : KEYS;
    const overruled = shown.filter((each) => stored[each] !== inForce[each]);
    return {
      json: Object.fromEntries(shown.map((each) => [each, stored[each]])),
      lines: key && !change
        ? [`${stored[key]}`]
        : table(shown.map((each) => [each, `${stored[each]}`]), paint),
      aside: overruled.length > 0
        ? `In this shell, a CAPTURE_ variable turns ${overruled.join(" and ")} off.`
        : undefined,
    };
  },
};

function parse(key: keyof Settings, text: string): string | number {
  if (text === "off") return text;
  if (text === "on") return key === "briefing" ? BRIEFING_CHARACTERS.usual : text;
  const size = key === "briefing" && /^\d+$/.test(text) ? Number(text) : NaN;
  if (size >= least && size <= most) return size;
  throw new UsageError(`${key} cannot be "${text}". It takes ${VALUES[key]}.`);
}
