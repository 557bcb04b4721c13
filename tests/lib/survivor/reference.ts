// @ts-nocheck: tests carry no types.
// Survivor as its rules read, with no thought of speed. It shares only the draws with the engine.

import { nextWord, seedState } from "../../../lib/random.ts";
import { DRAWS } from "../../../lib/survivor/engine/draws.ts";

const { drawWord, drawBelow, moveWord, scale } = DRAWS;
const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0], ".": [0, 0] };
const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

function attackOf({ rock = 0, paper = 0, scissors = 0 }, key) {
  const drawn = (key >>> 1) / 2 ** 31 * (rock + paper + scissors);
  return drawn < rock ? "rock" : drawn < rock + paper ? "paper" : "scissors";
}

function winnerOf(a, b, key) {
  const first = attackOf(a.attack, drawWord(key, 1)), second = attackOf(b.attack, drawWord(key, 2));
  if (first === second) return key & 1 ? a : b;
  return BEATS[first] === second ? a : b;
}

/** Every fight of a game, as `[turn, cell, winner, loser]`, by turn and then by cell. */
export function referenceFights({ scenario: { width, height, turns, species }, seed }, game) {
  const generator = seedState(new Int32Array(4), seed, game);
  const [fightKey, moveKey, xKey, yKey] = [0, 0, 0, 0].map(() => nextWord(generator) | 0);
  let animals = species.flatMap((each) => Array(each.count).fill(each))
    .map((each, id) => ({
      ...each,
      id,
      x: drawBelow(xKey, id, width),
      y: drawBelow(yKey, id, height),
    }));

  function move(animal, turn) {
    const word = moveWord(drawWord(moveKey, turn), drawWord(moveKey, -1 - animal.id));
    if (animal.move === "teleport") {
      return {
        ...animal,
        x: scale(Math.imul(word, height), width),
        y: scale(word, height),
      };
    }
    const route = animal.move.replace?.(/(\S)(\d*) ?/g, (_, step, n) => step.repeat(n || 1));
    const [dx, dy] = route
      ? WAYS[route[turn % route.length]]
      : animal.move.anyOf[scale(word, animal.move.anyOf.length)];
    const wrap = (value, side) => (value % side + side) % side;
    return { ...animal, x: wrap(animal.x + dx, width), y: wrap(animal.y + dy, height) };
  }

  const fights = [];
  for (let turn = 0; turn < turns; turn++) {
    const cells = Map.groupBy(animals.map((each) => move(each, turn)), ({ x, y }) => y * width + x);
    animals = [...cells].sort(([a], [b]) => a - b).map(([cell, crowd]) => {
      function fight(a, b, key) {
        const winner = winnerOf(a, b, key);
        fights.push([turn, cell, winner.id, a.id + b.id - winner.id]);
        return winner;
      }
      const cellKey = drawWord(drawWord(fightKey, turn), cell);
      crowd.sort((a, b) => a.id - b.id);
      if (crowd.length === 2) return fight(crowd[0], crowd[1], cellKey);
      while (crowd.length > 1) {
        const key = drawWord(cellKey, crowd.length), i = drawBelow(key, 3, crowd.length);
        const [drawn] = crowd.splice(i, 1, crowd.at(-1));
        crowd.pop();
        const j = drawBelow(key, 4, crowd.length);
        crowd[j] = fight(drawn, crowd[j], key);
      }
      return crowd[0];
    });
  }
  return fights;
}
