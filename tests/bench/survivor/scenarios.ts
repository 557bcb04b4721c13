// @ts-nocheck: tests carry no types.
import { randomBelow, seededPrng } from "../../../lib/random.ts";
import { readScenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";

/** Species on routes drawn at random, so that the engine was not tuned to them. */
function drawn({ species, count, side, turns = 1000 }) {
  const prng = seededPrng(species * side);
  const leg = () => "NESW."[randomBelow(prng, 5)] + (1 + randomBelow(prng, 5));
  return readScenario({
    width: side,
    height: side,
    turns,
    species: Array.from({ length: species }, (_, i) => ({
      name: `s${i}`,
      count,
      move: Array.from({ length: 1 + randomBelow(prng, 4) }, leg).join(" "),
      attack: {
        rock: 1 + randomBelow(prng, 3),
        paper: randomBelow(prng, 3),
        scissors: randomBelow(prng, 3),
      },
    })),
  });
}

const { original, classic, wild } = SCENARIOS;
const KNIGHT = { anyOf: [[1, 2], [2, 1], [-1, 2], [-2, 1]] };

/** `original`, with its species from the `first` on moving by `move`. */
function moving(move, first) {
  return {
    ...original,
    species: original.species.map((each, i) => i < first ? each : { ...each, move }),
  };
}

/** Scenarios of routes, each with the least ratio to a yardstick that it should reach. */
export const ROUTES = [
  ["original", original, 1],
  ["classic", classic, 1],
  ["wild", wild, 1],
  ["sparse: 5 routes, 1,000 on 300²", drawn({ species: 5, count: 200, side: 300 }), 1],
  ["crowded: 5 routes, 1,000 on 30²", drawn({ species: 5, count: 200, side: 30 }), 1],
  ["20 routes, 1,000 on 82²", drawn({ species: 20, count: 50, side: 82 }), 1],
  ["100 turns: 3 routes, 900 on 60²", drawn({ species: 3, count: 300, side: 60, turns: 100 }), 1],
  ["original, 40,000 on 820²", {
    ...original,
    width: 820,
    height: 820,
    species: original.species.map((each) => ({ ...each, count: 10_000 })),
  }, 0.5],
];

/** Scenarios that a yardstick cannot play, each the size of `original`. */
export const OTHERS = [
  ["one species by anyOf", moving(KNIGHT, 3)],
  ["one species by teleport", moving("teleport", 3)],
  ["all by anyOf", moving(KNIGHT, 0)],
  ["all by teleport", moving("teleport", 0)],
];
