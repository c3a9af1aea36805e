/** A map that drops its older entries, so that a transcript of any length fits in memory. */
export class RecentMap<Key, Value> {
  readonly #capacity: number;
  #newer = new Map<Key, Value>();
  #older = new Map<Key, Value>();
  #weight = 0;

  /** It keeps at least the latest entries whose weights add up to `capacity`. */
  constructor(capacity = 20_000) {
    this.#capacity = capacity;
  }

  has(key: Key): boolean {
    return this.#newer.has(key) || this.#older.has(key);
  }

  get(key: Key): Value | undefined {
    return (this.#newer.has(key) ? this.#newer : this.#older).get(key);
  }

  set(key: Key, value: Value, weight = 1): void {
    if (this.#weight >= this.#capacity) {
      this.#older = this.#newer;
      this.#newer = new Map();
      this.#weight = 0;
    }
    this.#weight += weight;
    this.#newer.set(key, value);
  }
}
