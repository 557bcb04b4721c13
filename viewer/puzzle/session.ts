// A game on screen: the piece in hand, the clock, and saving after every move. The rules are in lib.

import { InputError, outcomeOf } from "../../lib/input_error.ts";
import type { Board } from "../../lib/puzzle/board.ts";
import { boardOf, type Game, isWon, play, redo, undo } from "../../lib/puzzle/game/game.ts";
import { isPhoto } from "../../lib/puzzle/stored/link.ts";
import type { Move } from "../../lib/puzzle/game/move.ts";
import { hint } from "../../lib/puzzle/game/par.ts";
import type { Result } from "../../lib/puzzle/stored/result.ts";
import { formatSave, parseSave } from "../../lib/puzzle/stored/save.ts";
import { isSameData } from "../../lib/same_data.ts";
import { announce, toast } from "../shared/announce.tsx";
import { recall, tryToKeep } from "../shared/storage.ts";
import { createStore, type Store } from "../shared/store.ts";
import type { OpenDeal } from "./open_deal.ts";
import { keepPhoto } from "./photo_store.ts";
import { recordWin } from "./records.ts";
import { keyOf, unshelve } from "./shelf.ts";
import { describeMove, describePiece, describeScore } from "./words.ts";

/** What the play screen shows. */
export interface PlayState {
  readonly game: Game;
  readonly board: Board;
  readonly hints: number;
  /** The cell that the piece in hand came from. */
  readonly held?: number;
  readonly hint?: Move;
  readonly peeking?: boolean;
  /** Set once the game is won. */
  readonly result?: Result;
  readonly movesUnsaved?: boolean;
  readonly photoUnsaved?: boolean;
}

export class Session {
  readonly deal: OpenDeal;

  readonly state: Store<PlayState>;
  readonly #key: string;
  /** The save as this tab last read or wrote it. Any other text is another tab's doing. */
  #known: string | undefined;
  #elapsed: number;
  #runningSince: number | undefined;

  constructor(deal: OpenDeal) {
    const { setup, game, hints, elapsed } = deal.save;
    this.deal = deal;

    this.state = createStore<PlayState>({ game, board: boardOf(game), hints });
    this.#key = keyOf(setup);
    this.#elapsed = elapsed;
  }

