/** Whole numbers, each with a key. The one with the greatest key is on top. */
export class Heap {
  size = 0;
  readonly #keys: number[] = [];
  readonly #items: number[] = [];

  get topKey(): number {
    return this.#keys[0];
  }

  push(item: number, key: number): void {
    const keys = this.#keys, items = this.#items;
    let at = this.size++;
    if (at === keys.length) {
      keys.push(key);
      items.push(item);
    }
    for (let parent; at > 0 && keys[parent = at - 1 >> 1] < key; at = parent) {
      keys[at] = keys[parent];
      items[at] = items[parent];
    }
    keys[at] = key;
    items[at] = item;
  }

  /** Removes the top item, and returns it. */
  pop(): number {
    const keys = this.#keys, items = this.#items;
    const top = items[0], size = --this.size, key = keys[size];
    let at = 0;
    for (let child; (child = 2 * at + 1) < size; at = child) {
      if (keys[child + 1] > keys[child]) child++;
      if (keys[child] <= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = key;
    items[at] = items[size];
    return top;
  }

  /** Removes every item, and returns them in no useful order. */
  drain(): number[] {
    const items = this.#items.slice(0, this.size);
    this.size = 0;
    return items;
  }
}
