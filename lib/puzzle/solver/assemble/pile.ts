/** The pieces that are not laid yet. Taking one, or putting one back, is a single step. */
export class Pile {
  size: number;
  /** Every piece, with those of the pile first. */
  readonly pieces: Int32Array;
  /** By piece: its place in `pieces`. */
  readonly #ranks: Int32Array;

  constructor(count: number) {
    this.size = count;
    this.pieces = Int32Array.from({ length: count }, (_, piece) => piece);
    this.#ranks = this.pieces.slice();
  }

  has(piece: number): boolean {
    return this.#ranks[piece] < this.size;
  }

  take(piece: number): void {
    this.#swapTo(piece, --this.size);
  }

  putBack(piece: number): void {
    this.#swapTo(piece, this.size++);
  }

  #swapTo(piece: number, rank: number): void {
    const other = this.pieces[rank];
    const otherRank = this.#ranks[piece];
    this.pieces[otherRank] = other;
    this.#ranks[other] = otherRank;
    this.pieces[rank] = piece;
    this.#ranks[piece] = rank;
  }
}
