// npm run example
// Retakes the README's picture, and prints the briefing and the summary that the manual quotes.

import { join } from "node:path";
import { inBrowser } from "../support/browser.ts";
import { inSandbox, ROOT } from "../support/sandbox.ts";
import { playShop } from "./shop.ts";

await inSandbox({ name: "shop" }, async (box) => {
  playShop(box);
  console.log(`${box.ok("brief")}\n${box.ok("summary")}`);
  await inBrowser(box, box.ok("view").trim(), async (page, address) => {
    await page.goto(address);
    await page.screenshot({ path: join(ROOT, "docs/page.png") });
  }, { viewport: { width: 1000, height: 700 }, deviceScaleFactor: 1.5 });
});
