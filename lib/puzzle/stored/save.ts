// A save holds the dealt cells as well as the seed: a photo's deal depends on its look-alikes, which a
// later release may judge differently. The photo itself is stored apart, under its name.

import { InputError } from "../../input_error.ts";
import { checkSeed } from "../../seed.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Cell } from "../board.ts";
import { checkMove, type Game } from "../game/game.ts";
import { checkGrid } from "../game/grids.ts";
import { parsePicture, type Setup } from "./link.ts";
import type { Move } from "../game/move.ts";

/** An unfinished game, with all that resuming it needs. */
export interface Save {
  readonly setup: Setup;
  readonly game: Game;
  /** Milliseconds played. */
  readonly elapsed: number;
  readonly hints: number;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
}

const VERSION = 2;
/** What follows the cell of a turn that is anticlockwise. */
const ANTICLOCKWISE = -1;

function packMove(move: Move): number[] {
  if (move.kind === "swap") return [move.from, move.to];
  if (move.kind === "turn") return move.anticlockwise ? [move.cell, ANTICLOCKWISE] : [move.cell];
  return [move.from, move.to, move.turns, ...move.cells];
}

function unpackMove([from, to, turns, ...cells]: number[]): Move {
  if (turns !== undefined) return { kind: "group", cells, from, to, turns };
  if (to !== undefined && to !== ANTICLOCKWISE) return { kind: "swap", from, to };
  return { kind: "turn", cell: from, anticlockwise: to === ANTICLOCKWISE };
}

/** A save as JSON. A dealt cell is `[piece, turns]`, and a move a list of numbers. */
export function formatSave({ setup, game, elapsed, hints, playedAt }: Save): string {
  const { picture, rows, columns, turns, seed, eitherWay, groups } = setup;
  return JSON.stringify({
    version: VERSION,
    setup: { picture, rows, columns, turns, seed, eitherWay, groups },
    deal: game.deal.cells.map(({ piece, turns }) => [piece, turns]),
    moves: game.moves.map(packMove),
    undone: game.undone.map(packMove),
    elapsed,
    hints,
    playedAt,
  });
}

function damaged(part: string): InputError {
  return new InputError(`The save is damaged in its ${part}.`);
}

function readJson(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw damaged("JSON");
  }
}

function readLists(value: unknown, part: string): number[][] {
  if (Array.isArray(value) && value.every(Array.isArray)) return value;
  throw damaged(part);
}

function readSetup(setup: Setup | undefined): Setup {
  if (typeof setup?.picture !== "string" || typeof setup.turns !== "boolean") {
    throw damaged("setup");
  }
  return {
    picture: parsePicture(setup.picture),
    ...checkGrid(setup),
    turns: setup.turns,
    seed: checkSeed(setup.seed),
    // Version 1 has neither.
    eitherWay: setup.eitherWay === true,
    groups: setup.groups === true,
  };
}

function readCells(value: unknown, setup: Setup): Cell[] {
  const count = setup.rows * setup.columns;
  const cells = readLists(value, "deal").map(([piece, turns]) => ({
    piece: checkWholeNumber(piece, { name: "A piece", min: 0, max: count - 1 }),
    turns: checkWholeNumber(turns, { name: "A piece's turns", min: 0, max: setup.turns ? 3 : 0 }),
  }));
  if (cells.length === count && new Set(cells.map(({ piece }) => piece)).size === count) {
    return cells;
  }
  throw damaged("deal");
}

/** Reads a save, and refuses one that is damaged or from a later version. */
export function parseSave(text: string): Save {
  const saved = readJson(text);
  if (!Number.isInteger(saved.version) || saved.version < 1) throw damaged("version");
  if (saved.version > VERSION) {
    throw new InputError("The save is from a newer gridgames. Open it there.");
  }
  const setup = readSetup(saved.setup);
  const { rows, columns, turns } = setup;
  const deal = { rows, columns, cells: readCells(saved.deal, setup) };
  const readMoves = (value: unknown): Move[] =>
    readLists(value, "moves").map((numbers) => checkMove({ deal, turns }, unpackMove(numbers)));
  const readCount = (key: string): number =>
    checkWholeNumber(saved[key], { name: key, min: 0, max: Number.MAX_SAFE_INTEGER });
  return {
    setup,
    game: { deal, turns, moves: readMoves(saved.moves), undone: readMoves(saved.undone) },
    elapsed: readCount("elapsed"),
    hints: readCount("hints"),
    playedAt: readCount("playedAt"),
  };
}
