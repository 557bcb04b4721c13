// The controllers of a world's programmed species, and the arrays that it shares with them. A
// program takes long to compile and to warm up, so one engine hands these on to the next if the
// seats are the same, as they are for all the wolves of a search.

import { appearancesOf } from "../../scenario/setup.ts";
import type { Controller, ControllerFactory } from "./controller.ts";
import { createViewArrays, type ViewArrays } from "./views.ts";
import type { World } from "../world.ts";

/** The seats of a world's programmed species. */
export interface Seats extends ViewArrays {
  /** The same for any two worlds that can share their seats. */
  readonly id: string;
  /** By animal, the step that it last chose, as an index of `STEPS`. */
  readonly steps: Uint8Array;
  /** By program. */
  readonly controllers: readonly Controller[];
}

/** The `earlier` seats if they suit a world, and otherwise new ones. */
export function seatsFor(
  world: World,
  { controllerOf, earlier }: { controllerOf: ControllerFactory; earlier?: Seats },
): Seats {
  const { setup, roster, firstOf, turns, width, height, grid: { stride } } = world;
  const appearances = appearancesOf(setup);
  const id = JSON.stringify([setup.programs, roster, appearances, width, height, turns]);
  if (earlier?.id === id) return earlier;

  const { occupants, places } = createViewArrays(world);
  const steps = new Uint8Array(world.animals);
  const firstSpecies = setup.scenario.species.length;
  const controllers = roster.slice(firstSpecies).map(({ count }, program) => {
    const species = firstSpecies + program;
    const firstAnimal = firstOf[species];
    return controllerOf({
      ...{ program, species, count, firstAnimal, turns, width, height },
      ...{ appearances, occupants, stride },
      places: places.subarray(firstAnimal, firstAnimal + count),
      steps: steps.subarray(firstAnimal, firstAnimal + count),
    });
  });
  return { id, occupants, places, steps, controllers };
}
