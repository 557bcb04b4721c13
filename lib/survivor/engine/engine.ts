import { createPacks } from "../programs/packs.ts";
import type { Host } from "../programs/program.ts";
import { checkSetup, type Setup } from "../scenario/setup.ts";
import { createFights } from "./fights.ts";
import { createStepper } from "./stepper.ts";
import { type Chooser, createStrategy } from "./strategy.ts";
import { createWorld, type World } from "./world.ts";

/** Plays the games of one setup, one at a time, whole or turn by turn. */
export interface Engine {
  readonly world: World;
  /** Sets up a game, ready for turn 0. */
  begin(game: number): void;
  /** Plays the next turn, which is `turn`. */
  step(turn: number): void;
  /** Plays a whole game. The world then holds its outcome. */
  play(game: number): void;
}

/** Makes the engine of a setup, or refuses the setup. */
export function createEngine(
  setup: Setup,
  { host, choose }: { host?: Host; choose?: Chooser } = {},
): Engine {
  const checked = checkSetup(setup), world = createWorld(checked);
  const fights = createFights(world), stepper = createStepper(world, fights);
  const packs = checked.programs.length > 0 ? createPacks(world, host) : undefined;
  const playOut = createStrategy(world, { fights, stepper, choose });

  function begin(game: number): void {
    world.deal(game);
    packs?.hatch(game);
  }

  function step(turn: number): void {
    packs?.chooseSteps(turn);
    stepper.play(turn, turn + 1);
  }

  function play(game: number): void {
    begin(game);
    if (packs) { for (let turn = 0; turn < world.turns; turn++) step(turn); }
    else playOut();
  }

  return { world, begin, step, play };
}
