// The settings that decide whether a client runs hooks.

import type { Environment } from "../support/environment.ts";
import type { HookEntry } from "./config_shape.ts";

/** A key in a file, which need not exist. */
export interface Setting {
  path: string;
  key: string[];
  /** The file belongs to whoever manages the machine. */
  isManaged?: boolean;
  /** It holds only for the hooks in its own file. */
  isForOneFile?: boolean;
}

/** Where a client is launched, and the hooks in question. */
export interface Launch {
  root: string;
  mainCheckout: string;
  env: Environment;
  hookFile: string;
  /** Those without which the install is incomplete. */
  ownHooks: HookEntry[];
  /** Gives `undefined` if the key is absent, or the client could not read the file. */
  valueOf(setting: Setting): unknown;
}

/**
 * Of settings in order of precedence, lists those that are `value` and that no other overrules.
 * All of them have to change, since each would take over from the one before it.
 */
export function inForce(launch: Launch, settings: Setting[], value: boolean): Setting[] {
  const overruling = settings.findIndex((setting) => launch.valueOf(setting) === !value);
  return settings.slice(0, overruling < 0 ? undefined : overruling)
    .filter((setting) => launch.valueOf(setting) === value);
}
