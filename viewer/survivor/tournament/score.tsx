import type { JSX } from "preact";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import { Button } from "../../shared/controls/button.tsx";
import { createStore, type Store } from "../../shared/store.ts";
import { type Bench, FIRST_GAMES } from "../state/lab.ts";

/** The tournament's results so far, for the tools that are far above its panel. */
export const latestResults: Store<Summary | undefined> = createStore<Summary | undefined>(
  undefined,
);

/** How one species does in the tournament, or the offer to run one. */
export function Score({ bench, name }: { bench: Bench; name: string }): JSX.Element {
  const { species = [] } = latestResults.use() ?? {};
  const standing = species.find((each) => each.name === name);
  if (bench.lab.games === undefined) {
    return (
      <Button onClick={() => bench.change({ games: FIRST_GAMES })}>
        How well does it survive?
      </Button>
    );
  }
  if (!standing) return <p class="lab-score muted">No results yet</p>;
  const decimals = decimalsFor(standing.margin);
  return (
    <p class="lab-score">
      <b class="lab-figure">{percent(standing.survival, decimals)}</b> ±{" "}
      {percent(standing.margin, decimals)} survive (rank {standing.rank} of {species.length})
    </p>
  );
}