  /** Milliseconds played. */
  get elapsed(): number {
    const since = this.#runningSince;
    return Math.round(this.#elapsed + (since === undefined ? 0 : performance.now() - since));
  }

  get isHolding(): boolean {
    return this.state.get().held !== undefined;
  }

  /** Shelves the game, and from then on follows the page's visibility and other tabs. */
  start(signal: AbortSignal): void {
    const followPage = (): void => document.hidden ? this.#pause() : this.#runClock();
    document.addEventListener("visibilitychange", followPage, { signal });
    addEventListener("pageshow", followPage, { signal });
    addEventListener("pagehide", () => this.#pause(), { signal });
    addEventListener("storage", () => this.#followOtherTabs(), { signal });
    signal.addEventListener("abort", () => this.#pause());
    followPage();
    this.#settle();
  }

  pick(cell: number): void {
    if (!this.#begin()) return;
    this.#update({ held: cell });
    announce(`Picked up ${describePiece(this.state.get().board.cells[cell])}.`);
  }

  /** Drops the piece in hand on a cell. Without one, it goes back. */
  drop(cell?: number): void {
    if (!this.#begin()) return;
    const { held, game } = this.state.get();
    if (held === undefined) return;
    this.#update({ held: undefined });
    if (cell === undefined || cell === held) {
      announce("Put back.");
      return this.#settle();
    }
    const move: Move = { kind: "swap", from: held, to: cell };
    this.#change(play(game, move), move, "Swapped");
  }

  /** Turns the piece in hand, or else the one on `cell`. */
  turn(cell?: number): void {
    if (!this.#begin()) return;
    const { held = cell, game } = this.state.get();
    if (held === undefined) return;
    if (!game.turns) return announce("Turns are off in this game.");
    const move: Move = { kind: "turn", cell: held };
    this.#change(play(game, move), move, "Turned");
  }

  undo(): void {
    const game = this.#emptyHand();
    if (game?.moves.length) this.#change(undo(game), game.moves.at(-1)!, "Undone");
  }

  redo(): void {
    const game = this.#emptyHand();
    if (game?.undone.length) this.#change(redo(game), game.undone[0], "Redone");
  }

  showHint(): void {
    const game = this.#emptyHand();
    if (!game || this.state.get().hint) return;
    this.#update({ hint: hint(game, this.deal.likeness), hints: this.state.get().hints + 1 });
    this.#save();
  }

  togglePeek(): void {
    const { peeking } = this.state.get();
    if (this.#emptyHand()) this.#update({ peeking: !peeking });
  }

  #update(change: Partial<PlayState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  /** Readies the game for the player's action, and returns whether it is still being played. */
  #begin(): boolean {
    this.#followOtherTabs();
    const { peeking, result } = this.state.get();
    if (peeking) this.#update({ peeking: false });
    return !result;
  }

  /** Puts back any piece in hand, and returns the game unless it is over. */
  #emptyHand(): Game | undefined {
    this.drop();
    const { game, result } = this.state.get();
    return result ? undefined : game;
  }

  #change(game: Game, move: Move, verb: string): void {
    const board = boardOf(game), shown = this.state.get().hint;
    // A hint to turn a piece stays until that piece has had all its turns.
    const stays = shown?.kind === "turn" && isSameData(shown, hint(game, this.deal.likeness));
    this.#update({ game, board, hint: stays ? shown : undefined });
    announce(`${verb}: ${describeMove(board, move)}.`);
    this.#settle();
  }

  /** Saves the game or, once the picture is whole with no piece in hand, ends it. */
  #settle(): void {
    const { game, hints, held } = this.state.get();
    if (held !== undefined || !isWon(game, this.deal.likeness)) return this.#save();
    this.#stopClock();
    // Removed first, which makes room for the result where storage is nearly full.
    unshelve(this.#key);
    const { par, save: { setup } } = this.deal, seconds = Math.floor(this.#elapsed / 1000);
    const result = recordWin({ setup, moves: game.moves.length, par, seconds, hints });
    this.#update({ result });
    announce(`Solved! ${describeScore(result)}.`);
  }

  #save(): void {
    const { game, hints } = this.state.get(), { setup } = this.deal.save;
    const isNew = this.#known === undefined;
    this.#known = formatSave({ setup, game, hints, elapsed: this.elapsed, playedAt: Date.now() });
    this.#update({ movesUnsaved: !tryToKeep(this.#key, this.#known) });
    if (isNew && isPhoto(setup.picture)) {
      keepPhoto(setup.picture, this.deal.picture)
        .then((kept) => this.#update({ photoUnsaved: !kept }));
    }
  }

  /** Takes up the moves that another tab has made in this game, so that none is overwritten. */
  #followOtherTabs(): void {
    const text = recall(this.#key);
    if (text === this.#known || this.state.get().result) return;
    this.#known = text;
    if (text === undefined) return toast("This game was won or removed in another tab.");
    const save = outcomeOf(() => parseSave(text));
    if (save instanceof InputError) return;
    const { game, hints, elapsed } = save;
    this.#elapsed += Math.max(elapsed - this.elapsed, 0);
    if (isSameData(game, this.state.get().game)) {
      return this.#update({ hints });
    }
    this.#update({ game, board: boardOf(game), hints, held: undefined, hint: undefined });
  }

  #runClock(): void {
    if (!this.state.get().result) this.#runningSince ??= performance.now();
  }

  #stopClock(): void {
    this.#elapsed = this.elapsed;
    this.#runningSince = undefined;
  }

  #pause(): void {
    if (this.#runningSince === undefined) return;
    this.#stopClock();
    this.#followOtherTabs();
    // A game that another tab has won or removed comes back only if a move is made here.
    if (this.#known !== undefined) this.#save();
  }
}
