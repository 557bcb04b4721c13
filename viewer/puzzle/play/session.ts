// A game on screen, apart from its moves: hints, the clock, the win, and saving after every move.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { groupsOf } from "../../../lib/puzzle/game/groups.ts";
import { carryOf, type Move } from "../../../lib/puzzle/game/move.ts";
import { hint } from "../../../lib/puzzle/game/par.ts";
import { isPhoto, type Setup } from "../../../lib/puzzle/stored/link.ts";
import type { Result } from "../../../lib/puzzle/stored/result.ts";
import { parseSave } from "../../../lib/puzzle/stored/save.ts";
import { isSameData } from "../../../lib/same_data.ts";
import { announce } from "../../shared/announce.tsx";
import { recall } from "../../shared/storage.ts";
import { createStore, type Store } from "../../shared/store.ts";
import { Controller } from "../board/controller.ts";
import { keepPhoto } from "../storage/photos.ts";
import { recordWin } from "../storage/records.ts";
import { endGame, type Ending, endingOf, keepSave, keyOf } from "../storage/saved_games.ts";
import { describeScore } from "../words.ts";
import { Clock } from "./clock.ts";
import type { OpenDeal } from "./open_deal.ts";

/** What the play screen shows around the board. */
export interface SessionState {
  readonly setup: Setup;
  readonly hints: number;
  /** The hint on show, and the piece that it is about. */
  readonly hint?: { readonly move: Move; readonly piece: number };
  readonly isPeeking?: boolean;
  /** Set once the game is won. */
  readonly result?: Result;
  readonly isRecord?: boolean;
  /** Set if another tab has ended the game. */
  readonly endedElsewhere?: Ending;
  readonly movesUnsaved?: boolean;
  readonly photoUnsaved?: boolean;
}

export class Session {
  readonly state: Store<SessionState>;
  readonly controller: Controller;
  readonly clock: Clock;
  readonly #deal: OpenDeal;
  readonly #key: string;
  /** The save as this tab last read or wrote it. Any other text is another tab's doing. */
  #known: string | undefined;

  constructor(deal: OpenDeal) {
    const { setup, game, hints, elapsed } = deal.save;
    this.#deal = deal;
    this.#key = keyOf(setup);
    this.state = createStore<SessionState>({ setup, hints });
    this.clock = new Clock(elapsed);
    this.controller = new Controller(game, {
      quarters: 1,
      groupsOf: (board) => groupsOf(board, deal.likeness),
      movesGroups: () => this.state.get().setup.groups,
      allowsAction: () => this.#allowsAction(),
      onChange: () => this.#settle(),
    });
  }

  /** Saves the game, and from then on follows the page's visibility and other tabs. */
  start(signal: AbortSignal): void {
    const followPage = (): void => {
      if (document.hidden) this.#pause();
      else if (!this.#isOver) this.clock.start();
    };
    document.addEventListener("visibilitychange", followPage, { signal });
    addEventListener("pageshow", followPage, { signal });
    addEventListener("pagehide", () => this.#pause(), { signal });
    addEventListener("storage", () => this.#followOtherTabs(), { signal });
    signal.addEventListener("abort", () => this.#pause());
    followPage();
    this.#settle();
  }

  /** Shows a hint or, if one is on show, makes its move. */
  takeHint(): void {
    if (!this.controller.emptyHand()) return;
    const { hint, hints } = this.state.get();
    if (hint) return this.controller.make(hint.move);
    this.#update({ hint: this.#nextHint(), hints: hints + 1 });
    this.#save();
  }

  togglePeek(): void {
    const { isPeeking } = this.state.get();
    if (this.controller.emptyHand()) this.#update({ isPeeking: !isPeeking });
  }

  /** Switches whether joined pieces move as one. */
  toggleGroups(): void {
    if (!this.controller.emptyHand()) return;
    const { setup } = this.state.get();
    this.#update({ setup: { ...setup, groups: !setup.groups }, hint: undefined });
    announce(setup.groups ? "Pieces move alone." : "Joined pieces move as one.");
    this.#save();
  }

  get #isOver(): boolean {
    const { result, endedElsewhere } = this.state.get();
    return Boolean(result ?? endedElsewhere);
  }

  #update(change: Partial<SessionState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  #allowsAction(): boolean {
    this.#followOtherTabs();
    if (this.state.get().isPeeking) this.#update({ isPeeking: false });
    return !this.#isOver;
  }

  #nextHint(): SessionState["hint"] {
    const { game, board } = this.controller.position.get();
    const move = hint(game, this.#deal.likeness, this.state.get().setup);
    return move && { move, piece: board.cells[carryOf(move).from].piece };
  }

  /** Saves the game or, once the picture is whole with nothing in hand, ends it. */
  #settle(): void {
    const { board, hand } = this.controller.position.get();
    const shown = this.state.get().hint;
    // A hint stays until its piece is in place and upright.
    const next = shown && this.#nextHint();
    this.#update({ hint: next?.piece === shown?.piece ? next : undefined });
    if (!hand && board.cells.every(this.#deal.likeness)) this.#win();
    else this.#save();
  }

  #win(): void {
    const { moves } = this.controller.position.get().game;
    const { setup, hints } = this.state.get();
    this.clock.stop();
    endGame(this.#key, "won");
    const result = {
      setup: { ...setup, groups: setup.groups || moves.some(({ kind }) => kind === "group") },
      moves: moves.length,
      par: this.#deal.par,
      seconds: Math.floor(this.clock.elapsed / 1000),
      hints,
    };
    this.#update({ result, isRecord: recordWin(result) });
    announce(`Solved! ${describeScore(result.moves - result.par)}.`);
  }

  #save(): void {
    const { game } = this.controller.position.get();
    const { setup, hints } = this.state.get();
    const isNew = this.#known === undefined;
    const save = { setup, game, hints, elapsed: this.clock.elapsed, playedAt: Date.now() };
    this.#update({ movesUnsaved: !keepSave(save) });
    this.#known = recall(this.#key);
    if (isNew && isPhoto(setup.picture)) {
      keepPhoto(setup.picture, this.#deal.picture)
        .then((kept) => this.#update({ photoUnsaved: !kept }));
    }
  }

  /** Takes up the moves that another tab has made in this game, so that none is overwritten. */
  #followOtherTabs(): void {
    if (this.#isOver) return;
    const text = recall(this.#key);
    const isNews = text !== this.#known;
    this.#known = text;
    if (text === undefined) {
      return this.#update({ endedElsewhere: endingOf(this.#deal.save.setup) });
    }
    const save = isNews && outcomeOf(() => parseSave(text));
    if (!save || save instanceof InputError) return;
    this.clock.catchUp(save.elapsed);
    this.#update({ setup: save.setup, hints: save.hints });
    if (isSameData(save.game, this.controller.position.get().game)) return;
    this.#update({ hint: undefined });
    this.controller.replace(save.game);
  }

  #pause(): void {
    if (!this.clock.isRunning) return;
    this.clock.stop();
    this.#followOtherTabs();
    // A save that is gone comes back only if a move is made here.
    if (this.#known !== undefined) this.#save();
  }
}
