// What the build needs to write a client's plugin, and `doctor` to find it once it is installed.

import { join } from "node:path";
import { asObject, asText, type JsonObject } from "../support/json.ts";
import type { Launch } from "./config_switch.ts";

/** The name of the plugin, of the extension and of the marketplace. */
export const PLUGIN_NAME = "capture";

/** How a client names the plugin together with its marketplace. */
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`;

/** The bundles' folder is itself the marketplace's plugin, so that they need no second copy. */
export const MARKETPLACE_PLUGIN = "dist";

export interface PluginFormat {
  /** What the client calls a plugin. */
  noun: string;
  /** `folder` is from the root of capture's repository, and the other paths are from `folder`. */
  layout: { folder: string; manifest: string; hooks: string; bundles: string };
  /**
   * How commands spell the plugin's folder: for sh, for Windows if it has a command of its own, and
   * for the server. Some clients paste the path in where a variable has braces. Without them the
   * shell expands it, and no character of the path can break the command.
   */
  roots: { sh: string; windows?: string; server: string };
  /** For a client that takes no server in the manifest itself: its file, and its further fields. */
  serverFile?: { path: string; fields: JsonObject };
  /** Gives `undefined` if the person has not installed capture's. */
  find(lookup: PluginLookup): PluginInstall | undefined;
  /** It removes the marketplace too, which would refuse an install from another source. */
  removeCommand: string;
  /** What the person has to do before the client runs the plugin's hooks. */
  trustStep?: string;
  /** Its settings may have comments and trailing commas, although its files of hooks may not. */
  hasLooseSettings?: boolean;
}

/** Where a client is launched, and the means to read its settings. */
export type PluginLookup = Pick<Launch, "root" | "mainCheckout" | "env" | "valueOf">;

export interface PluginInstall {
  /** Where the client loads the plugin from. It is absent if the client has no copy. */
  folder: string | undefined;
  /** If the plugin is turned off here: the file that says so, and the shell command that undoes it. */
  off?: { path: string; fix: string };
}

export function inMarketplace(own: string): PluginFormat["layout"] {
  const [manifest, hooks] = [`${own}/plugin.json`, `${own}/hooks.json`];
  return { folder: MARKETPLACE_PLUGIN, manifest, hooks, bundles: "." };
}

/** Finds the first of `paths` that has the plugin in its `enabledPlugins`, for the client `program`. */
export function enabledIn({ valueOf }: PluginLookup, paths: string[], program: string) {
  for (const path of paths) {
    const value = valueOf({ path, key: ["enabledPlugins", PLUGIN_ID] });
    const off = { path, fix: `${program} plugin enable ${PLUGIN_ID}` };
    if (typeof value === "boolean") return value ? {} : { off };
  }
}

/** A marketplace that was added as a folder is read in place. */
export function inPlace(marketplace: unknown): string | undefined {
  const { source, path } = asObject(asObject(marketplace).source);
  const directory = source === "directory" ? asText(path) : undefined;
  return directory && join(directory, MARKETPLACE_PLUGIN);
}
