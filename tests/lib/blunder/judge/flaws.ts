// @ts-nocheck: tests carry no types.
// Deliberately wrong solvers, each as the switches that it sets in flawed_solver.ts.

import { count, Crash, DELTAS, NORMAL, OPPOSITE } from "./flawed_solver.ts";

const cell = (s) => `${s.y},${s.x}`;
const here = (s) => s.grid[s.y][s.x];
const rotate = (order, from) => [...order.slice(from), ...order.slice(0, from)];
const erase = (s, y = s.y, x = s.x) => s.grid[y][x] = " ";
const andThen = (extra) => (s, usual) => [usual(), extra(s)];
const when = (holds) => (s, usual) => holds(s) && usual();
const jumpTo = (find) => (s) => [s.y, s.x] = s.teleporters.find((t) => find(t, s)) ?? [s.y, s.x];

/** A right loop test, but for one more way of saying LOOP. */
const alsoLoops = (holds) => ({ repeats: (s, key) => count(s, key) > 1 || holds(s) });
const stepCap = (cap) => ({ repeats: (s) => s.moves.length > cap(s) });
const visitCap = (cap, key = cell) => ({ repeats: (s) => count(s, key(s)) > cap });
const state = (s) => [s.y, s.x, s.heading, s.breaker, s.inverted];

function buffer(size) {
  return {
    read(input) {
      if (input.split(/\s/, 2).some((side) => side > size)) throw new Crash("Segmentation fault");
    },
  };
}

function each(values, entry) {
  return Object.fromEntries(values.map(entry));
}

/** Common mistakes in the walk. */
export const COMMON_WALK = {
  "priorities rotate from the heading": {
    order: (order, s) => rotate(order, order.indexOf(s.heading)),
  },
  "the fourth priority is never tried": { order: (order) => order.slice(0, 3) },
  "the fourth normal priority is never tried": {
    order: (order, s) => s.inverted ? order : order.slice(0, 3),
  },
  "the fourth reversed priority is never tried": {
    order: (order, s) => s.inverted ? order.slice(0, 3) : order,
  },
  "the fourth normal priority is mislabelled": {
    label: (s) => s.blocked && !s.inverted && s.heading === "WEST" ? "NORTH" : undefined,
  },
  "the fourth reversed priority is mislabelled": {
    label: (s) => s.blocked && s.inverted && s.heading === "SOUTH" ? "EAST" : undefined,
  },
  "an inverter turns him around": { I: andThen((s) => s.heading = OPPOSITE[s.heading]) },
  "an inverter turns him to the first priority": {
    I: andThen((s) => s.heading = s.inverted ? "WEST" : "SOUTH"),
  },
  "an inverter applies a move late": {
    order: (order, s) => here(s) === "I" ? order.toReversed() : order,
  },
  "an inverter applies after the next obstacle": {
    I: (s) => s.pending = !s.pending,
    moved(s) {
      if (s.blocked && s.pending) [s.inverted, s.pending] = [!s.inverted, false];
    },
    key: (s) => [...state(s), s.broken, !s.pending],
  },
  "an inverter never toggles back": { I: (s) => s.inverted = true },
  "an inverter toggles back only on the same cell": {
    I(s) {
      if (!s.inverted) [s.inverted, s.inverter] = [true, cell(s)];
      else if (s.inverter === cell(s)) s.inverted = false;
    },
  },
  "each inverter keeps its own switch": { I: (s) => s.inverted = count(s, `I${cell(s)}`) % 2 > 0 },
  "beer is used up": { B: andThen((s) => [erase(s), s.broken++]) },
  "beer never switches off": { B: (s) => s.breaker = true },
  "an X comes back": { X() {} },
  "an X comes back when breaker mode ends": {
    X: andThen((s) => (s.rubble ??= []).push([s.y, s.x])),
    B: andThen((s) => s.rubble?.splice(0).forEach(([y, x]) => s.grid[y][x] = "X")),
  },
  "he never turns into an X": {
    isFree: (tile, _s, turning) => turning && tile === "X" ? false : undefined,
  },
  "a teleport adds a move": { T: andThen((s) => s.moves.push(s.heading)) },
  "a teleport resets the mode": { T: andThen((s) => s.breaker = false) },
  "a teleport resets the priorities": { T: andThen((s) => s.inverted = false) },
  "two T in one row are missed": { T: jumpTo(([y], s) => y !== s.y) },
  "two T in one column are missed": { T: jumpTo(([, x], s) => x !== s.x) },
  "@ is a wall": { isFree: (tile) => tile === "@" ? false : undefined },
  "@ is a wall when he turns": {
    isFree: (tile, _s, turning) => turning && tile === "@" ? false : undefined,
  },
  "rows and columns are swapped in the header": {
    read: (input) => input.replace(/(\d+) (\d+)/, "$2 $1"),
  },
  "the map is taken for a square of its rows": { read: (i) => i.replace(/(\d+) \d+/, "$1 $1") },
  "the map is taken for a square of its columns": { read: (i) => i.replace(/\d+ (\d+)/, "$1 $1") },
  "moves are printed before LOOP": { sayLoop: (s) => [...s.moves, "LOOP\n"].join("\n") },
  ...each([30, 50, 64, 99], (size) => [`the map's buffer is ${size} a side`, buffer(size)]),
  "the input's buffer is 10,000 bytes": { read: (input) => input.slice(0, 10_000) },
  "the buffer of moves holds 10,000": {
    say: (s) => `${s.moves.slice(0, 10_000).join("\n")}\n`,
  },
};

