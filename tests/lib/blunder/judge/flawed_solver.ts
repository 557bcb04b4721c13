// @ts-nocheck: tests carry no types.
// A solver as a player might write it, with a switch for each mistake. With none it is right.

const DELTAS = { SOUTH: [1, 0], EAST: [0, 1], NORTH: [-1, 0], WEST: [0, -1] };
const ARROWS = { S: "SOUTH", E: "EAST", N: "NORTH", W: "WEST" };
const NORMAL = ["SOUTH", "EAST", "NORTH", "WEST"];
const OPPOSITE = { SOUTH: "NORTH", EAST: "WEST", NORTH: "SOUTH", WEST: "EAST" };

/** More steps than any of the judge's default maps needs. */
const HANG = 100_000;

/** A crash that a mistake really causes. Any other exception is a fault in these tests. */
export class Crash extends Error {}

function readCity(input, flaw) {
  const [header, ...lines] = (flaw.read?.(input) ?? input).split("\n");
  const [rows, columns] = header.split(" ").map(Number);
  const grid = lines.slice(0, rows).map((line) => [...line.slice(0, columns)]);
  const all = (tile) => grid.flatMap((row, y) => row.flatMap((t, x) => t === tile ? [[y, x]] : []));
  return { rows, columns, grid, start: all("@")[0], teleporters: all("T") };
}

function tileAt(s, y, x) {
  if (!s.grid[y]?.[x]) throw new Crash("index out of range");
  return s.grid[y][x];
}

function choose(s, flaw) {
  const tileTo = (direction) => tileAt(s, s.y + DELTAS[direction][0], s.x + DELTAS[direction][1]);
  const isFree = (direction, turning) => {
    const tile = tileTo(direction);
    return flaw.isFree?.(tile, s, turning) ?? (tile !== "#" && (tile !== "X" || s.breaker));
  };
  s.blocked = !isFree(s.heading, false);
  if (!s.blocked) return s.heading;
  const order = s.inverted ? NORMAL.toReversed() : NORMAL;
  return (flaw.order?.(order, s) ?? order).find((direction) => isFree(direction, true));
}

const EFFECTS = {
  I: (s) => s.inverted = !s.inverted,
  B: (s) => s.breaker = !s.breaker,
  T: (s) => [s.y, s.x] = s.teleporters.find(([y, x]) => y !== s.y || x !== s.x) ?? [s.y, s.x],
  X(s) {
    s.grid[s.y][s.x] = " ";
    s.broken++;
  },
  arrow: (s) => s.heading = ARROWS[s.grid[s.y][s.x]],
};

/**
 * Returns the output, or `undefined` for a hang, or throws. `checkAt` is where in a move it looks
 * for a loop: at the "start", after the "turn", or on "entry" before the tile takes effect.
 */
export function flawedSolve(input, flaw, checkAt = "start") {
  const s = { ...readCity(input, flaw), heading: "SOUTH", breaker: false, inverted: false };
  if (!s.start) throw new Crash("no start");
  Object.assign(s, { y: s.start[0], x: s.start[1], broken: 0, moves: [], memory: new Map() });
  flaw.begin?.(s);
  const loop = () => flaw.sayLoop?.(s) ?? "LOOP\n";
  function repeats(moment) {
    if (moment !== checkAt) return false;
    const key = (flaw.key?.(s) ?? [s.y, s.x, s.heading, s.breaker, s.inverted, s.broken]).join();
    return flaw.repeats ? flaw.repeats(s, key) : count(s, key) > 1;
  }

  for (let step = 0; s.grid[s.y][s.x] !== "$"; step++) {
    if (step > HANG) return undefined;
    if (repeats("start")) return loop();
    s.before = s.heading;
    s.heading = choose(s, flaw);
    if (!s.heading || repeats("turn")) return loop();
    s.moves.push(flaw.label?.(s) ?? s.heading);
    s.y += DELTAS[s.heading][0];
    s.x += DELTAS[s.heading][1];
    flaw.moved?.(s);
    if (repeats("entry")) return loop();
    const tile = s.grid[s.y][s.x] in ARROWS ? "arrow" : s.grid[s.y][s.x];
    if (flaw[tile]) flaw[tile](s, () => EFFECTS[tile](s));
    else EFFECTS[tile]?.(s);
  }
  return flaw.say?.(s) ?? `${s.moves.join("\n")}\n`;
}

/** Counts one more sighting of `key`, and returns the total. */
export function count(s, key) {
  s.memory.set(key, (s.memory.get(key) ?? 0) + 1);
  return s.memory.get(key);
}

export { DELTAS, NORMAL, OPPOSITE };
