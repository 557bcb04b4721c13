import { Packs } from "../programs/packs.ts";
import type { Host } from "../programs/program.ts";
import { checkSetup, type Setup } from "../setup.ts";
import { Fights } from "./fights.ts";
import { Stepper } from "./stepper.ts";
import { World } from "./world.ts";

/** Plays the games of one setup, one at a time, whole or turn by turn. */
export class Engine {
  readonly world: World;
  readonly stepper: Stepper;
  readonly #packs: Packs | undefined;

  constructor(setup: Setup, host?: Host) {
    const checked = checkSetup(setup);
    this.world = new World(checked);
    this.stepper = new Stepper(this.world, new Fights(this.world));
    if (checked.programs.length > 0) this.#packs = new Packs(this.world, this.stepper, host);
  }

  /** Sets up a game, ready for turn 0. */
  begin(game: number): void {
    this.world.deal(game);
    this.stepper.begin();
    this.#packs?.hatch(game);
  }

  /** Plays the next turn, which is `turn`. */
  step(turn: number): void {
    this.#packs?.chooseSteps(turn);
    this.stepper.play(turn);
  }

  /** Plays a whole game. The world then holds its outcome. */
  play(game: number): void {
    this.begin(game);
    for (let turn = 0; turn < this.world.turns; turn++) this.step(turn);
  }
}
