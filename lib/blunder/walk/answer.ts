// Nothing may be printed before LOOP, so the walk must end before its first move is written. Its
// moves are kept meanwhile, up to a limit: a longer walk is made a second time instead, so
// that memory follows the map.

import type { CityMap } from "../map/map.ts";
import { type Direction, DIRECTIONS, LONGEST_RUN, Robot } from "./robot.ts";
import { type Ending, type OnWalk, Walk } from "./walk.ts";

/** The whole answer when he never arrives. */
export const LOOP = "LOOP";

/** The direction that a line of output names, if it names one. */
export function asDirection(line: string | undefined): Direction | undefined {
  return DIRECTIONS.find((name) => name === line);
}

/** Whether a line could be part of an answer. */
export function isAnswerLine(line: string | undefined): boolean {
  return line === LOOP || asDirection(line) !== undefined;
}

const MOST_KEPT = 4_000_000;
/** The most bytes that a move takes in either format, `,"SOUTH"`. */
const WORD_BYTES = 8;
const PIECE_BYTES = 1 << 16;

const encoder = new TextEncoder();

/** The moves of a walk as indices into `DIRECTIONS`, a run at a time. More may follow them. */
type Runs = Iterable<Uint8Array>;

/** Hears how far a long answer has come. */
export interface Listeners {
  readonly onWalk?: OnWalk;
  /** Hears the share of the moves that has been given out. */
  readonly onWrite?: (share: number) => void;
}

function* replay(map: CityMap, onRun: (moves: number) => void): Runs {
  const robot = new Robot(map);
  for (let moves = 0;; moves += LONGEST_RUN) {
    onRun(moves);
    yield robot.moves.subarray(0, robot.run(LONGEST_RUN));
  }
}

function* split(moves: Uint8Array): Runs {
  for (let i = 0; i < moves.length; i += LONGEST_RUN) yield moves.subarray(i, i + LONGEST_RUN);
}

function record(map: CityMap, { onWalk, onWrite }: Listeners): { ending: Ending; runs: Runs } {
  const robot = new Robot(map);
  const kept = new Uint8Array(Math.min(MOST_KEPT, map.tiles.length ** 2));
  const walk = new Walk(robot, (count) => {
    if (walk.moves <= kept.length) kept.set(robot.moves.subarray(0, count), walk.moves - count);
    onWalk?.(walk.moves, robot.broken);
  });
  const ending = walk.finish();
  if (walk.moves <= kept.length) return { ending, runs: split(kept) };
  return { ending, runs: replay(map, (moves) => onWrite?.(moves / ending.length)) };
}

/** The first `count` moves as text, in pieces that share one buffer. */
function* spell(runs: Runs, count: number, words: readonly string[]): Generator<Uint8Array> {
  // Each word is copied as one 8-byte number, and the next overwrites its padding.
  const padded = encoder.encode(words.map((word) => word.padEnd(WORD_BYTES)).join(""));
  const source = new DataView(padded.buffer);
  const packed = Float64Array.from(words, (_, i) => source.getFloat64(i * WORD_BYTES, true));
  const lengths = Int32Array.from(words, (word) => word.length);
  const piece = new Uint8Array(
    Math.min(count * WORD_BYTES, PIECE_BYTES + LONGEST_RUN * WORD_BYTES),
  );
  const view = new DataView(piece.buffer);

  function append(moves: Uint8Array, size: number): number {
    for (let i = 0, end = moves.length; i < end; i++) {
      const direction = moves[i];
      view.setFloat64(size, packed[direction], true);
      size += lengths[direction];
    }
    return size;
  }

  let size = 0;
  let left = count;
  for (const moves of runs) {
    size = append(moves.subarray(0, left), size);
    left -= moves.length;
    if (size < PIECE_BYTES && left > 0) continue;
    yield piece.subarray(0, size);
    if (left <= 0) return;
    size = 0;
  }
}

/** The puzzle's answer, in pieces of UTF-8. Each piece is valid only until the next is taken. */
export function* streamAnswer(map: CityMap, listeners: Listeners = {}): Generator<Uint8Array> {
  const { ending, runs } = record(map, listeners);
  if (ending.outcome !== "booth") yield encoder.encode(`${LOOP}\n`);
  else yield* spell(runs, ending.length, DIRECTIONS.map((name) => `${name}\n`));
}

/** The outcome, any cycle and the moves as JSON, in pieces like `streamAnswer`'s. */
export function* streamJson(map: CityMap, listeners: Listeners = {}): Generator<Uint8Array> {
  const { ending: { outcome, cycle, length }, runs } = record(map, listeners);
  yield encoder.encode(JSON.stringify({ outcome, cycle, moves: [] }).slice(0, -"]}".length));
  let skip = ",".length;
  for (const piece of spell(runs, length, DIRECTIONS.map((name) => `,"${name}"`))) {
    yield piece.subarray(skip);
    skip = 0;
  }
  yield encoder.encode("]}\n");
}

/** The puzzle's answer as one text. */
export function answerText(map: CityMap): string {
  const decoder = new TextDecoder();
  let text = "";
  for (const piece of streamAnswer(map)) text += decoder.decode(piece);
  return text;
}
