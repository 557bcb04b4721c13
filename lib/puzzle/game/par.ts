// Par and hints come from one way of finishing: mend the first wrong cell, and repeat. When all pieces
// differ, each swap sends a piece home and so splits a cycle of the shuffle, which no swap can better.

import { type Board, type Cell, turned } from "../board.ts";
import { boardOf, type Game } from "./game.ts";
import { groupsOf } from "./groups.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";
import { applyMove, type Move } from "./move.ts";

/** The moves that par and hints count on, beyond swaps and clockwise turns. */
export interface ParOptions {
  /** Whether a quarter turn anticlockwise is among them. False unless given. */
  readonly eitherWay?: boolean;
}

/** The moves that a hint may give. */
export interface HintOptions extends ParOptions {
  /** Whether it may move joined pieces as one. False unless given. */
  readonly groups?: boolean;
}

type Rules = ParOptions & Pick<Game, "turns">;

/** Whether a piece would look right on a place, once turned as the game allows. */
type Fits = (cell: Cell, place: number) => boolean;

/** Where to fetch a piece for `place` from. */
function sourceFor(cells: readonly Cell[], place: number, fits: Fits): number {
  const isSpare = (cell: Cell, at: number): boolean => !fits(cell, at) && fits(cell, place);
  const mendsBoth = cells.findIndex((cell, at) => isSpare(cell, at) && fits(cells[place], at));
  if (mendsBoth >= 0) return mendsBoth;
  const spare = cells.findIndex(isSpare);
  // Likeness does not chain, so the one piece that fits may be standing in for another.
  return spare >= 0 ? spare : cells.findIndex(({ piece }) => piece === place);
}

function mend(board: Board, likeness: Likeness, { turns, eitherWay }: Rules): Move[] {
  const ways = turns ? [0, 1, 2, 3] : [0];
  const fits: Fits = (cell, place) => ways.some((more) => likeness(turned(cell, more), place));
  const cells = [...board.cells];
  function turnAt(cell: number): Move {
    const looksRightAfter = (more: number): boolean => likeness(turned(cells[cell], more), cell);
    const anticlockwise = eitherWay && looksRightAfter(3) && !looksRightAfter(1);
    return { kind: "turn", cell, ...anticlockwise && { anticlockwise } };
  }
  const moves: Move[] = [];
  for (let place = 0; place < cells.length;) {
    if (likeness(cells[place], place)) {
      place++;
      continue;
    }
    const move: Move = fits(cells[place], place)
      ? turnAt(place)
      : { kind: "swap", from: sourceFor(cells, place, fits), to: place };
    applyMove({ ...board, cells }, move);
    moves.push(move);
    if (move.kind === "swap") place = Math.min(place, move.from);
  }
  return moves;
}

/** Moves that win from a board. Look-alikes are used only where they shorten the way. */
function wayToWin(board: Board, likeness: Likeness, rules: Rules): Move[] {
  const byLooks = mend(board, likeness, rules);
  const exact = mend(board, ALL_DIFFER, rules);
  return exact.length < byLooks.length ? exact : byLooks;
}

/** For each group that is away from home, largest first, the move that takes it there. */
function groupMoves(board: Board, likeness: Likeness): Move[] {
  return [...new Set(groupsOf(board, likeness))]
    .filter(({ cells, home }) => cells.length > 1 && (home.from !== home.to || home.turns > 0))
    .sort((a, b) => b.cells.length - a.cells.length)
    .map(({ cells, home }) => ({ kind: "group", cells, ...home }));
}

/**
 * The fewest swaps and turns that solve a game's deal. It is exact when all pieces differ. Among
 * look-alikes it can always be reached, and sometimes beaten. Moving groups can beat it too.
 */
export function par(game: Game, likeness: Likeness = ALL_DIFFER, options?: ParOptions): number {
  return wayToWin(game.deal, likeness, { ...options, turns: game.turns }).length;
}

/** A move that brings the win nearer, or `undefined` once the game is won. */
export function hint(
  game: Game,
  likeness: Likeness = ALL_DIFFER,
  options?: HintOptions,
): Move | undefined {
  const rules = { ...options, turns: game.turns };
  const board = boardOf(game);
  const way = wayToWin(board, likeness, rules);
  // A group of look-alikes may have a home that gains nothing.
  function shortensWay(move: Move): boolean {
    const after = { ...board, cells: [...board.cells] };
    applyMove(after, move);
    return wayToWin(after, likeness, rules).length < way.length;
  }
  return (rules.groups ? groupMoves(board, likeness) : []).find(shortensWay) ?? way[0];
}
