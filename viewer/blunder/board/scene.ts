// Draws a moment of a walk: road, trail, tiles, robot and marks, in that order.

import type { CityMap, Position } from "../../../lib/blunder/map/map.ts";
import type { Stride } from "../../../lib/blunder/mistakes/simulate.ts";
import type { Direction } from "../../../lib/blunder/walk/robot.ts";
import type { Step } from "../../../lib/blunder/walk/step.ts";
import { type Moment, recordWalk, Timeline } from "../../../lib/blunder/walk/timeline.ts";
import type { Painter, Surface } from "../../shared/canvas/canvas.tsx";
import { drawRobot, INKS } from "./sprites.ts";
import { type City, TileLayer, type View, visibleCells } from "./tile_layer.ts";

/** What there is to draw. Without a moment there is only the city. */
export interface Scene extends City {
  readonly moment?: Moment;
  /** How far he is into the next move, from 0 to 1. */
  readonly fraction?: number;
  /** The moves that lead into the cycle, if there is one. */
  readonly cycleStart?: number;
  /** Where a program's robot goes instead of the next move. */
  readonly stray?: Direction;
  /** All the moves of that robot. */
  readonly programWalk?: readonly Stride[];
  readonly cursor?: Position;
  /** The cell that makes the map invalid. */
  readonly fault?: Position;
}

const WAYS = { SOUTH: [0, 1], EAST: [1, 0], NORTH: [0, -1], WEST: [-1, 0] } as const;
/** Below this many device pixels a cell, paving would only be noise. */
const PAVED_FROM = 14;
/** The robot is never drawn smaller than this many CSS pixels, or he would be lost on a large map. */
const SMALLEST_ROBOT = 18;
/** Paths get no thinner than they are on cells of this many device pixels. */
const SMALLEST_PATH_CELL = 10;
/** How far, in cells, a program's walk is drawn from the right one. */
const ASIDE = 0.22;

type Context = CanvasRenderingContext2D;

function drawRoad(context: Context, map: CityMap, view: View): void {
  const { top, bottom, left, right } = visibleCells(map, view);
  context.fillStyle = INKS[view.theme].road;
  context.fillRect(left, top, right - left, bottom - top);
  if (view.cell < PAVED_FROM * view.scale) return;
  context.fillStyle = INKS[view.theme].paving;
  for (let row = top; row < bottom; row++) {
    for (let column = left + (left + row) % 2; column < right; column += 2) {
      context.fillRect(column, row, 1, 1);
    }
  }
}

/** Strokes the line through these moves, which jumps where he teleports. */
function drawPath(
  context: Context,
  steps: readonly Step[],
  [colour, width]: [string, number],
): void {
  context.beginPath();
  steps.forEach(({ before, into, direction, entered }, i) => {
    if (i === 0 || steps[i - 1].entered === "T") context.moveTo(before.column, before.row);
    const goesOn = entered !== "T" && steps[i + 1]?.direction === direction;
    if (!goesOn) context.lineTo(into.column, into.row);
  });
  context.strokeStyle = colour;
  context.lineWidth = width * Math.max(1, SMALLEST_PATH_CELL / context.getTransform().a);
  context.stroke();
}

function placeOfRobot({ pose, future: [next] }: Moment, fraction: number): Position {
  const [dx, dy] = next ? WAYS[next.direction] : [0, 0];
  return { row: pose.row + dy * fraction, column: pose.column + dx * fraction };
}

function drawTrail(context: Context, scene: Scene, { theme }: Surface): void {
  const { moment, fraction = 0, cycleStart = Infinity } = scene;
  if (!moment) return;
  const ink = INKS[theme], [next] = moment.future;
  const begun = next && fraction > 0 ? [{ ...next, into: placeOfRobot(moment, fraction) }] : [];
  const walked = [...moment.past, ...begun];
  const inCycle = ({ number }: Step): boolean => number > cycleStart;
  context.save();
  context.translate(0.5, 0.5);
  drawPath(context, [...walked, ...moment.future].filter(inCycle), [`${ink.cycle}38`, 0.8]);
  drawPath(context, moment.future, scene.programWalk ? [`${ink.trail}99`, 0.2] : [ink.route, 0.1]);
  drawPath(context, walked.filter((step) => !inCycle(step)), [ink.trail, 0.2]);
  drawPath(context, walked.filter(inCycle), [ink.cycle, 0.2]);
  context.restore();
}

