// Where every species follows a route, meetings can be predicted from the starts, with nobody moved.
// That gives the same games as stepping, several times sooner. The rest of the engine knows this
// folder only by `createRoutePredictor`.

import type { Meetings } from "../meetings.ts";
import type { Stepper } from "../stepper.ts";
import type { World } from "../world.ts";
import { animalSearchBytes, createAnimalSearch } from "./animal_search.ts";
import { cheapestMethod, type ChooseMethod, gamesWorthTables } from "./costs.ts";
import { createGapSearch, gapSearchBytes } from "./gap_search.ts";
import { createGapTable, pairsAmong, turnsWithFights } from "./gap_table.ts";
import { createMeetingQueue } from "./meeting_queue.ts";

export type { ChooseMethod };

const MOST_BYTES = 96 * 2 ** 20;

/** The parts of an engine that the predictor drives. */
interface Parts {
  readonly meetings: Meetings;
  readonly stepper: Stepper;
  /** Overrules the choice of methods, so that tests can show them to agree. */
  readonly chooseMethod?: ChooseMethod;
}

/** Makes the tables, and the function that plays a dealt game by them, up to the turn `end`. */
function playByTables(world: World, end: number, parts: Parts): () => void {
  const { meetings, stepper } = parts;
  const table = createGapTable(world);
  const { bounds, horizon } = table;
  const queue = createMeetingQueue(world, { meetings, table });
  const gapSearch = createGapSearch(world, { table, queue });
  const searchAnimals = createAnimalSearch(world, { table, queue });
  const chooseMethod = parts.chooseMethod ?? cheapestMethod(world, table);
  let steppedTo = 0;

  function step(from: number, to: number): void {
    if (from > steppedTo) stepper.catchUp(from);
    stepper.play(from, to);
    steppedTo = to;
  }

  return () => {
    step(0, 1);
    for (let stretch = 0; stretch + 1 < bounds.length; stretch++) {
      const method = chooseMethod(stretch);
      if (method === "step") step(bounds[stretch], bounds[stretch + 1]);
      else if (method === "gaps") {
        gapSearch.predict(stretch);
        queue.play(bounds[stretch], bounds[stretch + 1]);
      } else {
        searchAnimals();
        queue.play(bounds[stretch], horizon);
        break;
      }
    }
    gapSearch.clear();
    if (horizon < end) step(horizon, end);
  };
}

/** Makes the function that plays a dealt game to its end, if every species follows a route. */
export function createRoutePredictor(world: World, parts: Parts): (() => void) | undefined {
  if (world.groups.some(({ kind }) => kind !== "route")) return undefined;
  const turns = turnsWithFights(world);
  const tableBytes = 2 * pairsAmong(world.groups.length) * world.width * world.height;
  const bytes = tableBytes + gapSearchBytes(world) + animalSearchBytes(world);
  const stepAll = (): void => parts.stepper.play(0, turns);
  if (turns === 1 || bytes > MOST_BYTES) return stepAll;

  // The tables are made only once stepping has cost as much, so a few games never pay for them.
  let gamesToStep = parts.chooseMethod ? 0 : gamesWorthTables(world, { turns, bytes });
  let play: (() => void) | undefined;
  return () => {
    if (--gamesToStep > 0) return stepAll();
    play ??= playByTables(world, turns, parts);
    play();
  };
}
