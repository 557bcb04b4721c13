import type { Standing, Summary } from "../../../lib/survivor/results/summary.ts";
import { rankOrder } from "../../../lib/survivor/results/wording.ts";
import type { Theme } from "../../shared/theme.ts";
import { type Look, looksOf } from "../board/looks.ts";

/** A species' standing, with its index in the roster and its look. */
export type Ranked = Standing & { readonly index: number; readonly look: Look };

/** A tournament's species, the best first. */
export function rankedOf(summary: Pick<Summary, "species">, theme: Theme): Ranked[] {
  const looks = looksOf(summary.species, theme);
  return rankOrder(summary).map((index) => ({
    ...summary.species[index],
    index,
    look: looks[index],
  }));
}

/** The species that killed most of `victim`, each with its share of all such kills. */
export function mainKillers(
  victim: Ranked,
  { ranked, most }: { ranked: readonly Ranked[]; most: number },
): { killer: Ranked; share: number }[] {
  const killsBy = ({ kills }: Ranked): number => kills[victim.index];
  const total = ranked.reduce((sum, killer) => sum + killsBy(killer), 0);
  return ranked
    .filter((killer) => killsBy(killer) > 0)
    .sort((a, b) => killsBy(b) - killsBy(a))
    .slice(0, most)
    .map((killer) => ({ killer, share: killsBy(killer) / total }));
}
