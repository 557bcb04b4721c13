// Asks the controllers of a world's programmed species, and turns their faults into forfeits.

import { type Controller, type Fault, GIVE_UP } from "./controller.ts";
import { NOBODY, type World } from "../world.ts";

/** The programmed species of a world. */
export interface Programmed {
  /** Starts each species afresh, for a game that was just dealt. */
  begin(game: number): void;
  /** Whether any of their animals lives. */
  anyAlive(): boolean;
  /** Has each living animal choose its step, by views that are up to date. */
  chooseSteps(turn: number): void;
  /** An animal's attack. A species that forfeits in a fight gives up the turn's other fights. */
  attack(animal: number, opponent: number, turn: number): number;
  /** Kills the animals of the species that have forfeited since the last call. */
  removeForfeited(): void;
  /** Tells each species that the game is over, unless it has been told. */
  end(): void;
}

/** Makes the programmed species of a world from their `controllers`. */
export function createProgrammed(
  world: World,
  controllers: readonly Controller[],
): Programmed {
  const { setup, census, firstOf, speciesOf, alive, forfeits, log } = world;
  const firstSpecies = setup.scenario.species.length;
  /** By species, its controller, from `begin` until it forfeits or the game ends. */
  const playing: (Controller | undefined)[] = world.roster.map(() => undefined);
  let game = 0;
  let removed = 0;

  function dismiss(species: number): void {
    const controller = playing[species];
    playing[species] = undefined;
    controller?.end?.();
  }

  function forfeit(species: number, turn: number, fault: Fault): void {
    forfeits.push({ ...fault, species, game, turn });
    dismiss(species);
  }

  function removeForfeited(): void {
    for (; removed < forfeits.length; removed++) {
      const { species, turn } = forfeits[removed];
      for (let animal = firstOf[species]; animal < firstOf[species + 1]; animal++) {
        if (alive[animal] === 0) continue;
        const entry = log.length++;
        log.turn[entry] = Math.max(0, turn);
        log.cell[entry] = world.cellOf(animal);
        log.winner[entry] = NOBODY;
        log.loser[entry] = animal;
        log.loserAttack[entry] = GIVE_UP;
        world.kill(animal);
      }
    }
  }

  return {
    begin(number) {
      game = number;
      removed = 0;
      controllers.forEach((controller, program) => {
        playing[firstSpecies + program] = controller;
        const fault = controller.begin(game, world.newKey() >>> 0);
        if (fault) forfeit(firstSpecies + program, -1, fault);
      });
      removeForfeited();
    },

    anyAlive: () => census.findLastIndex((count) => count > 0) >= firstSpecies,

    chooseSteps(turn) {
      for (let species = firstSpecies; species < census.length; species++) {
        if (census[species] > 0) playing[species]!.prepare?.(turn);
      }
      for (let species = firstSpecies; species < census.length; species++) {
        const fault = census[species] > 0 && playing[species]!.move(turn);
        if (fault) forfeit(species, turn, fault);
      }
      removeForfeited();
    },

    attack(animal, opponent, turn) {
      const species = speciesOf[animal];
      const answer = playing[species]
        ?.attack(animal - firstOf[species], speciesOf[opponent], opponent);
      if (typeof answer === "number") return answer;
      if (answer) forfeit(species, turn, answer);
      return GIVE_UP;
    },

    removeForfeited,

    end() {
      for (let species = firstSpecies; species < playing.length; species++) dismiss(species);
    },
  };
}
