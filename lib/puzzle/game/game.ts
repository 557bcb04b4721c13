// A game is a deal and a list of moves, so undo, redo and resuming are all one replay.

import { InputError } from "../../input_error.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Board, Grid } from "../board.ts";
import { deal, type DealOptions } from "./deal.ts";
import { checkGrid } from "./grids.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";
import { applyMove, carryOf, fitsBoard, type Move } from "./move.ts";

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
  const turns = options?.turns ?? true;
  return { deal: deal(checkGrid(grid), options), turns, moves: [], undone: [] };
}

/** The board after a game's moves. */
export function boardOf({ deal, moves }: Game): Board {
  const board = { ...deal, cells: [...deal.cells] };
  for (const move of moves) applyMove(board, move);
  return board;
}

/** A copy of a move, with nothing but its own fields, each within its range. */
function checkFields(move: Move, count: number): Move {
  const onBoard = (cell: number): number =>
    checkWholeNumber(cell, { name: "A move's cell", min: 0, max: count - 1 });
  switch (move?.kind) {
    case "swap":
      return { kind: "swap", from: onBoard(move.from), to: onBoard(move.to) };
    case "turn":
      return {
        kind: "turn",
        cell: onBoard(move.cell),
        ...move.anticlockwise && { anticlockwise: true },
      };
    case "group": {
      if (!Array.isArray(move.cells) || !move.cells.includes(move.from)) {
        throw new InputError(
          "A group's cells must be a list that holds the cell it is moved from.",
        );
      }
      const cells = [...new Set(move.cells)].map(onBoard);
      const turns = checkWholeNumber(move.turns, { name: "A group's turns", min: 0, max: 3 });
      return { kind: "group", cells, from: move.from, to: onBoard(move.to), turns };
    }
  }
  throw new InputError('The kind of a move must be "swap", "turn" or "group".');
}

/** Returns a move that the game allows, and refuses any other. */
export function checkMove({ deal, turns }: Pick<Game, "deal" | "turns">, move: Move): Move {
  move = checkFields(move, deal.cells.length);
  if (!turns && carryOf(move).turns > 0) throw new InputError("Pieces do not turn in this game.");
  if (!fitsBoard(deal, move)) throw new InputError("The group does not fit on the board there.");
  return move;
}

/** The game after one more move. Putting pieces back as they were is not a move. */
export function play(game: Game, move: Move): Game {
  move = checkMove(game, move);
  const { from, to, turns } = carryOf(move);
  if (from === to && turns === 0) return game;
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