/** Common mistakes in the loop test. */
export const COMMON_LOOP = {
  "the loop key has no heading": { key: (s) => [s.y, s.x, s.breaker, s.inverted, s.broken] },
  "the loop key has no mode": { key: (s) => [s.y, s.x, s.heading, s.inverted, s.broken] },
  "the loop key has no priorities": { key: (s) => [s.y, s.x, s.heading, s.breaker, s.broken] },
  "loop memory is kept after an X breaks": { key: state },
  "only a cell's last state is remembered": {
    repeats: (s, key) => s.memory.get(cell(s)) === key || !s.memory.set(cell(s), key),
  },
  ...each([1, 2, 4, 10, 16, 20], (n) => [`LOOP after ${n} visits of a cell`, visitCap(n)]),
  ...each([100, 1000, 5000, 10_000], (n) => [`LOOP after ${n} steps`, stepCap(() => n)]),
  "LOOP after rows times columns steps": stepCap((s) => s.rows * s.columns),
};

/** Rarer mistakes in the walk. */
export const RARE_WALK = {
  ...each(
    ["I", "B", "T", "X", "arrow"].flatMap((tile) => [[tile, "y"], [tile, "x"]]),
    ([tile, axis]) => [`${tile} is missed where ${axis} needs more than 6 bits`, {
      [tile]: when((s) => s[axis] < 64),
    }],
  ),
  ...each(["y", "x"], (axis) => [`a teleport's length in ${axis} is kept in 6 bits`, {
    T(s, usual) {
      const from = s[axis];
      usual();
      s[axis] = from + (s[axis] - from) % 64;
    },
  }]),
  "the search goes on from the last priority that it used": {
    order: (order, s) => rotate(order, s.rank ?? 0),
    moved: (s) => s.rank = s.blocked ? NORMAL.indexOf(s.heading) : s.rank,
  },
  "he turns back only as a last resort": {
    order: (order, s) => [...order.filter((d) => d !== OPPOSITE[s.heading]), OPPOSITE[s.heading]],
  },
  ...each(
    ["WEST EAST NORTH SOUTH", "WEST NORTH SOUTH EAST", "NORTH WEST EAST SOUTH"],
    (wrong) => [`reversed priorities are ${wrong}`, {
      order: (order, s) => s.inverted ? wrong.split(" ") : order,
    }],
  ),
  "normal priorities end WEST NORTH": {
    order: (order, s) => s.inverted ? order : ["SOUTH", "EAST", "WEST", "NORTH"],
  },
  "he takes his old heading again after a turn": {
    moved: (s) => s.heading = s.before,
  },
  "he starts in the first free direction of another order": {
    order: (order, s) => s.moves.length === 0 ? ["EAST", "WEST", "NORTH"] : order,
  },
  "the first move is not checked for obstacles": {
    isFree: (tile, s) => s.moves.length === 0 && tile === "X" ? true : undefined,
  },
  "an inverter lasts for one obstacle": { moved: (s) => s.inverted &&= !s.blocked },
  "an inverter is used up": { I: andThen((s) => [erase(s), s.broken++]) },
  "an inverter fires twice when he is blocked on it": {
    moved: (s) => s.inverted = s.blocked && s.on === "I" ? !s.inverted : s.inverted,
    label: (s) => void (s.on = here(s)),
  },
  "an inverter does nothing in breaker mode": { I: when((s) => !s.breaker) },
  "an arrow restores the priorities": { arrow: andThen((s) => s.inverted = false) },
  "an arrow is used up": { arrow: andThen((s) => [erase(s), s.broken++]) },
  "an arrow is ignored in breaker mode": { arrow: when((s) => !s.breaker) },
  "an arrow is reversed with the priorities": {
    arrow: andThen((s) => s.heading = s.inverted ? OPPOSITE[s.heading] : s.heading),
  },
  "an arrow at an obstacle is ignored": {
    arrow(s, usual) {
      const { heading } = s;
      usual();
      if (s.grid[s.y + DELTAS[s.heading][0]][s.x + DELTAS[s.heading][1]] === "#") {
        s.heading = heading;
      }
    },
  },
  "an arrow pushes him through an X": {
    isFree: (tile, s, turning) => tile === "X" && !turning && "SENW".includes(here(s)) || undefined,
  },
  "breaking an X ends breaker mode": { X: andThen((s) => s.breaker = false) },
  "breaking an X restores the priorities": { X: andThen((s) => s.inverted = false) },
  "an X that he turns into is not destroyed": { X: when((s) => !s.blocked) },
  "only the last X stays broken": {
    X: andThen((s) => {
      if (s.last) s.grid[s.last[0]][s.last[1]] = "X";
      s.last = [s.y, s.x];
    }),
  },
  "the destroyed X has its row and column swapped": {
    X: (s) => s.grid[s.x]?.[s.y] === "X" && [erase(s, s.x, s.y), s.broken++],
  },
  "breaker mode goes through an inner #": {
    isFree(tile, s, turning) {
      const [y, x] = [s.y + DELTAS[s.heading][0], s.x + DELTAS[s.heading][1]];
      const inner = y > 0 && x > 0 && y < s.rows - 1 && x < s.columns - 1;
      return tile === "#" && s.breaker && inner && !turning || undefined;
    },
  },
  "beer applies a move late": {
    isFree: (tile, s) => tile === "X" && here(s) === "B" ? !s.breaker : undefined,
  },
  "beer switches off only on the same cell": {
    B: (s) => s.breaker = count(s, `B${cell(s)}`) % 2 > 0,
  },
  "beer restores the priorities": { B: andThen((s) => s.inverted = false) },
  "a teleport resets the heading": { T: andThen((s) => s.heading = "SOUTH") },
  "a teleport works from the first T only": { T: (s) => [s.y, s.x] = s.teleporters[1] },
  "a teleport works from the second T only": { T: (s) => [s.y, s.x] = s.teleporters[0] },
  "a teleport works once": { T: when((s) => count(s, "T") === 1) },
  "a teleport does not fire straight after another": {
    T: andThen((s) => s.arrival = s.moves.length),
    moved(s) {
      if (here(s) === "T" && s.arrival === s.moves.length - 1) {
        jumpTo(([y, x]) => cell({ y, x }) !== cell(s))(s);
      }
    },
  },
  "a teleport is skipped when he turns into it": { T: when((s) => !s.blocked) },
  "a T is not free when he turns": {
    isFree: (tile, _s, turning) => turning && tile === "T" ? false : undefined,
  },
  "@ sends him south again": { "@": (s) => s.heading = "SOUTH" },
  "@ resets the mode and priorities": { "@": (s) => s.breaker = s.inverted = false },
  "a booth beside him is taken first when he turns": {
    order: (order, s) => [
      ...order.filter((d) => s.grid[s.y + DELTAS[d][0]][s.x + DELTAS[d][1]] === "$"),
      ...order,
    ],
  },
  "a header's numbers are read as one digit or two": {
    read: (input) => input.replace(/\b100\b/g, "10"),
  },
  "runs of spaces are squeezed": { read: (input) => input.replace(/ {20,}/g, " ") },
  "recursion overflows at 1,000 moves": {
    moved(s) {
      if (s.moves.length > 1000) throw new Crash("maximum recursion depth exceeded");
    },
  },
};

