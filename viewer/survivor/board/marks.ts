// What is drawn over the animals: the fights, and the animal that is being followed.

import type { Fight } from "../../../lib/survivor/game.ts";
import type { Camera, Point } from "../../shared/canvas/camera.ts";
import type { Frame } from "../replay/replay.ts";
import { centreOf, LONGEST_SLIDE, pointOnWay } from "./cells.ts";
import type { Scene } from "./scene.ts";

/** What marks are drawn with. Lengths are in the canvas's pixels. */
export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly scene: Scene;
  /** The side of a sprite. */
  readonly size: number;
  /** The side of a CSS pixel. */
  readonly pixel: number;
  readonly ink: string;
}

const SPARKS = 8;
/** In CSS pixels, the least that the frame round a followed animal measures, so that it is found. */
const LEAST_FRAME = 26;

function onCanvas({ camera }: Pen, { x, y }: Point): [x: number, y: number] {
  return [camera.x + x * camera.scale, camera.y + y * camera.scale];
}

/** A ring around the winner, and sparks in the colour of the loser. `age` is from 0 to 1. */
function drawFight(pen: Pen, fight: Fight, age: number): void {
  const { context, scene } = pen;
  const [x, y] = onCanvas(pen, centreOf(fight.cell, scene));
  const radius = Math.max(pen.size, 4 * pen.pixel) * (0.75 + 0.6 * age);
  context.globalAlpha = 1 - age * age;
  context.lineWidth = radius / 10;
  context.strokeStyle = pen.ink;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.stroke();
  context.lineWidth = radius / 5;
  context.strokeStyle = scene.looks[fight.loser].colour;
  context.beginPath();
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = 2 * Math.PI * (spark + 0.5) / SPARKS;
    const dx = radius * Math.cos(angle);
    const dy = radius * Math.sin(angle);
    context.moveTo(x + 1.3 * dx, y + 1.3 * dy);
    context.lineTo(x + 1.6 * dx, y + 1.6 * dy);
  }
  context.stroke();
}

/** Marks the fights of the `fightTurns` turns before `time`. */
export function drawFights(
  pen: Pen,
  fights: readonly Fight[],
  { time, fightTurns }: { time: number; fightTurns: number },
): void {
  pen.context.lineCap = "round";
  for (const fight of fights) {
    const age = (time - fight.turn - 1) / fightTurns;
    if (age >= 0 && age < 1) drawFight(pen, fight, age);
  }
}

/** A dot at each point, fainter with age, and a line wherever it neither jumped nor wrapped. */
function drawTrail(pen: Pen, points: readonly Point[]): void {
  const { context, pixel } = pen;
  // It stays clear of the animal's own sprite.
  context.save();
  context.beginPath();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.arc(...onCanvas(pen, points.at(-1)!), pen.size / 2, 0, 2 * Math.PI);
  context.clip("evenodd");
  points.slice(0, -1).forEach((point, i) => {
    const next = points[i + 1];
    const distance = Math.abs(next.x - point.x) + Math.abs(next.y - point.y);
    context.globalAlpha = 0.15 + 0.55 * (i + 1) / points.length;
    context.beginPath();
    context.arc(...onCanvas(pen, point), 1.5 * pixel, 0, 2 * Math.PI);
    context.moveTo(...onCanvas(pen, point));
    if (distance <= LONGEST_SLIDE) context.lineTo(...onCanvas(pen, next));
    context.stroke();
  });
  context.restore();
}

/** Draws the followed animal's trail, and a frame round its view, which is dashed once it is dead. */
export function drawFollowed(pen: Pen, { followed, animals }: Frame, toGo: number): void {
  if (!followed?.trail.length) return;
  const { context, camera, scene, pixel } = pen;
  const { animal, trail, view } = followed;
  const to = trail.at(-1)!;
  const isMoving = toGo > 0 && animals.includes(animal);
  const here = pointOnWay({ from: trail.at(-2) ?? to, to, toGo: isMoving ? toGo : 0 }, scene);
  context.strokeStyle = pen.ink;
  context.lineWidth = 2 * pixel;
  drawTrail(pen, [...trail.slice(0, -1).map((cell) => centreOf(cell, scene)), here]);

  const [x, y] = onCanvas(pen, here);
  const side = Math.max(3 * camera.scale, LEAST_FRAME * pixel);
  context.globalAlpha = 1;
  if (!view) context.setLineDash([3 * pixel, 6 * pixel]);
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, 5 * pixel);
  context.stroke();
}
