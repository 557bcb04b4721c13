import { SPECIES } from "../../lib/survivor/scenario/species.ts";
import type { Painter } from "../shared/canvas/canvas.tsx";
import { BoardPainter } from "./board/board_painter.ts";
import { looksOf } from "./board/looks.ts";
import { Replay } from "./replay/replay.ts";

const SCENARIO = {
  width: 12,
  height: 9,
  turns: 2,
  species: SPECIES.map((species) => ({ ...species, count: 6 })),
};

/** A close look at a small, crowded game. */
export const paintPoster: Painter = (context, surface) => {
  const frame = new Replay({ scenario: SCENARIO, seed: 279 }, {}).frameAt(SCENARIO.turns);
  const scene = { ...SCENARIO, looks: looksOf(SPECIES, surface.theme) };
  new BoardPainter(scene, surface).paint(context, { frame, time: frame.turn, linger: 1 });
};
