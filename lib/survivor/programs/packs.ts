import { InputError } from "../../input_error.ts";
import { RIM } from "../engine/field.ts";
import { integers } from "../engine/integers.ts";
import type { World } from "../engine/world.ts";
import { Pack } from "./pack.ts";
import type { Host } from "./program.ts";

/** Above the mark of any species. */
const RIM_MARK = 255;

/** The programmed species of a world. */
export interface Packs {
  /** Starts each species afresh, for a game that was just dealt. */
  hatch(game: number): void;
  /** Shows each living animal the board as it is, and has it choose its step. */
  chooseSteps(turn: number): void;
}

/** Compiles a world's programmed species, and puts them in its `packs`. */
export function createPacks(world: World, host: Host | undefined): Packs {
  if (!host) throw new InputError('Programmed species need a "host" to run their code.');
  const { packs, census, living, firstSlot, animalIn, placeIn, speciesOf, field } = world;
  const { scenario, programs = [] } = world.setup, firstSpecies = scenario.species.length;
  const marks = new Uint8Array(field.ground.length), places = integers(world.animals);
  field.forEachOfRim((place) => marks[place] = RIM_MARK);
  /** The places that are marked, so that clearing costs no more than marking. */
  const marked = integers(world.animals), markedCount = integers(1);

  const shared = {
    // A name that has been a key is interned, so species compare it without reading its letters.
    names: [undefined, ...world.roster.map(({ name }) => Object.keys({ [name]: 0 })[0])],
    marks,
    stride: field.stride,
    rimMark: RIM_MARK,
    rim: RIM,
    ground: field.ground,
    sharesGlobals: host.sharesGlobals === true,
  };
  programs.forEach((program, index) => {
    const species = firstSpecies + index;
    const firstAnimal = world.firstOf[species], { count } = world.roster[species];
    const own = { count, places: places.subarray(firstAnimal), steps: new Uint8Array(count) };
    const lines = program.linesMoved ? 0 : program.source.split("\n").length;
    const tables = { ...shared, ...own, ownMark: species + 1, lines };
    packs[species] = new Pack(program, { index, firstAnimal, tables, host });
  });

  const markBoard = (): void => {
    for (let i = markedCount[0] - 1; i >= 0; i--) marks[marked[i]] = 0;
    places.fill(0, world.firstOf[firstSpecies]);
    let count = 0;
    for (let herd = 0; herd < living.length; herd++) {
      for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
        const animal = animalIn[slot], mark = speciesOf[animal] + 1;
        const place = marked[count++] = places[animal] = placeIn[slot];
        // A shared starting cell shows the first of its species.
        if (marks[place] === 0 || mark < marks[place]) marks[place] = mark;
      }
    }
    markedCount[0] = count;
  };

  return {
    hatch(game) {
      for (const pack of packs) pack?.hatch(game, world.castDice());
    },

    chooseSteps(turn) {
      for (let species = firstSpecies, shown = false; species < packs.length; species++) {
        if (census[species] === 0) continue;
        if (!shown) markBoard();
        shown = true;
        packs[species]!.chooseSteps(turn);
      }
    },
  };
}
