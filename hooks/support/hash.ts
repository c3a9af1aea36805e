/**
 * Hashes `parts` to sixteen hex digits. The hash is not cryptographic, because loading `node:crypto`
 * takes longer than a hook's work. Episode ids are made with it, so its results must never change.
 */
export function shortHash(...parts: string[]): string {
  const input = parts.join("\0");
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < input.length; index++) {
    high = scramble(high ^ input.charCodeAt(index));
    low = scramble(low + high + index);
  }
  return hex(scramble(high + low)) + hex(low);
}

function scramble(word: number): number {
  const spread = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const mixed = Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}
