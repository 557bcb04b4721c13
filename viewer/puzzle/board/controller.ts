// Turns picking up, turning and dropping into the moves of a game. The rules are in lib.

import type { Board } from "../../../lib/puzzle/board.ts";
import { boardOf, type Game, play, redo, undo } from "../../../lib/puzzle/game/game.ts";
import { type Group, joinsOf, type Seam } from "../../../lib/puzzle/game/groups.ts";
import { dropMove, type Hand, turnMove } from "../../../lib/puzzle/game/hand.ts";
import { fitsBoard, type Move } from "../../../lib/puzzle/game/move.ts";
import { announce } from "../../shared/announce.tsx";
import type { Point } from "../../shared/canvas/camera.ts";
import { createStore, type Store } from "../../shared/store.ts";
import { describeHand, describeJoins, describeMove } from "../words.ts";

/** What is on the board and in hand. */
export interface Position {
  readonly game: Game;
  readonly board: Board;
  readonly groups: readonly Group[];
  readonly joins: readonly Seam[];
  /** The joins that the last move made. */
  readonly newJoins: readonly Seam[];
  readonly hand?: Hand;
  /** Why the last thing tried was not done. */
  readonly refusal?: string;
}

/** Where the pointer or the keyboard's cursor last came to, in cells, and its cell if it has one. */
export interface Aim extends Point {
  readonly cell: number | undefined;
}

/** What the screen that owns a board decides. */
export interface BoardOwner {
  /** The quarters that one turn makes: 2 for oblong pieces. */
  readonly quarters: 1 | 2;
  groupsOf(board: Board): Group[];
  /** Whether joined pieces move as one. */
  movesGroups(): boolean;
  /** Asked before each action of the player's: whether it may go ahead. */
  allowsAction(): boolean;
  /** Told after each move, and when the hand is emptied. */
  onChange(): void;
}

export class Controller {
  readonly position: Store<Position>;
  readonly aim: Store<Aim> = createStore<Aim>({ x: 0, y: 0, cell: undefined });
  /** The cell last touched, or reached by keyboard. */
  readonly cursor: Store<number> = createStore(0);
  readonly #owner: BoardOwner;

  constructor(game: Game, owner: BoardOwner) {
    this.#owner = owner;
    this.position = createStore(this.#positionOf(game));
  }

  get isHolding(): boolean {
    return this.position.get().hand !== undefined;
  }

  /** Picks up the piece on a cell with its group or, if asked, `alone`. */
  pick(cell: number, { alone = false } = {}): void {
    if (!this.#owner.allowsAction()) return;
    const hand = this.#handOn(cell, alone);
    this.cursor.set(cell);
    this.#update({ hand, newJoins: [] });
    announce(`Picked up ${describeHand(this.position.get().board, hand)}.`);
  }

  /** Drops the hand on a cell, or puts it back. If it does not fit there, it may be kept in hand. */
  drop(cell?: number, { keepsMisfit = false } = {}): void {
    if (!this.isHolding || !this.#owner.allowsAction()) return;
    const { hand, game, board } = this.position.get();
    if (!hand) return;
    const move = cell === undefined ? undefined : dropMove(hand, cell);
    if (move && !fitsBoard(board, move)) {
      const refusal = "The group does not fit there.";
      return this.#update({ hand: keepsMisfit ? hand : undefined, refusal });
    }
    const next = move ? play(game, move) : game;
    this.cursor.set(cell ?? hand.from);
    if (next !== game) {
      return this.#change(next, move!, move!.kind === "swap" ? "Swapped" : "Moved");
    }
    this.#update({ hand: undefined });
    announce("Put back.");
    this.#owner.onChange();
  }

  /** Turns what is in hand, or else what is on `cell`: clockwise for 1, anticlockwise for -1. */
  turn(cell: number | undefined, direction: 1 | -1): void {
    if (!this.#owner.allowsAction()) return;
    const { hand, game, board } = this.position.get();
    if (!game.turns) return this.#update({ refusal: "Turns are off in this game." });
    const quarters = this.#owner.quarters === 2 ? 2 : direction;
    if (hand) {
      const turned = { ...hand, turns: hand.turns + quarters };
      if (hand.cells.length > 1) {
        this.#update({ hand: turned });
        return announce(`Holding ${describeHand(board, turned)}.`);
      }
      const move = turnMove(board, hand, quarters);
      this.#change(play(game, move), move, "Turned", turned);
    } else if (cell !== undefined) {
      const move = turnMove(board, this.#handOn(cell, false), quarters);
      this.cursor.set(move.kind === "group" ? move.to : cell);
      this.#change(play(game, move), move, "Turned");
    }
  }

  /** Makes a move for the player. */
  make(move: Move): void {
    const game = this.emptyHand();
    if (game) this.#change(play(game, move), move, "Moved");
  }

  undo(): void {
    const game = this.emptyHand();
    if (game?.moves.length) this.#change(undo(game), game.moves.at(-1)!, "Undone");
  }

  redo(): void {
    const game = this.emptyHand();
    if (game?.undone.length) this.#change(redo(game), game.undone[0], "Redone");
  }

  /** Puts back what is in hand, and returns the game if the player may go on with it. */
  emptyHand(): Game | undefined {
    this.drop();
    return this.#owner.allowsAction() ? this.position.get().game : undefined;
  }

  /** Shows a game that was played elsewhere. */
  replace(game: Game): void {
    this.position.set(this.#positionOf(game));
  }

  #handOn(from: number, alone: boolean): Hand {
    const takesGroup = !alone && this.#owner.movesGroups();
    return { cells: takesGroup ? this.position.get().groups[from].cells : [from], from, turns: 0 };
  }

  #positionOf(game: Game): Position {
    const board = boardOf(game);
    const groups = this.#owner.groupsOf(board);
    return { game, board, groups, joins: joinsOf(board, groups), newJoins: [] };
  }

  #update(change: Partial<Position>): void {
    this.position.set({ ...this.position.get(), refusal: undefined, ...change });
  }

  #change(game: Game, move: Move, verb: string, hand?: Hand): void {
    const before = this.position.get();
    const after = this.#positionOf(game);
    const piecesAt = ({ cells }: Board, seam: Seam): string =>
      seam.map((cell) => cells[cell].piece).sort().join();
    const known = new Set(before.joins.map((seam) => piecesAt(before.board, seam)));
    const newJoins = hand
      ? []
      : after.joins.filter((seam) => !known.has(piecesAt(after.board, seam)));
    this.position.set({ ...after, newJoins, hand });
    const hasNews = after.joins.length !== before.joins.length;
    const news = hasNews ? ` Joins: ${describeJoins(after.board, after.joins)}.` : "";
    announce(`${verb}: ${describeMove(after.board, move)}.${news}`);
    this.#owner.onChange();
  }
}
