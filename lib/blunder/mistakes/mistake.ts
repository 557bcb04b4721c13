// A mistake is a small variation of the one robot. He makes every move by the true rules, and a
// variation changes what he sees before a move, or his state after it.

import type { Run } from "../judge/trial.ts";
import type { CityMap, Tile } from "../map/map.ts";
import type { Rule } from "../rules.ts";
import type { Robot, State } from "../walk/robot.ts";

/** The priorities, as headings. */
export const NORMAL: readonly number[] = [0, 1, 2, 3];
export const REVERSED: readonly number[] = NORMAL.toReversed();

/** A program's walk so far, as a variation sees and changes it. */
export interface ProgramWalk {
  readonly map: CityMap;
  readonly robot: Robot;
  /** The directions printed so far. */
  readonly moves: number[];
  /** The robot before the latest move, and before any turn for it. */
  readonly before: State;
  /** The robot on the cell that the latest move entered, before its tile took effect. */
  readonly entry: State;
  /** Whether an obstacle made him turn for the latest move. */
  readonly wasBlocked: boolean;
  /** The states that the loop test has seen. */
  readonly memory: Map<number, number>;
  /** Tallies for a cap to keep. */
  readonly counts: Map<number, number>;
  /** A variable of the program's own that the true robot lacks. It starts at 0. See `usesExtra`. */
  extra: number;
  /** Set when what the program does next cannot be told, only that it is wrong. */
  failsSomehow: boolean;
}

/** When in a move a program looks for a loop: before it, after a turn, on entry, or after it. */
export const MOMENTS = ["before", "turn", "entry", "after"] as const;

/** A count at which a program gives up. Its size is found by trying the program. */
export interface Cap {
  /** The count, at each look for a loop. */
  count(walk: ProgramWalk, state: State): number;
  /** A smaller size would be another mistake. */
  readonly least: number;
  /** Whether a run failed as it does past this cap. Without it, the program prints `LOOP` there. */
  fails?(run: Run): boolean;
}

/** How a program differs from the rules. Each part that is left out follows them. */
export interface Variation {
  /** Whether it misreads this map: for certain, or perhaps. */
  misreads?(map: CityMap): "surely" | "perhaps" | undefined;
  /** Whether it keeps something in `extra`. No two such variations can be combined. */
  readonly usesExtra?: true;
  start?(walk: ProgramWalk): void;
  /** Whether it takes a tile for free, ahead or in a turn. Nothing means as the rules say. */
  isFree?(
    tile: Tile,
    walk: ProgramWalk,
    look: { cell: number; isTurning: boolean },
  ): boolean | undefined;
  /** The directions that it tries when blocked, given those of the rules. */
  priorities?(order: readonly number[], walk: ProgramWalk): readonly number[];
  /** Tiles that take effect again when he turns on them. */
  readonly repeatsInTurn?: string;
  /** What it does after a move into `tile`, once the true rule has been applied. */
  afterMove?(tile: Tile, walk: ProgramWalk): void;

  readonly loopCheckAt?: typeof MOMENTS[number];
  /** Whether it looks for a loop on this move. */
  checksLoop?(walk: ProgramWalk): boolean;
  /** What it remembers of a state. */
  remembers?(state: State, walk: ProgramWalk): State;
  /** Records the state with this `key`, and says whether it takes it for a repeat. */
  isRepeat?(key: number, state: State, walk: ProgramWalk): boolean;
  /** Whether its memory outlasts a broken `X`. */
  readonly keepsMemory?: true;
  readonly cap?: Cap;

  /** What it prints in place of the moves of a walk to the booth. */
  prints?(lines: readonly string[]): readonly string[];
  /** The lines of its output that are its answer, if it prints more than that. */
  answerIn?(lines: readonly string[]): readonly string[];
}

/** An entry of the catalogue. Entries that differ only in a detail share an `id`. */
export interface Mistake {
  readonly id: string;
  readonly rule: Rule;
  /** What the program does, to follow "Your program". `SIZE` stands for the size of a cap. */
  readonly does: string;
  readonly mend: string;
  /** Whether it foretells so little that a few outputs may fit it by chance. */
  readonly needsProbes?: true;
  /** The ways in which programs make it. */
  readonly variations: readonly Variation[];
}

/** A mistake as a report names it. */
export interface NamedMistake {
  readonly id: string;
  /** "Your program never turns into an X in breaker mode." */
  readonly sentence: string;
  readonly mend: string;
}

/** A variation that acts after each move into one of `tiles`. */
export function onEntering(tiles: string, act: (walk: ProgramWalk) => void): Variation {
  return { afterMove: (tile, walk) => void (tiles.includes(tile) && act(walk)) };
}

/** A variation in which `tiles` do nothing, always or `when` something holds. */
export function ignoring(
  tiles: string,
  when: (walk: ProgramWalk) => boolean = () => true,
): Variation {
  return onEntering(tiles, (walk) => when(walk) && Object.assign(walk.robot, walk.entry));
}

/** Variations in which `tiles` become blanks once entered, with and without a new loop memory. */
export function usingUp(tiles: string): Variation[] {
  return [false, true].map((forgets) =>
    onEntering(tiles, ({ robot, entry, memory }) => {
      robot.setTile(entry.cell, " ");
      if (forgets) memory.clear();
    })
  );
}

/** The direction opposite to a heading. */
export function opposite(heading: number): number {
  return (heading + 2) % 4;
}

/** A variation of the loop test, once for each moment at which a program may make that test. */
export function atEachMoment(variation: Variation): Variation[] {
  return MOMENTS.map((loopCheckAt) => ({ ...variation, loopCheckAt }));
}
