// Drives a page that `view` wrote, in the Chromium on PATH.

import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { assert } from "./assert.ts";
import type { Sandbox } from "./sandbox.ts";

export const CHROMIUM = process.env.PATH?.split(":").map((folder) => join(folder, "chromium"))
  .find(existsSync);
export const NO_CHROMIUM = "there is no chromium on PATH";

/** Fails if the page asked for anything but itself, broke its policy, opened a dialog or threw. */
export async function inBrowser<T>(
  box: Sandbox,
  file: string,
  body: (page: Page, address: string) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const browser = await chromium.launch({
    executablePath: CHROMIUM ?? assert.fail(NO_CHROMIUM),
    // A socket's path is limited, so Chromium cannot have the sandbox's deep TMPDIR.
    env: { HOME: box.home, PATH: box.env.PATH },
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  try {
    const page = await browser.newPage({ timezoneId: "UTC", ...options });
    const address = pathToFileURL(file).href;
    const problems: string[] = [];
    page.on("request", (request) => {
      if (request.url().split("#")[0] !== address) problems.push(`requested ${request.url()}`);
    });
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(`${error}`));
    page.on("dialog", (dialog) => {
      problems.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    const result = await body(page, address);
    assert.deepEqual(problems, []);
    return result;
  } finally {
    await browser.close();
  }
}
