// @ts-nocheck: tests carry no types.
// The rules once more, as plainly as they can be put and sharing no code with lib, to check it.

const STEPS = { SOUTH: [1, 0], EAST: [0, 1], NORTH: [-1, 0], WEST: [0, -1] };
const ARROWS = { S: "SOUTH", E: "EAST", N: "NORTH", W: "WEST" };

/** Walks a map in the puzzle's clean format. A loop ends on the first state that repeats. */
export function referenceWalk(text) {
  const grid = text.split("\n").slice(1).map((row) => [...row]);
  const all = (tile) => grid.flatMap((row, y) => row.flatMap((t, x) => t === tile ? [[y, x]] : []));
  const teleporters = all("T");
  let [y, x] = all("@")[0];
  let heading = "SOUTH", breaker = false, priorities = ["SOUTH", "EAST", "NORTH", "WEST"];
  const moves = [], seen = new Map();

  function isFree(direction) {
    const tile = grid[y + STEPS[direction][0]]?.[x + STEPS[direction][1]] ?? "#";
    return tile !== "#" && (tile !== "X" || breaker);
  }

  while (grid[y][x] !== "$") {
    const state = [y, x, heading, breaker, priorities[0]].join();
    if (seen.has(state)) {
      const start = seen.get(state);
      return { outcome: "loop", moves, cycle: { start, length: moves.length - start } };
    }
    seen.set(state, moves.length);
    heading = [heading, ...priorities].find(isFree);
    if (!heading) return { outcome: "stuck", moves };
    moves.push(heading);
    y += STEPS[heading][0];
    x += STEPS[heading][1];

    const tile = grid[y][x];
    if (tile in ARROWS) heading = ARROWS[tile];
    if (tile === "I") priorities = priorities.toReversed();
    if (tile === "B") breaker = !breaker;
    if (tile === "T") [y, x] = teleporters.find((other) => other[0] !== y || other[1] !== x);
    if (tile === "X") {
      grid[y][x] = " ";
      seen.clear();
    }
  }
  return { outcome: "booth", moves };
}

/** The puzzle's output for a map. */
export function referenceAnswer(text) {
  const { outcome, moves } = referenceWalk(text);
  return outcome === "booth" ? `${moves.join("\n")}\n` : "LOOP\n";
}
