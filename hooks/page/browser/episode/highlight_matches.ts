// Marks the search's words in an opened episode, without changing its elements.

import { splitAtMatches, termsOf } from "../history/search.ts";

export function highlightMatches(root: Element | null, query: string | undefined): void {
  // Older browsers cannot highlight.
  if (!("highlights" in CSS)) return;
  const [highlight, terms] = [new Highlight(), termsOf(query)];
  const walker = root && terms.length > 0 && document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; walker && (node = walker.nextNode());) {
    let startOffset = 0;
    for (const [index, { length }] of splitAtMatches(node.textContent ?? "", terms).entries()) {
      const ends = { startContainer: node, endContainer: node, endOffset: startOffset + length };
      if (index % 2 === 1) highlight.add(new StaticRange({ ...ends, startOffset }));
      startOffset += length;
    }
  }
  CSS.highlights.set("match", highlight);
}
