import type { ComponentChildren, JSX } from "preact";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { decimalsFor, describeTiers, percent } from "../../../lib/survivor/results/wording.ts";
import { SpeciesName } from "../species_name.tsx";
import type { Ranked } from "./ranked.ts";

function Bar({ standing: { survival, margin, look } }: { standing: Ranked }): JSX.Element {
  const low = Math.max(0, survival - margin);
  const high = Math.min(1, survival + margin);
  return (
    <div class="lab-bar">
      <span style={{ width: percent(survival, 2), background: look.colour }} />
      <i style={{ left: percent(low, 2), width: percent(high - low, 2) }} />
    </div>
  );
}

interface Props {
  summary: Pick<Summary, "species" | "games">;
  ranked: readonly Ranked[];
  /** What to show for a species, if not its plain name. */
  nameOf?: (standing: Ranked) => ComponentChildren;
}

/** The species in order of survival, in tiers. */
export function Ranking({ summary, ranked, nameOf }: Props): JSX.Element {
  const decimals = decimalsFor(Math.max(...ranked.map(({ margin }) => margin)));
  const tiers = Map.groupBy(ranked, ({ tier }) => tier);

  const row = (standing: Ranked, placeInTier: number): JSX.Element => (
    <tr key={standing.name}>
      <td class="tier">
        <span class={placeInTier > 0 ? "visually-hidden" : undefined}>{standing.tier}</span>
      </td>
      <td class="rank">{standing.rank}</td>
      <th scope="row" class="species">{nameOf?.(standing) || <SpeciesName {...standing} />}</th>
      <td class="survival">
        <b>{percent(standing.survival, decimals)}</b>{" "}
        <span class="muted">± {percent(standing.margin, decimals)}</span>
      </td>
      <td class="bar">
        <Bar standing={standing} />
      </td>
      <td class="first">{percent(standing.first, 0)}</td>
    </tr>
  );

  return (
    <div class="stack lab-ranking">
      <table>
        <caption>Survival, with its 95% interval</caption>
        <thead>
          <tr>
            <th scope="col" class="tier">Tier</th>
            <th scope="col" class="rank">Rank</th>
            <th scope="col" class="species">Species</th>
            <th scope="col" class="survival" colSpan={2}>Alive at the end</th>
            <th scope="col" class="first">Came first</th>
          </tr>
        </thead>
        {Array.from(tiers, ([tier, standings]) => <tbody key={tier}>{standings.map(row)}</tbody>)}
      </table>
      <p class="small muted">{describeTiers(summary).join(" ")}</p>
    </div>
  );
}