/** Rarer mistakes in the loop test. */
export const RARE_LOOP = {
  "there is no loop test": { repeats: () => false },
  "only a return to the start is a loop": {
    repeats: (s, key) => here(s) === "@" && count(s, key) > 1,
  },
  "only states at obstacles are remembered": {
    repeats: (s, key) => s.blocked && count(s, key) > 1,
  },
  "only states on arrows are remembered": {
    repeats: (s, key) => "SENW".includes(here(s)) && count(s, key) > 1,
  },
  "only a cell's first state is remembered": {
    repeats: (s, key) =>
      s.memory.has(cell(s)) ? s.memory.get(cell(s)) === key : !s.memory.set(cell(s), key),
  },
  "only the last 1,000 states are remembered": {
    repeats: (s, key) =>
      s.moves.length - s.memory.get(key) <= 1000 || !s.memory.set(key, s.moves.length),
  },
  ...each(["B", "I", "T"], (tile) => [`loop memory is cleared on every ${tile}`, {
    [tile]: andThen((s) => s.memory.clear()),
  }]),
  "loop memory is cleared on every X, broken or not": {
    X: andThen((s) => s.grid[s.y][s.x] = "x"),
    x: (s) => s.memory.clear(),
  },
  "loop memory is cleared by the first X only": { key: (s) => [...state(s), s.broken > 0] },
  "the loop key has the parity of the broken X": { key: (s) => [...state(s), s.broken % 2] },
  "the loop key has the axis for the heading": {
    key: (s) => [s.y, s.x, DELTAS[s.heading][0] === 0, s.breaker, s.inverted, s.broken],
  },
  "the loop key adds the mode to the priorities": {
    key: (s) => [s.y, s.x, s.heading, s.breaker + s.inverted, s.broken],
  },
  "the loop key joins row and column with nothing between": {
    key: (s) => [`${s.y}${s.x}`, ...state(s).slice(2), s.broken],
  },
  "the loop key numbers cells by the rows": {
    key: (s) => [s.y * s.rows + s.x, ...state(s).slice(2), s.broken],
  },
  "the loop key has 6 bits for a column": {
    key: (s) => [s.y * 64 + s.x, ...state(s).slice(2), s.broken],
  },
  "a second teleport from one T is a loop": alsoLoops((s) =>
    here(s) === "T" && count(s, cell(s)) > 2
  ),
  "a third pass over the start is a loop": alsoLoops((s) => here(s) === "@" && count(s, "@") > 2),
  "a walk that bounces to and fro is a loop": alsoLoops((s) =>
    s.moves.length > 3 && s.moves.slice(-4).every((d, i, last) => !i || d === OPPOSITE[last[i - 1]])
  ),
  "LOOP after 50 visits of a cell": visitCap(50),
  "LOOP after 100 visits of a cell": visitCap(100),
  "LOOP after 50 visits in one state": visitCap(50, (s) => state(s).join()),
  "LOOP after 4 visits of a cell since the last X": visitCap(4, (s) => `${cell(s)},${s.broken}`),
  "LOOP after 8 visits of a cell since the last X": visitCap(8, (s) => `${cell(s)},${s.broken}`),
  "LOOP after 4 times rows times columns steps": stepCap((s) => 4 * s.rows * s.columns),
  "LOOP after 16 times rows times columns steps": stepCap((s) => 16 * s.rows * s.columns),
  "LOOP after rows times columns steps since the last X": {
    repeats: (s) => count(s, s.broken) > s.rows * s.columns,
  },
  "LOOP after 1,000 steps with no new cell": {
    repeats: (s) =>
      s.moves.length - (s.fresh = count(s, cell(s)) === 1 ? s.moves.length : s.fresh) > 1000,
  },
};

/** Every flaw, by its name. */
export const FLAWS = { ...COMMON_WALK, ...COMMON_LOOP, ...RARE_WALK, ...RARE_LOOP };
