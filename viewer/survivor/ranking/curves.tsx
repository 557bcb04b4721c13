import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Curves } from "../../../lib/survivor/results/summary.ts";
import { percent } from "../../../lib/survivor/results/wording.ts";
import { Chart, type Plot } from "../board/chart.tsx";
import type { Ranked } from "./ranked.ts";

/** The bands of more curves than this would run together. */
const MOST_BANDS = 12;

/** The survival curves of some species. */
export function survivalPlot({ turns, survival, margin }: Curves, shown: readonly Ranked[]): Plot {
  return {
    xs: turns,
    series: shown.map(({ index, look }) => ({
      look,
      values: survival[index],
      margins: shown.length <= MOST_BANDS ? margin[index] : undefined,
    })),
    top: 1,
    format: (share) => percent(share, 0),
  };
}

/** The survival curves of every species. */
export function SurvivalCurves(
  { curves, ranked }: { curves: Curves; ranked: readonly Ranked[] },
): JSX.Element {
  const plot = useMemo(() => survivalPlot(curves, ranked), [curves, ranked]);
  return (
    <figure class="lab-curves">
      <figcaption>Survival curves{ranked.length <= MOST_BANDS && ", with 95% bands"}</figcaption>
      <Chart plot={plot} label="The mean share of each species alive, over the turns" />
    </figure>
  );
}
