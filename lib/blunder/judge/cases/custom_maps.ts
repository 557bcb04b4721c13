// The eight maps of the custom tests. The six small ones were found by simulated annealing, so that
// as many of the catalogue's mistakes as possible each give a set of outputs that no other gives.

import { bordered } from "../../map/edit.ts";
import type { CityMap } from "../../map/map.ts";
import { lapsMap } from "./laps.ts";
import { sweepMap } from "./large_maps.ts";

const SMALL_MAPS = [
  ["X#@ T", "B I$#", "# XNT"],
  [" #N$  ", "# #TE ", "SE# @I", "NB T# "],
  [" BW@#X", "WSSXI#", "SX  XI", "S#SB B", "TI $ T"],
  ["BI# BB", "X S  B", "#   # ", "S#B TT", "WIW BI", "  IIE@", "X   $E"],
  ["#WBIBN ", "  B##II", "NN BI S", " WNBI I", "T#TE EI", " S @B#$"],
  [" SISI B", " $ S  I", " BBW # ", " XI  XI", "  ET#WB", "W # @IT", "IIB XWS"],
];

export function customMaps(): CityMap[] {
  return [
    ...SMALL_MAPS.map(bordered),
    // Both take over 1,000 moves, and only the first comes back to a cell, which tells the caps apart.
    lapsMap({ columns: 13, bands: 4 }),
    sweepMap({ rows: 36, columns: 36 }, " "),
  ];
}
