// A comparison is a tournament for each variant, all on the same seed and games.

import { InputError, within } from "../../input_error.ts";
import { formatCount, printable } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Summary } from "../results/summary.ts";
import { LIMITS } from "../scenario/limits.ts";
import { checkSetup, rosterOf, type Setup } from "../scenario/setup.ts";
import { tournament, type TournamentOptions, USUAL_GAMES } from "../tournament/tournament.ts";
import { type Compared, differencesFrom } from "./difference.ts";
import type { SettingValue } from "./vary.ts";

/** One of the setups to compare. */
export interface Variant {
  /** What results call it. */
  readonly name: string;
  /** By key, the settings that make it differ. */
  readonly settings?: Readonly<Record<string, SettingValue>>;
  /** What it plays. */
  readonly setup: Setup;
}

/** The results of a comparison. */
export interface Comparison {
  /** The seed that every variant played. */
  readonly seed: number;
  /** How many games each played. */
  readonly games: number;
  /** The variants in order. The first is the baseline. */
  readonly variants:
    readonly (Omit<Variant, "setup"> & { readonly species: readonly Compared[] })[];
}

/** How long a comparison is, and who plays and follows it. */
export interface CompareOptions extends Pick<TournamentOptions, "games" | "players" | "signal"> {
  /** Told the games `done` of all variants. `soFar` has the variants begun, the last in part. */
  readonly onProgress?: (done: number, soFar: () => Comparison) => void;
  /** Plays a variant's tournament in place of `tournament`, or gives nothing to leave it out. */
  readonly play?: (setup: Setup, options: TournamentOptions) => Promise<Summary | undefined>;
}

function checkVariants(variants: readonly Variant[]): void {
  if (!Array.isArray(variants) || variants.length === 0 || variants.length > LIMITS.variants) {
    const most = formatCount(LIMITS.variants);
    throw new InputError(`A comparison needs a list of 1 to ${most} variants: { name, setup }.`);
  }
  for (const variant of variants) {
    if (typeof variant?.name !== "string") throw new InputError('Each variant needs a "name".');
    const { seed } = within(printable(variant.name), () => checkSetup(variant.setup));
    if (seed !== variants[0].setup.seed) throw new InputError("Variants must share one seed.");
  }
}

/**
 * Plays variants on the same seeds, and gives each one's difference from the first.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const setup = { scenario: survivor.SCENARIOS.wild, seed: 7 };
 * const variants = survivor.varySetup(setup, [{ key: "lion.count", values: [100, 200] }]);
 * const [, more] = (await survivor.compare(variants, { games: 200 })).variants;
 * assert.equal(more.name, "lion.count=200");
 * assert.equal(more.species[2].verdict, "worse");
 * ```
 */
export async function compare(
  variants: readonly Variant[],
  { games = USUAL_GAMES, onProgress, play = tournament, ...rest }: CompareOptions = {},
): Promise<Comparison> {
  checkVariants(variants);
  const species = Math.max(...variants.map(({ setup }) => rosterOf(setup).length));
  checkWholeNumber(games, {
    name: "The games",
    min: 1,
    max: Math.floor(LIMITS.outcomes / species),
  });
  let comparison: Comparison = { seed: variants[0].setup.seed, games, variants: [] };
  let baseline: Summary | undefined;
  for (const [index, { setup, ...variant }] of variants.entries()) {
    const earlier = comparison;
    const withVariant = (summary: Summary): Comparison => {
      const species = differencesFrom(baseline ?? summary, summary);
      return { ...earlier, variants: [...earlier.variants, { ...variant, species }] };
    };
    const summary = await play(setup, {
      ...rest,
      games,
      outcomes: true,
      onProgress: (done, soFar) => onProgress?.(index * games + done, () => withVariant(soFar())),
    });
    if (!summary) continue;
    baseline ??= summary;
    comparison = withVariant(summary);
  }
  return comparison;
}
