// Random maps never make long walks: a walk can pass a cell often only if an X breaks between the
// passes. Here each lap breaks exactly one X and is then sent back to the top, like this:
//
//   # S      W#
//   #E@      N#   a curl, so that each lap passes the start twice
//   # E      S#   a detour, as many as are asked for
//   # S      W#
//   #N BW W   #   the way back, where the B ends breaker mode
//   # E X X  $#   the lane: the first X that still stands turns him south,
//   #  BNBN   #   onto a B, and the N sends him through that X
//   ###########

import { bordered } from "../../map/edit.ts";
import type { CityMap } from "../../map/map.ts";

/** The shape of a map of laps. It has 2 rows, 5 more for each band and 2 for each detour. */
export interface Laps {
  readonly columns: number;
  /** Rows of `X`. Each holds about half as many as there are columns. */
  readonly bands: number;
  /** Trips across the map and back that each lap starts with. */
  readonly detours?: number;
  /** Whether each lap passes the start twice, as it does by default, or once. */
  readonly curls?: boolean;
  /** Whether the last lane leads into a loop instead of the booth. */
  readonly loops?: boolean;
}

/** A legal map whose walk grows with the square of its area: millions of moves at 100 by 100. */
export function lapsMap(
  { columns, bands, detours = 0, curls = true, loops = false }: Laps,
): CityMap {
  const width = columns - 2;
  const row = (start: string, end = " "): string => start.padEnd(width - 1) + end;
  const repeat = (pair: string): string => pair.repeat((width - 3) >> 1);
  const west = row(" S", "W");

  const rows = curls ? [west, row("E@", "N")] : [row("ES"), row(" @")];
  for (let i = 0; i < detours; i++) rows.push(row(" E", "S"), west);
  for (let band = 1; band <= bands; band++) {
    const last = band === bands;
    rows.push(
      row(`N B${repeat(" W").slice(1)}`),
      row(` E${repeat(" X")}`, !last ? "S" : loops ? "N" : "$"),
      row(`  ${repeat("BN")}`, last && loops ? "$" : " "),
    );
    if (!last) rows.push(row(`  ${repeat("##")}`), west);
  }
  return bordered(rows);
}
