// The lasting settings of a clone. They lie in its store, so that every hook finds them.

import type { Span } from "../episode/withholding/spans.ts";
import { writeAtomically } from "../platform/files/atomic_write.ts";
import { hooksAreDisabled, promptsAreOff } from "../support/environment.ts";
import { orUnknown } from "../support/errors.ts";
import { readText, writePrivate } from "../support/files.ts";
import { asObjects, asText, formatJson, type JsonObject, parseObject } from "../support/json.ts";
import { now } from "../support/time.ts";
import type { Store } from "./store.ts";
import type { Workspace } from "./workspace.ts";

export interface Settings {
  recording: "on" | "off";
  prompts: "on" | "off";
  /** The most characters of a briefing. */
  briefing: number | "off";
  /** Whether a prompt brings back the earlier work that it matches. It needs `briefing` too. */
  recall: "on" | "off";
  /** Whether `doctor` warns about the hooks and configurations of other tools. */
  "other-hooks": "on" | "off";
  /** Whether a model here may search the user's other projects through the MCP server. */
  everywhere: "on" | "off";
}

export const BRIEFING_CHARACTERS = { least: 500, usual: 4000, most: 9000 };

function settingsPath({ directory }: Store): string {
  return `${directory}/config.json`;
}

/**
 * An empty file is what a first change leaves on a full disk, and has turned nothing off.
 * @throws If the file is damaged. Guessing might record what the person has turned off.
 */
function settingsFile(store: Store): JsonObject {
  const file = parseObject(readText(settingsPath(store))?.trim() || "{}");
  if (file) return file;
  throw new Error(`${settingsPath(store)} is not a JSON object. Mend it or delete it.`);
}

export function storedSettings(store: Store): Settings {
  const { recording, prompts, briefing, recall, "other-hooks": others, everywhere } = settingsFile(
    store,
  );
  const { least, usual, most } = BRIEFING_CHARACTERS;
  const size = Number(briefing) ? Math.min(Math.max(Number(briefing), least), most) : usual;
  return {
    recording: switchOf(recording),
    prompts: switchOf(prompts),
    briefing: switchOf(briefing) === "off" ? "off" : briefing === true ? usual : size,
    recall: switchOf(recall),
    "other-hooks": switchOf(others),
    everywhere: everywhere === "on" || everywhere === true ? "on" : "off",
  };
}

/** Someone who edits the file may well write `false`, and must not be recorded all the same. */
const OFF_WORDS = ["off", "false", "no", "0"];

function switchOf(value: unknown): "on" | "off" {
  return OFF_WORDS.includes(`${value}`.trim().toLowerCase()) ? "off" : "on";
}

/** Describes a file that can be read and not parsed, with the keys that it seems to turn off. */
export function damagedSettings(store: Store): { path: string; turnedOff: string[] } | undefined {
  const path = settingsPath(store);
  const text = orUnknown(() => readText(path));
  if (!text?.trim() || parseObject(text.trim())) return undefined;
  const keys: (keyof Settings)[] = ["recording", "prompts", "briefing", "recall", "other-hooks"];
  const isOff = (key: string) =>
    new RegExp(`${key}\\W+(?:${OFF_WORDS.join("|")})\\b`, "i").test(text);
  return { path, turnedOff: keys.filter(isOff) };
}

/** Gives the settings in force. A variable can turn something off, and never on. */
export function settingsOf({ store, env }: Pick<Workspace, "store" | "env">): Settings {
  return {
    ...storedSettings(store),
    ...(hooksAreDisabled(env) && { recording: "off" }),
    ...(promptsAreOff(env) && { prompts: "off" }),
  };
}

/** Tells since when this clone's recording has been off, if that is known. */
export function pausedAt(store: Store): string | undefined {
  return asText(settingsFile(store).pausedAt);
}

/** Lists the pauses that are over. One whose beginning is unknown covers all before its end. */
export function recordingPauses(store: Store): Span[] {
  const pauses = asObjects(settingsFile(store).recordingPauses)
    .map(({ from, until }) => ({ from: asText(from) ?? "", until: asText(until) ?? "" }));
  const until = asText(settingsFile(store).recordingSince);
  const isListed = until === undefined || pauses.some((pause) => pause.until === until);
  return isListed ? pauses : [...pauses, { from: "", until }];
}

/** Keeps the keys that it does not know, as they may be a later release's. */
export function changeSettings({ store, clock }: Workspace, changes: Partial<Settings>): void {
  const file = settingsFile(store);
  const at = now(clock);
  const wasOff = switchOf(file.recording) === "off";
  const pauses = !wasOff && changes.recording === "off";
  const resumes = wasOff && changes.recording === "on";
  const times = {
    ...(pauses && { pausedAt: at }),
    ...(resumes && {
      pausedAt: undefined,
      recordingSince: at,
      recordingPauses: [...recordingPauses(store), { from: file.pausedAt, until: at }],
    }),
  };
  // The new file takes over the mode of the old, so a private one has to be there.
  if (Object.keys(file).length === 0) writePrivate(settingsPath(store), "", "a");
  writeAtomically(
    settingsPath(store),
    formatJson({ ...file, ...changes, ...times }),
  );
}
