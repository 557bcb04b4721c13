import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Curves } from "../../../lib/survivor/results/summary.ts";
import { percent } from "../../../lib/survivor/results/wording.ts";
import { Chart, type Plot } from "../board/chart.tsx";
import type { Ranked } from "./ranked.ts";

/** The most curves that can be told apart. */
const MOST_CURVES = 12;

/** The survival curves of some species. */
export function survivalPlot({ turns, survival, margin }: Curves, shown: readonly Ranked[]): Plot {
  return {
    xs: turns,
    series: shown.map(({ index, look }) => ({
      look,
      values: survival[index],
      margins: margin[index],
    })),
    top: 1,
    format: (share) => percent(share, 0),
  };
}

/** The survival curves of the best species. */
export function SurvivalCurves(
  { curves, ranked }: { curves: Curves; ranked: readonly Ranked[] },
): JSX.Element {
  const plot = useMemo(() => survivalPlot(curves, ranked.slice(0, MOST_CURVES)), [curves, ranked]);
  const whose = ranked.length > MOST_CURVES ? ` of the best ${MOST_CURVES}` : "";
  return (
    <figure class="lab-curves">
      <figcaption>Survival curves{whose}, with 95% bands</figcaption>
      <Chart plot={plot} label="The mean share of each species alive, over the turns" />
    </figure>
  );
}