/** A dashed line that ends in a dot, a little beside the cells' middles so as not to hide the trail. */
function drawProgramWalk(context: Context, walk: readonly Stride[], { theme }: Surface): void {
  context.save();
  context.translate(0.5 + ASIDE, 0.5 + ASIDE);
  context.strokeStyle = context.fillStyle = INKS[theme].wrong;
  context.lineWidth = 0.08;
  context.setLineDash([0.12, 0.13]);
  context.beginPath();
  for (const { from, to } of walk) {
    context.moveTo(from.column, from.row);
    context.lineTo(to.column, to.row);
  }
  context.stroke();
  const { row, column } = walk.at(-1)!.to;
  context.beginPath();
  context.arc(column, row, 0.12, 0, 2 * Math.PI);
  context.fill();
  context.restore();
}

/** A cross, one cell that way from the origin, with a rim in the road's colour. */
function drawCross(context: Context, way: Direction, { theme }: Surface): void {
  const [x, y] = WAYS[way];
  const cross = new Path2D(`M${x - 0.2} ${y - 0.2}l.4.4m0-.4-.4.4`);
  for (const [ink, width] of [["road", 0.24], ["wrong", 0.12]] as const) {
    context.strokeStyle = INKS[theme][ink];
    context.lineWidth = width;
    context.stroke(cross);
  }
}

function drawWalker(context: Context, scene: Scene, view: View): void {
  const { moment, fraction = 0, stray } = scene;
  if (!moment) return;
  const { row, column } = placeOfRobot(moment, fraction);
  const [dx, dy] = WAYS[fraction > 0 ? moment.future[0].direction : moment.pose.heading];
  const size = Math.max(0.94, SMALLEST_ROBOT * view.scale / view.cell);
  context.save();
  context.translate(column + 0.5, row + 0.5);
  context.scale(size, size);
  if (stray) drawCross(context, stray, view);
  context.translate(-0.5, -0.5 - 0.05 * Math.sin(Math.PI * fraction));
  drawRobot(context, { ...moment.pose, dx, dy });
  context.restore();
}

function drawFrame(
  context: Context,
  { row, column }: Position,
  [colour, width]: [string, number],
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.strokeRect(column + width / 2, row + width / 2, 1 - width, 1 - width);
}

/** Draws a scene. Passing the same `layer` each frame saves redrawing the tiles. */
export function drawScene(
  context: Context,
  scene: Scene,
  { view, layer }: { view: View; layer: TileLayer },
): void {
  const inCells = (): void => context.setTransform(view.cell, 0, 0, view.cell, view.x, view.y);
  context.lineCap = context.lineJoin = "round";
  inCells();
  drawRoad(context, scene.map, view);
  drawTrail(context, scene, view);
  context.resetTransform();
  context.drawImage(layer.update(scene, view), 0, 0);
  inCells();
  if (scene.programWalk?.length) drawProgramWalk(context, scene.programWalk, view);
  drawWalker(context, scene, view);
  const ink = INKS[view.theme], width = Math.min(0.3, 3 * view.scale / view.cell);
  if (scene.fault) drawFrame(context, scene.fault, [ink.wrong, width]);
  if (scene.cursor) drawFrame(context, scene.cursor, [ink.mark, width * 0.7]);
}

/** A painter of one still: a small map, as large as fits, after so many `moves`. */
export function still(map: CityMap, moves: number): Painter {
  return (context, surface) => {
    const timeline = new Timeline(recordWalk(map)!);
    const { length, cycle } = timeline.recording.ending;
    const cell = Math.ceil(Math.min(surface.width / map.columns, surface.height / map.rows));
    const x = (surface.width - cell * map.columns) >> 1;
    const y = (surface.height - cell * map.rows) >> 1;
    const scene: Scene = {
      map,
      tileAt: (position) => timeline.tileAt(position),
      moment: timeline.seek(Math.floor(moves), length),
      fraction: moves % 1,
      cycleStart: cycle?.start,
    };
    drawScene(context, scene, { view: { ...surface, cell, x, y }, layer: new TileLayer() });
  };
}
