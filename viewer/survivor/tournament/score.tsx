import type { JSX } from "preact";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import type { ToolProps } from "../tool.ts";

/** How one species does in the tournament, or the offer to run one. */
export function Score({ lab, tournament, name }: ToolProps & { name: string }): JSX.Element {
  const { value: summary, games, running, problem } = tournament;
  if (lab.link.games === undefined) {
    return <Button onClick={tournament.run}>How well does it survive?</Button>;
  }
  const standing = summary?.species.find((each) => each.name === name);
  if (!summary || !standing) {
    const why = problem ? "No results: a fault ended the tournament." : "No results.";
    return <p class="lab-score muted">{running && !summary ? "Playing…" : why}</p>;
  }
  const decimals = decimalsFor(standing.margin);
  return (
    <p class="lab-score">
      <b class="lab-figure">{percent(standing.survival, decimals)}</b> ±{" "}
      {percent(standing.margin, decimals)} survive (rank {standing.rank} of{" "}
      {summary.species.length})
      {summary.games < games && (
        <span class="small muted">after {plural(summary.games, "game")}</span>
      )}
    </p>
  );
}
