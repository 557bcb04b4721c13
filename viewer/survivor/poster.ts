import { SPECIES } from "../../lib/survivor/scenario/species.ts";
import type { Painter } from "../shared/canvas/canvas.tsx";
import { BoardPainter } from "./board/board_painter.ts";
import { sceneOf } from "./board/scene.ts";
import { Replay } from "./replay/replay.ts";

const SCENARIO = {
  width: 12,
  height: 9,
  turns: 2,
  species: SPECIES.map((species) => ({ ...species, count: 6 })),
};

/** A close look at a small, crowded game. */
export const paintPoster: Painter = (context, surface) => {
  const setup = { scenario: SCENARIO, seed: 279 };
  const frame = new Replay(setup).frameAt(SCENARIO.turns);
  const scene = sceneOf(setup, surface.theme);
  const scale = Math.max(surface.width / scene.width, surface.height / scene.height);
  const view = { surface, camera: { x: 0, y: 0, scale } };
  new BoardPainter(scene).paint(context, view, { frame, time: frame.played, fightTurns: 1 });
};
