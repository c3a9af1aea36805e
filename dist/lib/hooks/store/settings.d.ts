import type { Store } from "./store.js";
import type { Workspace } from "./workspace.js";
export interface Settings {
    recording: "on" | "off";
    prompts: "on" | "off";
    /** The most characters of a briefing. */
    briefing: number | "off";
}
export declare const BRIEFING_CHARACTERS: {
    least: number;
    usual: number;
    most: number;
};
export declare function storedSettings(store: Store): Settings;
/** Gives the settings in force. A variable can turn something off, and never on. */
export declare function settingsOf({ store, env }: Pick<Workspace, "store" | "env">): Settings;
/** Tells when recording was last turned back on. */
export declare function recordingSince(store: Store): string | undefined;
/** Keeps the keys that it does not know, as they may be a later release's. */
export declare function changeSettings({ store, clock }: Workspace, changes: Partial<Settings>): void;
