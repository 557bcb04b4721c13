// A small picture of what an animal saw, with arrows for the moves that followed.

import type { JSX } from "preact";
import type { Offset } from "../../../lib/survivor/scenario/route.ts";
import type { Look } from "../board/looks.ts";
import { Figure } from "../species_name.tsx";

/** An animal in the picture. */
export interface Actor {
  readonly look: Look;
  /** Its place from the middle. One that is out of sight is drawn small, at the edge. */
  readonly at: Offset;
  readonly move?: Offset;
}

/** The side of a cell, which is also that of a `Figure`. */
const CELL = 24;
/** In cells from the middle: where what is out of sight is drawn, and the picture's edge. */
const BEYOND = 1.78;
const EDGE = 2.06;
const VIEW_OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Offset => [dx, dy]));

function isInSight([dx, dy]: Offset): boolean {
  return Math.abs(dx) <= 1 && Math.abs(dy) <= 1;
}

function pointOf(offset: Offset): number[] {
  return offset.map((cells) => CELL * Math.max(-BEYOND, Math.min(cells, BEYOND)));
}

function Arrow({ at, move = [0, 0] }: Actor): JSX.Element | null {
  const [x, y] = pointOf(at);
  const [endX, endY] = pointOf([at[0] + move[0], at[1] + move[1]]);
  const length = Math.hypot(endX - x, endY - y);
  if (length === 0) return null;
  const degrees = 180 * Math.atan2(endY - y, endX - x) / Math.PI;
  const shape = `M7 0H${length - 4}m-4-4 4 4-4 4`;
  return (
    <g transform={`translate(${x} ${y}) rotate(${degrees})`}>
      <path class="halo" d={shape} />
      <path class="arrow" d={shape} />
    </g>
  );
}

function Animal({ at, look }: Actor): JSX.Element {
  const scale = isInSight(at) ? 0.8 : 0.5;
  return (
    <g transform={`translate(${pointOf(at)}) scale(${scale}) translate(-12 -12)`}>
      <Figure look={look} />
    </g>
  );
}

/** A killer, `from` the victim. One on the victim's own cell stands aside, so that both show. */
export function killerActor(look: Look, from: Offset, move: Offset | undefined): Actor {
  const sharesCell = from[0] === 0 && from[1] === 0;
  return { look, at: sharesCell ? [0.3, -0.3] : from, move };
}

/** The animals of a view: nine species, or -1 for nobody, row by row. */
export function actorsIn(view: readonly number[], looks: readonly Look[]): Actor[] {
  return view.flatMap((species, i) =>
    species < 0 ? [] : { look: looks[species], at: VIEW_OFFSETS[i] }
  );
}

/** A 3 by 3 view. Without a `label` it is taken for decoration, beside words that say the same. */
export function ViewPicture(
  { actors, label }: { actors: readonly Actor[]; label?: string },
): JSX.Element {
  const edge = EDGE * CELL;
  return (
    <svg
      class="lab-view"
      viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path class="cells" d="M-36-36h72v72h-72zM-12-36v72M12-36v72M-36-12h72M-36 12h72" />
      <path class="middle" d="M-12-12h24v24h-24z" />
      {actors.map((actor, i) => <Animal key={i} {...actor} />)}
      {actors.map((actor, i) => <Arrow key={i} {...actor} />)}
    </svg>
  );
}
