import type { JSX } from "preact";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import type { ToolProps } from "../tool_props.ts";
import { type Baseline, BaselineBox } from "./baseline.tsx";

type Props = ToolProps & { readonly name: string };

function Survival({ tournament, name }: Props): JSX.Element {
  const { value: summary, games, running, problem } = tournament;
  const standing = summary?.species.find((each) => each.name === name);
  if (!summary || !standing) {
    const why = problem
      ? "No results: a fault ended the tournament."
      : summary
      ? "No results: it was left out."
      : "No results.";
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

/** How one species does in the tournament and against its baseline, or the offer to find out. */
export function Score(props: Props & { baseline: Baseline }): JSX.Element {
  const { lab, tournament } = props;
  if (lab.link.games === undefined) {
    return <Button onClick={tournament.run}>How well does it survive?</Button>;
  }
  return (
    <>
      <Survival {...props} />
      <BaselineBox {...props} />
    </>
  );
}
