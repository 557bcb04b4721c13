// @ts-nocheck: tests carry no types.
import { fc } from "../../support/property.ts";
import { readScenario } from "../../../lib/survivor/scenario/scenario.ts";

export const routes = fc.array(
  fc.tuple(fc.constantFrom(..."NESW."), fc.constantFrom(1, 1, 1, 2, 3, 7)),
  { minLength: 1, maxLength: 5 },
).map((legs) => legs.map((leg) => leg.join("")).join(" "));

const offset = fc.integer({ min: -30, max: 30 });

export const moves = fc.oneof(
  routes,
  fc.constant("teleport"),
  fc.array(fc.tuple(offset, offset), { minLength: 1, maxLength: 5 }).map((anyOf) => ({ anyOf })),
);

const attacks = fc.record({ rock: fc.nat(3), paper: fc.nat(3), scissors: fc.nat(3) })
  .filter(({ rock, paper, scissors }) => rock + paper + scissors > 0);

/** Small scenarios, from empty to packed, whose species move by one of `move`. */
export function scenarios(move = moves, { species = 5, side = 24, turns = 120 } = {}) {
  const entry = fc.record({ count: fc.integer({ min: 1, max: 30 }), move, attack: attacks });
  return fc.record({
    width: fc.integer({ min: 1, max: side }),
    height: fc.integer({ min: 1, max: side }),
    turns: fc.integer({ min: 1, max: turns }),
    species: fc.array(entry, { minLength: 1, maxLength: species, size: "max" })
      .map((entries) => entries.map((each, i) => ({ name: `s${i}`, ...each }))),
  }).map(readScenario);
}

export const seeds = fc.maxSafeNat();

/** A setup from the shape of a scenario's file. */
export function setupOf(data, seed = 1) {
  return { scenario: readScenario(data), seed };
}

/** A game's living animals, by number, as `{ x, y, species }`. */
export function animalsOf(game, width) {
  const animals = [];
  game.forEachAnimal((cell, species, animal) => {
    animals[animal] = { x: cell % width, y: Math.floor(cell / width), species };
  });
  return animals;
}

/** The source of a programmed species with these method bodies, and `top` above the class. */
export function wolf({ top = "", birth = "", move = 'return "."', attack = 'return "rock"' } = {}) {
  return `${top}
export default class {
  constructor({ random }) { this.random = random; ${birth} }
  move(view) { ${move} }
  attack(opponent) { ${attack} }
}`;
}
