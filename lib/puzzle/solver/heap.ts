/** A binary heap of whole numbers, each with a key. The one with the greatest key is on top. */
export class Heap {
  size = 0;
  #keys = new Float64Array(64);
  #items = new Int32Array(64);

  get topKey(): number {
    return this.#keys[0];
  }

  push(item: number, key: number): void {
    if (this.size === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const items = this.#items;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] >= key) break;
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  /** Removes the top item, and returns it. */
  pop(): number {
    const top = this.#items[0];
    this.size--;
    this.replaceTop(this.#items[this.size], this.#keys[this.size]);
    return top;
  }

  /** Removes the top item and adds another, in one step. */
  replaceTop(item: number, key: number): void {
    const keys = this.#keys;
    const items = this.#items;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && keys[child + 1] > keys[child]) child++;
      if (keys[child] <= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = item;
  }

  /** Removes every item, and returns them in no useful order. */
  drain(): number[] {
    const items = [];
    while (this.size > 0) items.push(this.#items[--this.size]);
    return items;
  }

  #grow(): void {
    const keys = new Float64Array(2 * this.#keys.length);
    const items = new Int32Array(keys.length);
    keys.set(this.#keys);
    items.set(this.#items);
    this.#keys = keys;
    this.#items = items;
  }
}
