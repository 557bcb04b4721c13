// How the command line and the viewer both put a tournament's results into words.

import { listOf, plural } from "../../text.ts";
import type { Summary } from "./summary.ts";

const NAMES_LISTED = 3;

/** A share from 0 to 1 as a percentage. */
export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** Enough decimals of a percentage to show a margin. */
export function decimalsFor(margin: number): number {
  return margin >= 0.003 || margin === 0 ? 1 : margin >= 0.0003 ? 2 : 3;
}

/** The indexes of the species, the best first. */
export function rankOrder({ species }: Summary): number[] {
  return [...species.keys()].sort((a, b) => species[a].rank - species[b].rank);
}

/** Sentences on which species cannot be told apart. `nameOf` gives a name as it is to be shown. */
export function describeTies(
  summary: Summary,
  nameOf: (species: { name: string }) => string,
): string[] {
  const { species, games } = summary, ranked = rankOrder(summary);
  if (species.length === 1) return [];
  const sentences = ranked.flatMap((a, place) => {
    const tied = ranked.slice(place + 1).filter((b) => species[a].tiedWith.includes(b));
    const names = tied.slice(0, NAMES_LISTED).map((b) => nameOf(species[b]));
    if (tied.length > names.length) names.push(`${tied.length - names.length} more`);
    const others = listOf(names, "or");
    return tied.length > 0 ? [`${nameOf(species[a])} cannot be told apart from ${others}.`] : [];
  });
  if (sentences.length === 0) return ["Each difference in survival is significant at 95%."];
  return [...sentences, `More than ${plural(games, "game")} may separate them.`];
}
