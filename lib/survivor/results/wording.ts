// How the command line and the viewer both put a tournament's results into words.

import { plural } from "../../text.ts";
import type { Summary } from "./summary.ts";

/** A share from 0 to 1 as a percentage. */
export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** Enough decimals of a percentage to show a margin. */
export function decimalsFor(margin: number): number {
  return margin >= 0.003 || margin === 0 ? 1 : margin >= 0.0003 ? 2 : 3;
}

/** The indexes of the species, the best first. */
export function rankOrder({ species }: Pick<Summary, "species">): number[] {
  return [...species.keys()].sort((a, b) => species[a].rank - species[b].rank);
}

/** What the tiers of a ranking mean, in a sentence or two. */
export function describeTiers({ species, games }: Pick<Summary, "species" | "games">): string[] {
  if (species.length === 1) return [];
  if (species.some(({ tiedWith }) => tiedWith.length > 0)) {
    const more = `More than ${plural(games, "game")} may split a tier.`;
    return ["Each species is ahead of all those in lower tiers, at 95%.", more];
  }
  return ["Each difference in survival is significant at 95%."];
}
