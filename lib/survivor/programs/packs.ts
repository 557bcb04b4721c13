import { InputError } from "../../input_error.ts";
import { branch } from "../engine/dice.ts";
import type { Stepper } from "../engine/stepper.ts";
import type { World } from "../engine/world.ts";
import { Pack } from "./pack.ts";
import type { Host } from "./program.ts";

/** The programmed species of a world, and the board as they see it. */
export class Packs {
  readonly #world: World;
  readonly #stepper: Stepper;
  readonly #firstSpecies: number;
  readonly #stride: number;
  /** See `Tables.marks`. */
  readonly #marks: Uint8Array;
  /** The indexes of `#marks` that are set, so that clearing costs no more than marking. */
  readonly #marked: Int32Array;
  #markedCount = 0;
  /** By animal, see `Tables.places`. */
  readonly #places: Int32Array;

  constructor(world: World, stepper: Stepper, host: Host | undefined) {
    if (!host) throw new InputError('Programmed species need a "host" to run their code.');
    const { scenario, programs = [] } = world.setup;
    this.#world = world;
    this.#stepper = stepper;
    this.#firstSpecies = scenario.species.length;
    this.#stride = world.width + 2;
    this.#marks = new Uint8Array(this.#stride * (world.height + 2));
    this.#marked = new Int32Array(9 * world.animals);
    this.#places = new Int32Array(world.animals);
    const names = [undefined, ...world.roster.map(({ name }) => name)];
    programs.forEach((program, index) => {
      const species = this.#firstSpecies + index;
      const firstAnimal = world.firstOf[species], { count } = world.roster[species];
      const tables = {
        names,
        ownMark: species + 1,
        count,
        marks: this.#marks,
        stride: this.#stride,
        places: this.#places.subarray(firstAnimal, firstAnimal + count),
        steps: new Uint8Array(count),
        sharesGlobals: host.sharesGlobals === true,
      };
      world.packs[species] = new Pack(program, { index, firstAnimal, tables, host });
    });
  }

  /** Starts each species afresh, for a game that was just dealt. */
  hatch(game: number): void {
    const { packs, dice } = this.#world;
    packs.forEach((pack, species) => pack?.hatch(game, branch(branch(dice[1], -1), ~species)));
  }

  /** Shows each living animal the board as it is, and has it choose its step. */
  chooseSteps(turn: number): void {
    const { packs, census, dice } = this.#world;
    let shown = false;
    for (let species = this.#firstSpecies; species < packs.length; species++) {
      if (census[species] === 0) continue;
      if (!shown) this.#markBoard();
      shown = true;
      packs[species]!.chooseSteps(turn, branch(branch(dice[1], turn), ~species));
    }
  }

  #markBoard(): void {
    const { census, firstOf, width, height } = this.#world;
    const { animalIn, pointIn } = this.#stepper;
    const marks = this.#marks, marked = this.#marked, places = this.#places, stride = this.#stride;
    for (let i = 0; i < this.#markedCount; i++) marks[marked[i]] = 0;
    places.fill(0, firstOf[this.#firstSpecies]);
    let count = 0;
    // Backwards, so that a shared starting cell is left showing the first of its species.
    for (let species = census.length - 1; species >= 0; species--) {
      for (let slot = firstOf[species], end = slot + census[species]; slot < end; slot++) {
        const x = pointIn[slot] & 0xffff, y = pointIn[slot] >> 16;
        const place = places[animalIn[slot]] = (y + 1) * stride + x + 1;
        marks[marked[count++] = place] = species + 1;
        if (x > 0 && y > 0 && x < width - 1 && y < height - 1) continue;
        // An animal at an edge is also seen in the rim beyond the opposite edge.
        for (let row = (y + 1) % height; row < height + 2; row += height) {
          for (let column = (x + 1) % width; column < stride; column += width) {
            const copy = row * stride + column;
            if (copy !== place) marks[marked[count++] = copy] = species + 1;
          }
        }
      }
    }
    this.#markedCount = count;
  }
}
