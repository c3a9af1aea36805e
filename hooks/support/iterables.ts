/** Collects the first `limit` items, and asks for no more than that. */
export function take<T>(items: Iterable<T>, limit: number): T[] {
  const taken: T[] = [];
  if (limit > 0) { for (const item of items) if (taken.push(item) >= limit) break; }
  return taken;
}

/** Gives the value of `key`. If there is none yet, it is made and kept. */
export function remembered<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
