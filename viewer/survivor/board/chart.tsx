// A line chart. It is SVG, stretched to fit, with its labels in HTML, so it also prints sharply.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { plural } from "../../../lib/text.ts";
import { Sprite } from "../species_name.tsx";
import type { Look } from "./looks.ts";

/** One species' line. */
export interface Series {
  readonly look: Look;
  readonly values: readonly number[];
  /** Half the height of a band around each value. */
  readonly margins?: readonly number[];
}

/** Lines over the turns of a game, or over any other numbers. */
export interface Plot {
  /** Where each value of a series lies. They rise from left to right. */
  readonly xs: readonly number[];
  readonly series: readonly Series[];
  /** Values to compare with, drawn as a dashed line. */
  readonly reference?: readonly number[];
  /** The value at the bottom. The default is 0. */
  readonly bottom?: number;
  /** The value at the top. */
  readonly top: number;
  readonly format: (value: number) => string;
  /** Words the two ends of `xs`. The default takes them for turns played. */
  readonly formatX?: (x: number) => string;
}

/** The side of the SVG's own square. */
const SIDE = 1000;
/** The height that a sprite needs at the end of its line, as a share of the chart's. */
const SPRITE_ROOM = 0.08;

function formatTurns(turns: number): string {
  return turns === 0 ? "0" : plural(turns, "turn");
}

/** How high a value lies, from 0 to 1. */
function heightOf({ bottom = 0, top }: Plot, value: number): number {
  return Math.min(1, Math.max(0, (value - bottom) / (top - bottom || 1)));
}

function pointsOf(plot: Plot, values: readonly number[]): string[] {
  const { xs } = plot;
  const span = xs.at(-1)! - xs[0] || 1;
  return values.map((value, i) => {
    const x = SIDE * (xs[i] - xs[0]) / span;
    const y = SIDE * (1 - heightOf(plot, value));
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
}

function Line({ plot, series }: { plot: Plot; series: Series }): JSX.Element {
  const { look, values, margins } = series;
  const edge = (side: number): string[] =>
    pointsOf(plot, values.map((value, i) => value + side * margins![i]));
  return (
    <>
      {margins && <polygon points={`${edge(1)} ${edge(-1).reverse()}`} fill={look.colour} />}
      <polyline points={pointsOf(plot, values).join(" ")} stroke={look.colour} />
    </>
  );
}

/** Rising heights from 0 to 1, each moved up as far as it takes to leave room for the last. */
function stacked(heights: readonly number[]): number[] {
  let last = -Infinity;
  return heights.map((height, i) => {
    const highest = 1 - (heights.length - 1 - i) * SPRITE_ROOM;
    return last = Math.min(Math.max(height, last + SPRITE_ROOM), highest);
  });
}

/**
 * The height of each line's sprite, from 0 to 1: at the line's end, or as near as there is room. If
 * there are too many for that, a line is marked only where its end is clear of the mark above.
 */
function endsOf(plot: Plot): { look: Look; height: number }[] {
  const rising = plot.series
    .map(({ look, values }) => ({ look, height: heightOf(plot, values.at(-1)!) }))
    .sort((a, b) => a.height - b.height);
  if (rising.length * SPRITE_ROOM > 1) {
    const marked = [rising.at(-1)!];
    for (const end of rising.reverse()) {
      if (end.height <= marked.at(-1)!.height - SPRITE_ROOM) marked.push(end);
    }
    return marked;
  }
  const heights = rising.map(({ height }) => height);
  const upsideDown = (heights: number[]): number[] => heights.map((each) => 1 - each).reverse();
  const movedUp = stacked(heights);
  const movedDown = upsideDown(stacked(upsideDown(heights)));
  return rising.map(({ look }, i) => ({ look, height: (movedUp[i] + movedDown[i]) / 2 }));
}

function Drawing({ plot }: { plot: Plot }): JSX.Element {
  const { xs, series, reference, bottom = 0, top, format, formatX = formatTurns } = plot;
  return (
    <>
      <div class="lab-chart-values">
        {[top, (top + bottom) / 2, bottom].map((value) => <span key={value}>{format(value)}</span>)}
      </div>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none">
        <path d={`M0 0h${SIDE}M0 ${SIDE / 2}h${SIDE}M0 ${SIDE}h${SIDE}`} />
        {reference && <polyline class="reference" points={pointsOf(plot, reference).join(" ")} />}
        {series.map((each, i) => <Line key={i} plot={plot} series={each} />)}
      </svg>
      <div class="lab-chart-ends">
        {endsOf(plot).map(({ look, height }, i) => (
          <span key={i} style={{ bottom: `${100 * height}%` }}>
            <Sprite look={look} />
          </span>
        ))}
      </div>
      <div class="lab-chart-xs">
        <span>{formatX(xs[0])}</span>
        <span>{formatX(xs.at(-1)!)}</span>
      </div>
    </>
  );
}

/** A chart of a `plot`, which should keep its identity. What is past `cursor`, 0 to 1, is faint. */
export function Chart(
  { plot, label, cursor }: { plot: Plot | undefined; label: string; cursor?: number },
): JSX.Element {
  const drawing = useMemo(() => plot && <Drawing plot={plot} />, [plot]);
  return (
    <div class="lab-chart" role="img" aria-label={label}>
      {drawing}
      {plot && cursor !== undefined && (
        <div class="lab-chart-cursor">
          <div style={{ transform: `translateX(${100 * cursor}%)` }} />
        </div>
      )}
    </div>
  );
}
