// A bundle runs itself when it is launched as a program. Any other process can load it and call it.

import { realpathSync } from "node:fs";
import process from "node:process";
import { takeChargeOfHeap } from "./heap.ts";
import { currentSystem, type System } from "./system.ts";

/** What one call of a bundle is handed in place of a process of its own. */
export interface Launch extends System {
  /** The bundle's path, and the words after it. */
  script: string;
  args: string[];
  cwd: string;
}

/** Describes this process if it was launched to run this bundle. */
export function ownLaunch(): Launch | undefined {
  const [, script = "", ...args] = process.argv;
  if (!isThisBundle(script)) return undefined;
  takeChargeOfHeap();
  // The directory is left unresolved, because it may have been deleted and is seldom needed.
  return { ...currentSystem(), script, args, cwd: "." };
}

/** An installed command may set the script's path itself, and then `require` it through a link. */
function isThisBundle(script: string): boolean {
  try {
    return script === __filename || require.main === module ||
      realpathSync(script) === realpathSync(__filename);
  } catch {
    return false;
  }
}
