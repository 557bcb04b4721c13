import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Comparison } from "../../../lib/survivor/compare/compare.ts";
import type { Compared } from "../../../lib/survivor/compare/difference.ts";
import { signedPoints } from "../../../lib/survivor/compare/wording.ts";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import { rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { formatCount } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { useTheme } from "../../shared/theme.ts";
import { Chart, type Plot } from "../board/chart.tsx";
import { type Look, looksOf } from "../board/looks.ts";

interface Props {
  setup: Setup;
  sweep: { readonly key: string; readonly values: readonly number[] };
  /** One for each value that has been played so far. */
  variants: Comparison["variants"];
  onUse: (value: number) => void;
}

/** How the species that is shown did at one value. */
type Point = Compared & { readonly value: number };

/** The axis spans the band, in whole steps of 2%, so that its middle is a whole per cent too. */
function plotOf(points: readonly Point[], look: Look): Plot {
  const low = Math.min(...points.map(({ survival, margin }) => survival - margin));
  const high = Math.max(...points.map(({ survival, margin }) => survival + margin));
  return {
    xs: points.map(({ value }) => value),
    series: [{
      look,
      values: points.map(({ survival }) => survival),
      margins: points.map(({ margin }) => margin),
    }],
    bottom: Math.max(0, Math.floor(low * 50) / 50),
    top: Math.min(1, Math.ceil(high * 50) / 50),
    format: (share) => percent(share, 0),
    formatX: formatCount,
  };
}

function Table(
  { points, onUse }: { points: readonly Point[]; onUse: (value: number) => void },
): JSX.Element {
  const decimals = decimalsFor(Math.max(...points.map(({ margin }) => margin)));
  const plusMinus = (margin: number): JSX.Element => (
    <span class="muted">± {(100 * margin).toFixed(decimals)}</span>
  );
  return (
    <table class="lab-sweep small">
      <thead>
        <tr>
          <th scope="col">Value</th>
          <th scope="col">Survival</th>
          <th scope="col">Against the first</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {points.map(({ value, survival, margin, difference, differenceMargin, verdict }, i) => (
          <tr key={value}>
            <th scope="row">{formatCount(value)}</th>
            <td>{percent(survival, decimals)} {plusMinus(margin)}</td>
            <td data-verdict={verdict}>
              {i > 0 && difference !== null && (
                <>
                  <b>{signedPoints(difference, decimals)}</b> {plusMinus(differenceMargin!)}
                </>
              )}
            </td>
            <td>
              <Button
                kind="quiet"
                label={`Use ${value}`}
                onClick={() =>
                  onUse(value)}
              >
                Use
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One species' survival against the value of a setting, as a chart with its band and a table. */
export function SweepResults({ setup, sweep, variants, onUse }: Props): JSX.Element {
  const roster = rosterOf(setup);
  const looks = looksOf(roster, useTheme());
  const [chosen, choose] = useState<string>();
  const index = roster.findIndex(({ name }) => name === (chosen ?? roster.at(-1)!.name));
  const { name } = roster.at(index)!;
  const points = variants.flatMap(({ species }, i) =>
    species.filter((each) => each.name === name).map((each) => ({
      ...each,
      value: sweep.values[i],
    }))
  );

  return (
    <>
      <label class="row lab-picker">
        Survival of
        <select value={name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {roster.map(({ name }) => <option key={name} value={name}>{name}</option>)}
        </select>
      </label>
      {points.length > 0 && (
        <>
          <Chart
            plot={plotOf(points, looks.at(index)!)}
            label={`The survival of ${name} against ${sweep.key}, with its 95% band`}
          />
          <Table points={points} onUse={onUse} />
        </>
      )}
    </>
  );
}
