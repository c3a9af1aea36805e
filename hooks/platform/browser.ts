// Opens a file in the person's browser.

import process from "node:process";
import { pathToFileURL } from "node:url";
import type { Environment } from "../support/environment.ts";
import { runApart } from "./spawn_sync.ts";
import { IS_WINDOWS } from "./windows/is_windows.ts";
import { programPath, systemProgram } from "./windows/programs.ts";

/** A launcher that finds no browser fails within this time. One that is the browser goes on running. */
const LAUNCH_MS = 700;

/** Tells whether a browser took the file. */
export async function openInBrowser(path: string, env: Environment): Promise<boolean> {
  const [name = "", ...args] = launcher(env);
  const program = name && programPath(name, env);
  if (!program) return false;
  const command = [program, ...args, pathToFileURL(path).href];
  return !await runApart(command, env, LAUNCH_MS).catch(() => 1);
}

function launcher(env: Environment): string[] {
  if (env.BROWSER) return [env.BROWSER];
  if (IS_WINDOWS) return [systemProgram("rundll32.exe", env), "url.dll,FileProtocolHandler"];
  if (process.platform === "darwin") return ["open"];
  // With no display, xdg-open would start a text browser that nobody sees.
  return env.DISPLAY || env.WAYLAND_DISPLAY ? ["xdg-open"] : [];
}
