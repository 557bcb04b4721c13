// Lines over the board: around where a drop would land, a hint or a doubt, and along new joins.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Grid } from "../../../lib/puzzle/board.ts";
import type { Seam } from "../../../lib/puzzle/game/groups.ts";
import { type Carry, landingSpot } from "../../../lib/puzzle/game/move.ts";

const STAY: Carry = { from: 0, to: 0, turns: 0 };

interface MarkProps {
  grid: Grid;
  /** Its look, as a class of board.css. */
  kind: string;
  /** The cell from whose corner the paths are measured, in cells. */
  origin: number;
  line: string;
  /** What may be tinted. */
  area?: string;
}

/** A light line on a dark one. It is moved by its origin, so following a drag draws nothing anew. */
function Mark({ grid: { rows, columns }, kind, origin, line, area }: MarkProps): JSX.Element {
  const style = {
    width: `${100 / columns}%`,
    height: `${100 / rows}%`,
    translate: `${100 * (origin % columns)}% ${100 * Math.floor(origin / columns)}%`,
  };
  return (
    <div class={`puzzle-mark ${kind}`} style={style} aria-hidden="true">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        {area && <path class="area" d={area} />}
        <path class="under" d={line} />
        <path d={line} />
      </svg>
    </div>
  );
}

/** A line around some cells or, with a `carry`, around where they would land, on the board or off it. */
export function Outline(
  { grid, kind, cells, carry = STAY }:
    & Pick<MarkProps, "grid" | "kind">
    & { cells: readonly number[]; carry?: Carry },
): JSX.Element {
  const { from, to, turns } = carry;
  const paths = useMemo(() => {
    const spots = cells.map((cell) => landingSpot(grid, cell, { from, to: 0, turns }));
    const inside = new Set(spots.map(({ row, column }) => `${column} ${row}`));
    const isOutside = (x: number, y: number): boolean => !inside.has(`${x} ${y}`);
    const line = spots.flatMap(({ row: y, column: x }) => [
      isOutside(x, y - 1) ? `M${x} ${y}h1` : "",
      isOutside(x, y + 1) ? `M${x} ${y + 1}h1` : "",
      isOutside(x - 1, y) ? `M${x} ${y}v1` : "",
      isOutside(x + 1, y) ? `M${x + 1} ${y}v1` : "",
    ]).join("");
    return { line, area: [...inside].map((corner) => `M${corner}h1v1h-1z`).join("") };
  }, [cells, from, turns]);
  return <Mark grid={grid} kind={kind} origin={to} {...paths} />;
}

/** A gleam along seams, which plays once as they melt. */
export function Melting({ grid, seams }: { grid: Grid; seams: readonly Seam[] }): JSX.Element {
  const { columns } = grid;
  const line = seams.map(([first, second]) =>
    `M${second % columns} ${Math.floor(second / columns)}${second - first === columns ? "h" : "v"}1`
  ).join("");
  return <Mark key={seams} grid={grid} kind="melting" origin={0} line={line} />;
}
