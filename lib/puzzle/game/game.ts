// A game is a deal and a list of moves, so undo, redo and resuming are all one replay.

import { InputError } from "../../input_error.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Board, Grid } from "../board.ts";
import { deal, type DealOptions } from "./deal.ts";
import { checkGrid } from "./grids.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";
import { applyMove, type Move } from "./move.ts";

/** A game in progress. It is plain data, and no function changes it. */
export interface Game {
  /** The board before the first move. */
  readonly deal: Board;
  /** Whether pieces may be turned. */
  readonly turns: boolean;
  /** The moves made, oldest first. */
  readonly moves: readonly Move[];
  /** The moves taken back, in the order that `redo` makes them again. */
  readonly undone: readonly Move[];
}

/** Deals a game of 2 by 2 to 400 pieces. With a `likeness`, a picture too plain to play is refused. */
export function newGame(grid: Grid, options: DealOptions): Game {
  const turns = options.turns ?? true;
  return { deal: deal(checkGrid(grid), options), turns, moves: [], undone: [] };
}

/** The board after a game's moves. */
export function boardOf({ deal, moves }: Game): Board {
  const cells = [...deal.cells];
  for (const move of moves) applyMove(cells, move);
  return { ...deal, cells };
}

/** Returns a move that the game allows, and refuses any other. */
export function checkMove({ deal, turns }: Pick<Game, "deal" | "turns">, move: Move): Move {
  const onBoard = (cell: number): number =>
    checkWholeNumber(cell, { name: "A move's cell", min: 0, max: deal.cells.length - 1 });
  if (move?.kind === "swap") {
    return { kind: "swap", from: onBoard(move.from), to: onBoard(move.to) };
  }
  if (move?.kind !== "turn") throw new InputError('The kind of a move must be "swap" or "turn".');
  if (!turns) throw new InputError("Pieces do not turn in this game.");
  return { kind: "turn", cell: onBoard(move.cell) };
}

/** The game after one more move. Putting a piece back on its own cell is not a move. */
export function play(game: Game, move: Move): Game {
  move = checkMove(game, move);
  if (move.kind === "swap" && move.from === move.to) return game;
  return { ...game, moves: [...game.moves, move], undone: [] };
}

/** The game with its last move taken back, if it has one. */
export function undo(game: Game): Game {
  const last = game.moves.at(-1);
  return last ? { ...game, moves: game.moves.slice(0, -1), undone: [last, ...game.undone] } : game;
}

/** The game with the move last taken back made again, if there is one. */
export function redo(game: Game): Game {
  const [next, ...undone] = game.undone;
  return next ? { ...game, moves: [...game.moves, next], undone } : game;
}

/** Whether the picture is whole and upright. With a `likeness`, it is enough that it looks so. */
export function isWon(game: Game, likeness: Likeness = ALL_DIFFER): boolean {
  return boardOf(game).cells.every(likeness);
}
