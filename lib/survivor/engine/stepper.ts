import { parseRoute, STEP_OFFSETS, STEPS } from "../route.ts";
import type { Move } from "../species.ts";
import { add, cellOf, pointAt, pointOf } from "./board.ts";
import { branch, rollBelow } from "./dice.ts";
import type { Fights } from "./fights.ts";
import type { World } from "./world.ts";

/** How a species moves. `points` are the steps of a route, or those to draw or choose from. */
interface Gait {
  readonly kind: "route" | "anyOf" | "teleport" | "programmed";
  readonly points: Int32Array;
}

function gaitOf(move: Move | undefined, world: World): Gait {
  if (move === "teleport") return { kind: "teleport", points: new Int32Array() };
  if (typeof move === "object") {
    return { kind: "anyOf", points: Int32Array.from(move.anyOf, (each) => pointOf(each, world)) };
  }
  const steps = move === undefined ? STEPS : parseRoute(move);
  const points = Int32Array.from(steps, (step) => pointOf(STEP_OFFSETS[step], world));
  return { kind: move === undefined ? "programmed" : "route", points };
}

/** Finds meetings the plain way, which serves every scenario: it moves each animal, each turn. */
export class Stepper {
  readonly #world: World;
  readonly #fights: Fights;
  readonly #gaits: readonly Gait[];
  /** By slot, an animal. The living of a species fill the slots from its first animal's number. */
  readonly animalIn: Int32Array;
  /** By slot, where its animal is. */
  readonly pointIn: Int32Array;
  readonly #slotOf: Int32Array;
  /** By cell, the stamp of a turn plus the slot that last arrived. Old stamps need no clearing. */
  readonly #arrivals: Int32Array;
  #stamp = 0;

  constructor(world: World, fights: Fights) {
    this.#world = world;
    this.#fights = fights;
    const { species } = world.setup.scenario;
    this.#gaits = world.roster.map((_, i) => gaitOf(species[i]?.move, world));
    this.animalIn = new Int32Array(world.animals);
    this.pointIn = new Int32Array(world.animals);
    this.#slotOf = new Int32Array(world.animals);
    this.#arrivals = new Int32Array(world.width * world.height);
  }

  /** Takes up a game that was just dealt. */
  begin(): void {
    this.pointIn.set(this.#world.start);
    for (let i = 0; i < this.animalIn.length; i++) this.animalIn[i] = this.#slotOf[i] = i;
  }

  /** Plays a turn: all animals move at once, then those that share a cell fight. */
  play(turn: number): void {
    const world = this.#world, { census, firstOf, width, height, size } = world;
    const { pointIn, animalIn } = this, arrivals = this.#arrivals;
    if (this.#stamp > 2 ** 30 - 2 * world.animals) arrivals.fill(this.#stamp = 0);
    const stamp = this.#stamp += world.animals;
    const dice = branch(world.dice[1], turn);
    for (let species = 0; species < census.length; species++) {
      const { kind, points } = this.#gaits[species];
      for (let slot = firstOf[species], end = slot + census[species]; slot < end; slot++) {
        const animal = animalIn[slot];
        let step;
        if (kind === "route") step = points[turn % points.length];
        else if (kind === "anyOf") step = points[rollBelow(dice, 2 * animal, points.length)];
        else if (kind === "programmed") step = points[world.packs[species]!.stepOf(animal)];
        else {
          step = pointAt(
            rollBelow(dice, 2 * animal, width),
            rollBelow(dice, 2 * animal + 1, height),
          );
        }
        const cell = cellOf(pointIn[slot] = add(pointIn[slot], step, size), width);
        const seen = arrivals[cell];
        arrivals[cell] = stamp + slot;
        if (seen >= stamp) this.#fights.meet(cell, animalIn[seen - stamp], animal);
      }
    }
    const before = world.fights;
    this.#fights.settle(turn);
    for (let fight = world.fights - 1; fight >= before; fight--) {
      census[world.speciesOf[world.log.loser[fight]]]++;
    }
    for (let fight = before; fight < world.fights; fight++) {
      const loser = world.log.loser[fight], species = world.speciesOf[loser];
      const slot = this.#slotOf[loser], last = firstOf[species] + --census[species];
      this.#slotOf[animalIn[slot] = animalIn[last]] = slot;
      pointIn[slot] = pointIn[last];
    }
  }

  /** Calls `visit` for each living animal, the last species first. */
  forEach(visit: (cell: number, species: number, animal: number) => void): void {
    const { census, firstOf, width } = this.#world;
    for (let species = census.length - 1; species >= 0; species--) {
      for (let slot = firstOf[species], end = slot + census[species]; slot < end; slot++) {
        visit(cellOf(this.pointIn[slot], width), species, this.animalIn[slot]);
      }
    }
  }
}
