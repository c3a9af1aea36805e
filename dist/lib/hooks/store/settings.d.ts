import type { Store } from "./store.js";
import type { Workspace } from "./workspace.js";
export interface Settings {
    recording: "on" | "off";
    prompts: "on" | "off";
    /** The most characters of a briefing. */
    briefing: number | "off";
    /** Whether `doctor` warns about the hooks and configurations of other tools. */
    "other-hooks": "on" | "off";
}
export declare const BRIEFING_CHARACTERS: {
    least: number;
    usual: number;
    most: number;
};
export declare function storedSettings(store: Store): Settings;
/** Describes a file that can be read and not parsed, with the keys that it seems to turn off. */
export declare function damagedSettings(store: Store): {
    path: string;
    turnedOff: string[];
} | undefined;
/** Gives the settings in force. A variable can turn something off, and never on. */
export declare function settingsOf({ store, env }: Pick<Workspace, "store" | "env">): Settings;
/** Tells when recording was last turned back on. */
export declare function recordingSince(store: Store): string | undefined;
/** A stretch of time in which recording was off. */
export interface Pause {
    from: string;
    until: string;
}
/** Lists the pauses that are over. One whose beginning is unknown covers all before its end. */
export declare function recordingPauses(store: Store): Pause[];
/** Keeps the keys that it does not know, as they may be a later release's. */
export declare function changeSettings({ store, clock }: Workspace, changes: Partial<Settings>): void;
