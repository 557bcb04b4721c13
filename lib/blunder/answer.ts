// The walk is made twice, once for its outcome and once for its moves: nothing may be printed
// before LOOP, and keeping the moves would make memory follow the walk.

import type { CityMap } from "./map.ts";
import { DIRECTIONS, Robot } from "./robot.ts";
import { type Ending, Walk } from "./walk.ts";

/** The whole answer when he never arrives. */
export const LOOP = "LOOP";

/** The most bytes that a move takes in either format, `,"SOUTH"`. */
const WORD_BYTES = 8;
const MOVES_A_PIECE = 8192;

const encoder = new TextEncoder();

/** The ending of a map's walk, and a robot back on the start to walk it again. */
export function rehearse(map: CityMap): { robot: Robot; ending: Ending } {
  const robot = new Robot(map);
  const start = robot.snapshot();
  const ending = new Walk(robot).finish();
  robot.restore(start);
  return { robot, ending };
}

/** The robot's next moves as text, in pieces that share one buffer. */
function* spellMoves(robot: Robot, count: number, words: readonly string[]): Generator<Uint8Array> {
  // Each word is copied as one 8-byte number, and the next overwrites its padding.
  const padded = new DataView(
    encoder.encode(words.map((w) => w.padEnd(WORD_BYTES)).join("")).buffer,
  );
  const packed = Float64Array.from(words, (_, i) => padded.getFloat64(i * WORD_BYTES, true));
  const lengths = Int32Array.from(words, (word) => word.length);
  const piece = new Uint8Array(MOVES_A_PIECE * WORD_BYTES);
  const view = new DataView(piece.buffer);

  function fill(moves: number): number {
    let size = 0;
    for (let i = 0; i < moves; i++) {
      const direction = robot.step();
      view.setFloat64(size, packed[direction], true);
      size += lengths[direction];
    }
    return size;
  }

  for (let left = count; left > 0; left -= MOVES_A_PIECE) {
    yield piece.subarray(0, fill(Math.min(left, MOVES_A_PIECE)));
  }
}

/** The puzzle's answer, in pieces of UTF-8. Each piece is valid only until the next is taken. */
export function* streamAnswer(map: CityMap): Generator<Uint8Array> {
  const { robot, ending } = rehearse(map);
  if (ending.outcome !== "booth") yield encoder.encode(`${LOOP}\n`);
  else yield* spellMoves(robot, ending.length, DIRECTIONS.map((name) => `${name}\n`));
}

/** The outcome, any cycle and the moves as JSON, in pieces like `streamAnswer`'s. */
export function* streamJson(map: CityMap): Generator<Uint8Array> {
  const { robot, ending: { outcome, cycle, length } } = rehearse(map);
  const moves = length > 0 ? [DIRECTIONS[robot.step()]] : [];
  yield encoder.encode(JSON.stringify({ outcome, cycle, moves }).slice(0, -"]}".length));
  yield* spellMoves(robot, length - 1, DIRECTIONS.map((name) => `,"${name}"`));
  yield encoder.encode("]}\n");
}

/** The puzzle's answer as one text. */
export function answerText(map: CityMap): string {
  const decoder = new TextDecoder();
  return Array.from(streamAnswer(map), (piece) => decoder.decode(piece)).join("");
}
