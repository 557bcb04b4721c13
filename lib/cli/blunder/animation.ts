import { LOOP } from "../../blunder/walk/answer.ts";
import { describeEnding, prioritiesOf, reasonFor } from "../../blunder/explain/explain.ts";
import type { CityMap } from "../../blunder/map/map.ts";
import { observe, poseOf, type Step } from "../../blunder/walk/step.ts";
import { findEnding } from "../../blunder/walk/walk.ts";
import { formatCount } from "../../text.ts";
import { print } from "../terminal/output.ts";
import { paint } from "../terminal/style.ts";
import { watch } from "../terminal/watch.ts";
import { paintTiles } from "./paint_tiles.ts";
import type { WalkProgress } from "./walk_progress.ts";

const ROBOTS = { SOUTH: "▼", EAST: "▶", NORTH: "▲", WEST: "◀" } as const;
const STATUS_LINES = 3;
/** A long walk starts fast enough to end in about this time. */
const SECONDS = 60;

/** The first of `shown` cells out of `all`. It moves by half a screen, to keep `focus` in view. */
function scroll(focus: number, { shown, all }: { shown: number; all: number }): number {
  const half = Math.max(1, shown >> 1);
  return Math.max(0, Math.min(all - shown, Math.floor((focus - (half >> 1)) / half) * half));
}

/** `--watch`: plays the walk, then says how it ended. */
export async function watchWalk(map: CityMap, progress?: WalkProgress): Promise<void> {
  const { robot, ending } = findEnding(map, progress?.onWalk);
  progress?.makeRoom();
  const steps = observe(robot, { map, last: ending.length });
  const trail = new Uint8Array(robot.cellAt({ row: map.rows, column: 0 }));
  let latest: Step | undefined;

  function drawCell(cell: number): string {
    if (cell === robot.cell) return ROBOTS[poseOf(robot).heading];
    const tile = robot.tileAt(cell);
    return tile === " " && trail[cell] ? "·" : tile;
  }

  function draw(screen: { columns: number; rows: number }): string[] {
    const pose = poseOf(robot);
    // A terminal's characters are twice as tall as wide, so cells take two where there is room.
    const gap = map.columns * 2 <= screen.columns ? " " : "";
    const height = Math.min(map.rows, Math.max(1, screen.rows - STATUS_LINES));
    const width = Math.min(map.columns, screen.columns);
    const top = scroll(pose.row, { shown: height, all: map.rows });
    const left = scroll(pose.column, { shown: width, all: map.columns });
    const rows = Array.from({ length: height }, (_, row) => {
      const first = robot.cellAt({ row: top + row, column: left });
      const cells = Array.from({ length: width }, (_, column) => drawCell(first + column));
      return paintTiles(cells.join(gap))
        .replace(/[▼▶▲◀]/, (him) => paint(["inverse", pose.breaker ? "red" : "green"], him));
    });
    const number = latest?.number ?? 0;
    const cycle = ending.cycle && number > ending.cycle.start ? " · in the cycle" : "";
    return [
      ...rows,
      `${paint("bold", `Move ${formatCount(number)}`)} of ${formatCount(ending.length)}${cycle}`,
      `Heading ${pose.heading.toLowerCase()} · breaker mode ${pose.breaker ? "on" : "off"} · ` +
      `priorities ${prioritiesOf(pose).map((name) => name[0]).join(" ")}`,
      latest ? `${latest.direction}: ${reasonFor(latest)}` : "",
    ];
  }

  function step(): boolean {
    trail[robot.cell] = 1;
    latest = steps.next().value ?? latest;
    return latest !== undefined && latest.number < ending.length;
  }

  const speed = Math.max(8, Math.ceil(ending.length / SECONDS));
  if ((await watch({ unit: "moves", speed, step, draw })).quit) return;
  print(describeEnding(ending, poseOf(robot)));
  if (ending.outcome !== "booth") print(LOOP);
}
