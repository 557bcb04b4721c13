// Deaths that a species' author would mend alike count as one way to die: the same move, the same
// kind of killer on the same side, and the same two attacks.

import type { FightChoice } from "../game.ts";
import { type Offset, type Step, STEP_OFFSETS, STEPS } from "../scenario/route.ts";
import { type Appearance, appearancesOf, type Setup } from "../scenario/setup.ts";
import type { Death } from "./deaths.ts";

/** How an animal came to lose a fight. */
export interface LostFight {
  /** Its move. Any that is not one step is a jump. */
  readonly move: Step | "jump";
  /** Its killer's species, by the name that animals see. */
  readonly killer: string;
  /** Where the killer was in its view before the move, or null if that was out of sight. */
  readonly side: Offset | null;
  /** What it played. */
  readonly attack: FightChoice;
  /** What the killer played. */
  readonly against: FightChoice;
}

/** One way in which a species died. */
export interface WayToDie {
  /** The share of the species' deaths, from 0 to 1. */
  readonly share: number;
  /** How many deaths that is, over all the games. */
  readonly deaths: number;
  /** The fight, or null for deaths by a forfeit. */
  readonly fight: LostFight | null;
}

/** How many deaths there were, by the JSON of `[species, fight]`. */
export type DeathCounts = Readonly<Record<string, number>>;

const WAYS_KEPT = 10;

/** The step that an offset is, if it is one. */
export function stepOf([dx, dy]: Offset): Step | "jump" {
  return STEPS.find((step) => STEP_OFFSETS[step][0] === dx && STEP_OFFSETS[step][1] === dy) ??
    "jump";
}

/** The fight that a death was, or null for a forfeit. `species` has the names to use. */
export function fightOf(
  { victim, killer }: Death,
  species: readonly Pick<Appearance, "name">[],
): LostFight | null {
  if (!killer) return null;
  return {
    move: stepOf(victim.move),
    killer: species[killer.species].name,
    side: killer.from.every((distance) => Math.abs(distance) <= 1) ? killer.from : null,
    attack: victim.attack,
    against: killer.attack,
  };
}

/** Counts a setup's deaths by the way that they came about. */
export function deathCounter(setup: Setup): { counts: DeathCounts; add(death: Death): void } {
  const appearances = appearancesOf(setup);
  const counts: Record<string, number> = {};
  return {
    counts,
    add(death) {
      const key = JSON.stringify([death.victim.species, fightOf(death, appearances)]);
      counts[key] = (counts[key] ?? 0) + 1;
    },
  };
}

/** The counts of the deaths of both. */
export function addDeathCounts(a: DeathCounts, b: DeathCounts): DeathCounts {
  const sums = { ...a };
  for (const key in b) sums[key] = (sums[key] ?? 0) + b[key];
  return sums;
}

/** For each of so many species, its ten commonest ways to die, the commonest first. */
export function commonestWays(counts: DeathCounts, species: number): WayToDie[][] {
  const all = Array.from({ length: species }, (): string[] => []);
  // Equally common ways go by their keys, so that the order of counting changes nothing.
  for (const key of Object.keys(counts).sort()) all[JSON.parse(key)[0]].push(key);
  return all.map((keys) => {
    const total = keys.reduce((sum, key) => sum + counts[key], 0);
    return keys.sort((a, b) => counts[b] - counts[a]).slice(0, WAYS_KEPT).map((key) => ({
      share: counts[key] / total,
      deaths: counts[key],
      fight: JSON.parse(key)[1],
    }));
  });
}
