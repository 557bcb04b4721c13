import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { useTheme } from "../../shared/theme.ts";
import { SurvivalCurves } from "../ranking/curves.tsx";
import { Kills } from "../ranking/kills.tsx";
import { rankedOf } from "../ranking/ranked.ts";
import { Ranking } from "../ranking/ranking.tsx";

/** A tournament's results: the ranking, the survival curves and who beats whom. */
export function Standings({ summary }: { summary: Summary }): JSX.Element {
  const theme = useTheme();
  const ranked = useMemo(() => rankedOf(summary, theme), [summary, theme]);
  return (
    <div class="lab-results">
      <Ranking summary={summary} ranked={ranked} />
      <SurvivalCurves curves={summary.curves!} ranked={ranked} />
      <Kills ranked={ranked} />
    </div>
  );
}
