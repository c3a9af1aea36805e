/** Collects the first `limit` items, and asks for no more than that. */
export function take<T>(items: Iterable<T>, limit: number): T[] {
  const taken: T[] = [];
  if (limit > 0) { for (const item of items) if (taken.push(item) >= limit) break; }
  return taken;
}
