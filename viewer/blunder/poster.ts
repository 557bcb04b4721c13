import { fromRows } from "../../lib/blunder/map/map.ts";
import type { Painter } from "../shared/canvas/canvas.tsx";
import { still } from "./board/scene.ts";

const STREET = fromRows([
  "#@ ##ET#",
  "#B   I #",
  "#EXS#X #",
  "#  E N#$",
  "#X #  #X",
  "## ##T N",
]);

/** The home page's picture: the robot, full of beer, on his way through the crates. */
export const paintPoster: Painter = still(STREET, 6.2);
