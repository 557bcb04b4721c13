// Animals are stamped into a buffer of pixels, which is drawn in one call: ten thousand calls of
// `drawImage` would not fit in a frame.

import type { Surface } from "../../shared/canvas/canvas.tsx";
import { plainCanvas } from "../../shared/canvas/detached_canvas.ts";
import { drawLook, type Look } from "./looks.ts";
import type { Frame } from "../replay/replay.ts";

const GROUND = {
  light: { plain: "#eef1e6", patch: "#e7ecdd", burst: "#1e2129" },
  dark: { plain: "#131b1a", patch: "#17211f", burst: "#ffffff" },
};

/** A move further than this many cells is shown as a jump, not a slide. */
const LONGEST_SLIDE = 4;

/** The pixels of a sprite that are not clear: where each lies from its corner, and its colour. */
interface Stamp {
  readonly offsets: Int32Array;
  readonly colours: Uint32Array;
}

/** A board's size in cells, and its species' looks. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly looks: readonly Look[];
}

function stampOf(look: Look, { size, stride }: { size: number; stride: number }): Stamp {
  const context = plainCanvas(size, size);
  context.fillStyle = look.colour;
  if (size < 5) context.fillRect(0, 0, size, size);
  else drawLook(context, { look, x: size / 2, y: size / 2, size });
  const pixels = new Uint32Array(context.getImageData(0, 0, size, size).data.buffer);
  const inked = [...pixels.keys()].filter((i) => pixels[i] >>> 24 > 0);
  return {
    offsets: Int32Array.from(inked, (i) => Math.floor(i / size) * stride + i % size),
    colours: Uint32Array.from(inked, (i) => pixels[i]),
  };
}

function blend(over: number, under: number): number {
  const alpha = (over >>> 24) + 1, rest = 256 - alpha;
  const redBlue = (over & 0xff00ff) * alpha + (under & 0xff00ff) * rest >>> 8 & 0xff00ff;
  const green = (over & 0xff00) * alpha + (under & 0xff00) * rest >>> 8 & 0xff00;
  return 0xff000000 | redBlue | green;
}

/** The shortest way from one coordinate to another on a board that wraps. */
function wayRound(from: number, to: number, side: number): number {
  return to - from - side * Math.round((to - from) / side);
}

/** Paints the frames of one scene on one surface. */
export class BoardPainter {
  readonly #scene: Scene;
  readonly #surface: Surface;
  /** Pixels a cell across and down, and a sprite's side. */
  readonly #cellWidth: number;
  readonly #cellHeight: number;
  readonly #size: number;
  readonly #stamps: readonly Stamp[];
  /** Wider than the surface by a sprite on each side, so that stamping needs no clipping. */
  readonly #image: ImageData;
  readonly #ground: Uint32Array;

  constructor(scene: Scene, surface: Surface) {
    this.#scene = scene;
    this.#surface = surface;
    this.#cellWidth = surface.width / scene.width;
    this.#cellHeight = surface.height / scene.height;
    const cell = Math.min(this.#cellWidth, this.#cellHeight);
    // Small animals overlap their cell, so that their shapes can still be made out.
    const size = this.#size = Math.ceil(
      Math.max(cell * 0.86, Math.min(cell * 1.7, 13 * surface.scale)),
    );

    const [width, height] = [surface.width + 2 * size, surface.height + 2 * size];
    this.#stamps = scene.looks.map((look) => stampOf(look, { size, stride: width }));
    this.#image = this.#paintGround(plainCanvas(width, height)).getImageData(
      0,
      0,
      width,
      height,
    );
    this.#ground = new Uint32Array(this.#image.data.buffer).slice();
  }

  #paintGround(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
    const { width, height } = this.#scene, { plain, patch } = GROUND[this.#surface.theme];
    context.fillStyle = plain;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = patch;
    context.setTransform(this.#cellWidth, 0, 0, this.#cellHeight, this.#size, this.#size);
    const side = Math.ceil(Math.max(width, height) / 41);
    for (let y = 0; y < height; y += side) {
      for (let x = y % (2 * side); x < width; x += 2 * side) context.fillRect(x, y, side, side);
    }
    return context;
  }

  /** `time` is in turns, at most one behind the frame. A fight shows for `linger` turns. */
  paint(
    context: CanvasRenderingContext2D,
    { frame, time, linger }: { frame: Frame | undefined; time: number; linger: number },
  ): void {
    const pixels = new Uint32Array(this.#image.data.buffer);
    pixels.set(this.#ground);
    if (frame) this.#stampAnimals(pixels, frame, Math.min(1, Math.max(0, frame.turn - time)));
    context.putImageData(this.#image, -this.#size, -this.#size);
    for (const fight of frame?.fights ?? []) {
      const age = (time - fight.turn - 1) / linger;
      if (age >= 0 && age < 1) this.#drawBurst(context, fight, age);
    }
  }

  /** `toGo` is the share of the last move that is still to be made. */
  #stampAnimals(pixels: Uint32Array, { species, from, to, living }: Frame, toGo: number): void {
    const { width, height } = this.#scene, stride = this.#image.width, half = this.#size / 2;
    for (let i = toGo > 0 ? species.length - 1 : living - 1; i >= 0; i--) {
      let x = to[i] % width + 0.5, y = Math.floor(to[i] / width) + 0.5;
      if (toGo > 0) {
        const dx = wayRound(x, from[i] % width + 0.5, width);
        const dy = wayRound(y, Math.floor(from[i] / width) + 0.5, height);
        const back = Math.abs(dx) + Math.abs(dy) > LONGEST_SLIDE ? Math.round(toGo) : toGo;
        x = (x + dx * back + width) % width;
        y = (y + dy * back + height) % height;
      }
      const corner = Math.round(y * this.#cellHeight + half) * stride +
        Math.round(x * this.#cellWidth + half);
      const { offsets, colours } = this.#stamps[species[i]];
      for (let j = 0; j < offsets.length; j++) {
        pixels[corner + offsets[j]] = blend(colours[j], pixels[corner + offsets[j]]);
      }
    }
  }

  /** A ring around the winner, and sparks in the colour of the loser. `age` is from 0 to 1. */
  #drawBurst(context: CanvasRenderingContext2D, fight: Frame["fights"][number], age: number): void {
    const { width, looks } = this.#scene, { scale, theme } = this.#surface;
    const x = (fight.cell % width + 0.5) * this.#cellWidth;
    const y = (Math.floor(fight.cell / width) + 0.5) * this.#cellHeight;
    const radius = Math.max(this.#size, 4 * scale) * (0.75 + 0.6 * age);
    context.globalAlpha = 1 - age * age;
    context.lineCap = "round";
    context.lineWidth = radius / 10;
    context.strokeStyle = GROUND[theme].burst;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
    context.lineWidth = radius / 5;
    context.strokeStyle = looks[fight.loser].colour;
    context.beginPath();
    for (let spark = 0; spark < 8; spark++) {
      const angle = (spark + 0.5) * Math.PI / 4;
      const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      context.moveTo(x + 1.3 * dx, y + 1.3 * dy);
      context.lineTo(x + 1.6 * dx, y + 1.6 * dy);
    }
    context.stroke();
  }
}
