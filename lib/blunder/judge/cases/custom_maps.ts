// The eight maps of the custom tests. The six small ones were found by simulated annealing, so that
// as many of the catalogue's mistakes as possible each give a set of outputs that no other gives.

import { bordered, resize } from "../../map/edit.ts";
import type { CityMap } from "../../map/map.ts";
import { lapsMap } from "./laps.ts";
import { twoLongLaps } from "./large_maps.ts";

const SMALL_MAPS = [
  ["B# XX", "ITBNX", "$TB@E"],
  ["I  T#", "T@ I ", "IX $X"],
  ["$  WWT", "IXBW  ", "IX@X T", "XBIX  ", "NXINIB"],
  [" I@ BNE", " XBIIXI", " NITX B", "$EBBT  ", "BN I  X"],
  [" ETSIXBX", " N#  BI ", "  TBW  I", "@W BW II", "I$ BWB I"],
  ["#@ WETW", "EBX$  N", "B IBE# ", " S SIBT", "I #XBNX", "N  X   "],
];

export function customMaps(): CityMap[] {
  const laps = lapsMap({ columns: 11, bands: 5 });
  return [
    ...SMALL_MAPS.map(bordered),
    // These tell the caps apart. The first has many visits to a cell, and the second more moves,
    // both in all and for its area.
    resize(laps, { rows: laps.rows, columns: 56 }),
    twoLongLaps(),
  ];
}
