// Draws the page whenever its address changes, and keeps the keyboard's focus where it is expected.

import { render } from "preact";
import type { PageData } from "../data.ts";
import { type Address, currentAddress, episodeAt } from "./address.ts";
import { App } from "./app.tsx";
import { highlightMatches } from "./episode/highlight_matches.ts";
import { prepareSearch } from "./history/search.ts";

const data: PageData = JSON.parse(element("#data")?.textContent ?? "");
element("#data")?.remove();

let shown = currentAddress();
draw();
prepareSearch(data.episodes);

addEventListener("popstate", () => {
  const left = shown;
  shown = currentAddress();
  draw();
  if (left.episode !== shown.episode || left.tab !== shown.tab) moveFocus(left);
});

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  element("#search")?.focus();
});

function draw(): void {
  const episode = episodeAt(data, shown);
  const subject = episode?.title ?? (shown.tab === "health" ? "Health" : "History");
  document.title = `${subject} · ${data.project} · capture`;
  render(<App data={data} address={shown} />, element("#page") ?? document.body);
  highlightMatches(element(".episode"), shown.q);
}

function moveFocus(left: Address): void {
  if (document.activeElement === element("#search") && !shown.episode && !shown.tab) return;
  const row = left.episode && element(`.episodes [data-episode="${CSS.escape(left.episode)}"]`);
  if (row) return row.focus();
  scrollTo(0, 0);
  element("h1")?.focus({ preventScroll: true });
}

function element(selector: string): HTMLElement | null {
  return document.querySelector(selector);
}
