// Lines over the board: around where a drop would land, a hint or a doubt, and along new joins.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Grid } from "../../../lib/puzzle/board.ts";
import type { Seam } from "../../../lib/puzzle/game/groups.ts";
import { type Carry, landingSpot } from "../../../lib/puzzle/game/move.ts";

const STAY: Carry = { from: 0, to: 0, turns: 0 };

function Lines({ grid, kind, path }: { grid: Grid; kind: string; path: string }): JSX.Element {
  return (
    <svg
      class={`puzzle-mark ${kind}`}
      viewBox={`0 0 ${grid.columns} ${grid.rows}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={path} />
      <path d={path} />
    </svg>
  );
}

interface OutlineProps {
  grid: Grid;
  /** Its look, as a class of board.css. */
  kind: string;
  cells: readonly number[];
  /** With one, the line is around where it would take the cells, on the board or off it. */
  carry?: Carry;
}

/** A line around some cells. */
export function Outline({ grid, kind, cells, carry = STAY }: OutlineProps): JSX.Element {
  const path = useMemo(() => {
    const spots = cells.map((cell) => landingSpot(grid, cell, carry));
    const inside = new Set(spots.map(({ row, column }) => `${column} ${row}`));
    const isOutside = (x: number, y: number): boolean => !inside.has(`${x} ${y}`);
    return spots.flatMap(({ row: y, column: x }) => [
      isOutside(x, y - 1) ? `M${x} ${y}h1` : "",
      isOutside(x, y + 1) ? `M${x} ${y + 1}h1` : "",
      isOutside(x - 1, y) ? `M${x} ${y}v1` : "",
      isOutside(x + 1, y) ? `M${x + 1} ${y}v1` : "",
    ]).join("");
  }, [cells, carry.from, carry.to, carry.turns]);
  return <Lines grid={grid} kind={kind} path={path} />;
}

/** A gleam along seams, which plays once as they melt. */
export function Melting({ grid, seams }: { grid: Grid; seams: readonly Seam[] }): JSX.Element {
  const { columns } = grid;
  const path = seams.map(([first, second]) =>
    `M${second % columns} ${Math.floor(second / columns)}${second - first === columns ? "h" : "v"}1`
  ).join("");
  return <Lines key={seams} grid={grid} kind="melting" path={path} />;
}
