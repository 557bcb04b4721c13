import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Standing, Summary } from "../../../lib/survivor/results/summary.ts";
import {
  decimalsFor,
  describeTiers,
  percent,
  rankOrder,
} from "../../../lib/survivor/results/wording.ts";
import { useTheme } from "../../shared/theme.ts";
import { Chart, type Plot } from "../board/chart.tsx";
import { type Look, looksOf } from "../board/looks.ts";
import { SpeciesName, Sprite } from "../species_name.tsx";

/** The most species that the curves and the grid can show legibly. */
const LEADERS = 12;

type Ranked = Standing & { readonly index: number; readonly look: Look };

function Ranking(
  { summary, ranked }: { summary: Summary; ranked: readonly Ranked[] },
): JSX.Element {
  const decimals = decimalsFor(Math.max(...ranked.map(({ margin }) => margin)));
  const ties = describeTiers(summary);
  return (
    <div class="stack lab-ranking">
      <table>
        <caption>Survival, with its 95% interval</caption>
        <thead>
          <tr>
            <th scope="col">Species</th>
            <th scope="col" colSpan={2}>Alive at the end</th>
            <th scope="col">Came first</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ name, look, survival, margin, first }) => {
            const low = Math.max(0, survival - margin), high = Math.min(1, survival + margin);
            return (
              <tr key={name}>
                <th scope="row">
                  <SpeciesName name={name} look={look} />
                </th>
                <td>
                  <b>{percent(survival, decimals)}</b>{" "}
                  <span class="muted">± {percent(margin, decimals)}</span>
                </td>
                <td class="lab-bar">
                  <div>
                    <span style={{ width: percent(survival, 2), background: look.colour }} />
                    <i style={{ left: percent(low, 2), width: percent(high - low, 2) }} />
                  </div>
                </td>
                <td>{percent(first, 0)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {ties.length <= 3
        ? <p class="small muted">{ties.join(" ")}</p>
        : (
          <details class="small muted">
            <summary>Some species cannot be told apart</summary>
            {ties.map((tie) => <p key={tie}>{tie}</p>)}
          </details>
        )}
    </div>
  );
}

function Kills({ ranked }: { ranked: readonly Ranked[] }): JSX.Element {
  const most = Math.max(...ranked.flatMap(({ kills }) => ranked.map(({ index }) => kills[index])));
  return (
    <div class="lab-kills" tabIndex={0} role="group" aria-label="Who beats whom">
      <table>
        <caption>Who beats whom: kills a game, row over column</caption>
        <thead>
          <tr>
            <td />
            {ranked.map(({ name, look }) => (
              <th key={name} scope="col" title={name}>
                <Sprite look={look} />
                <span class="visually-hidden">{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ name, look, kills }) => (
            <tr key={name}>
              <th scope="row">
                <SpeciesName name={name} look={look} />
              </th>
              {ranked.map(({ index }) => (
                <td key={index} style={{ "--heat": percent(0.4 * kills[index] / (most || 1)) }}>
                  {kills[index].toFixed(kills[index] < 100 ? 1 : 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A tournament's results: the ranking, the survival curves and who beats whom. */
export function Standings({ summary }: { summary: Summary }): JSX.Element {
  const theme = useTheme();
  const [ranked, plot] = useMemo((): [Ranked[], Plot] => {
    const looks = looksOf(summary.species, theme), { turns, survival, margin } = summary.curves!;
    const ranked = rankOrder(summary).map((index) => ({
      ...summary.species[index],
      index,
      look: looks[index],
    }));
    const series = ranked.slice(0, LEADERS)
      .map(({ index, look }) => ({ look, values: survival[index], margins: margin[index] }));
    return [ranked, { turns, series, top: 1, format: (share) => percent(share, 0) }];
  }, [summary, theme]);

  return (
    <div class="lab-results">
      <Ranking summary={summary} ranked={ranked} />
      <figure>
        <figcaption>Survival curves, with 95% bands</figcaption>
        <Chart plot={plot} label="The mean share of each species alive, over the turns" />
      </figure>
      <Kills ranked={ranked.slice(0, LEADERS)} />
      {ranked.length > LEADERS && (
        <p class="small muted">The curves and the grid show the best {LEADERS}. The CSV has all.</p>
      )}
    </div>
  );
}
