import type { Highlight } from "./records.ts";

/** What a sentence costs beyond its own length: a space, or a line's start. */
const OVERHEAD = 3;
/** A sentence that ranks lower than this is noise, however much room there is. */
const LOWEST_RANK = 50;

/** Chooses the best-ranked sentences that fit, with their headings, and keeps their order. */
export function bestHighlights<T extends Highlight>(all: T[], characters: number): T[] {
  const byOrder = new Map(all.map((highlight) => [highlight.order, highlight]));
  const chosen = new Set<Highlight>();
  const texts = new Set<string>();
  let room = characters;
  // Of two equal sentences, the later one wins.
  for (const candidate of all.toReversed().sort((a, b) => b.rank - a.rank)) {
    if (candidate.rank < LOWEST_RANK) break;
    if (texts.has(candidate.text)) continue;
    const needed: Highlight[] = [];
    let next: Highlight | undefined = candidate;
    while (next && !chosen.has(next) && !needed.includes(next)) {
      needed.push(next);
      next = byOrder.get(next.under ?? -1);
    }
    const cost = needed.reduce((sum, { text }) => sum + text.length + OVERHEAD, 0);
    if (cost > room) continue;
    room -= cost;
    texts.add(candidate.text);
    for (const highlight of needed) chosen.add(highlight);
  }
  return all.filter((highlight) => chosen.has(highlight));
}
