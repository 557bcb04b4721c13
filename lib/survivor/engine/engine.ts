// Puts the engine's parts together, and plays a game on them.

import { InputError } from "../../input_error.ts";
import { checkSetup, type Setup } from "../scenario/setup.ts";
import type { ControllerFactory } from "./programmed/controller.ts";
import { createFight } from "./fight.ts";
import { createMeetings } from "./meetings.ts";
import { createProgrammed } from "./programmed/programmed.ts";
import { type Seats, seatsFor } from "./programmed/seats.ts";
import { createStepper } from "./stepper.ts";
import { type ChooseMethod, createRoutePredictor } from "./routes/predictor.ts";
import { createViews, type Views } from "./programmed/views.ts";
import { createWorld, type World } from "./world.ts";

/** Plays the games of one setup, one at a time, whole or turn by turn. */
export interface Engine {
  readonly world: World;
  /** There if the setup has programmed species. */
  readonly seats?: Seats;
  /** Sets up a game, ready for turn 0. */
  begin(game: number): void;
  /** Plays the next turn, which is `turn`. */
  step(turn: number): void;
  /** What animals see before the next turn. It stays as it is while that turn is played. */
  look(): Views;
  /** Leaves a game before its last turn, so that its programmed species can clear up. */
  quit(): void;
  /** Plays a whole game. The world then holds its outcome. */
  play(game: number): void;
}

/** What an engine is made with. */
export interface EngineOptions {
  /** Needed if the setup has programmed species. */
  readonly controllerOf?: ControllerFactory;
  /** The seats of an engine that is done with, and whose programs ran on the same host. */
  readonly earlier?: Seats;
  /** For tests of the route predictor. */
  readonly chooseMethod?: ChooseMethod;
}

/** Makes the engine of a setup, or refuses the setup. */
export function createEngine(
  setup: Setup,
  options: EngineOptions = {},
): Engine {
  const { controllerOf, earlier, chooseMethod } = options;
  const checked = checkSetup(setup);
  const world = createWorld(checked);
  const hasPrograms = checked.programs.length > 0;
  if (hasPrograms && !controllerOf) {
    throw new InputError('Programmed species need a "host" to run their code.');
  }
  const seats = hasPrograms ? seatsFor(world, { controllerOf: controllerOf!, earlier }) : undefined;
  const programmed = seats && createProgrammed(world, seats.controllers);
  const meetings = createMeetings(world, createFight(world, programmed));
  const stepper = createStepper(world, { meetings, chosenSteps: seats?.steps });
  const predict = createRoutePredictor(world, { meetings, stepper, chooseMethod });

  let views: Views | undefined;
  /** The turns played of this game, and how many they were when the views were updated. */
  let played = 0;
  let playedAtLook: number | undefined;

  function look(): Views {
    views ??= createViews(world, seats);
    if (playedAtLook !== played) views.update(played === 0);
    playedAtLook = played;
    return views;
  }

  function quit(): void {
    programmed?.end();
  }

  function begin(game: number): void {
    quit();
    world.deal(game);
    world.log.keepsAttacks = true;
    played = 0;
    playedAtLook = undefined;
    try {
      programmed?.begin(game);
    } catch (error) {
      quit();
      throw error;
    }
  }

  function step(turn: number): void {
    let goesOn = false;
    try {
      if (programmed?.anyAlive()) {
        look();
        programmed.chooseSteps(turn);
      }
      played = turn + 1;
      stepper.play(turn, turn + 1);
      programmed?.removeForfeited();
      goesOn = played < world.turns;
    } finally {
      if (!goesOn) quit();
    }
  }

  function play(game: number): void {
    begin(game);
    world.log.keepsAttacks = false;
    if (predict) predict();
    else if (!programmed) stepper.play(0, world.turns);
    else for (let turn = 0; turn < world.turns; turn++) step(turn);
  }

  return { world, seats, begin, step, look, quit, play };
}
