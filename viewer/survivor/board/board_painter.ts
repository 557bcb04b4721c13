// Paints the part of a board that a camera shows: the ground, the animals, and the marks over them.

import type { Camera } from "../../shared/canvas/camera.ts";
import type { Surface } from "../../shared/canvas/canvas.tsx";
import type { Frame } from "../replay/replay.ts";
import { pointOnWay } from "./cells.ts";
import { drawFights, drawFollowed } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { pixelOf, type Stamp, stamp, stampOf } from "./stamps.ts";

const GROUND = {
  light: { plain: "#eef1e6", patch: "#e5eada", outside: "#ffffff", ink: "#1e2129" },
  dark: { plain: "#131b1a", patch: "#182321", outside: "#1c1f28", ink: "#ffffff" },
};

/** In CSS pixels, the least side of a patch of the ground, which is a whole number of cells. */
const LEAST_PATCH = 12;
/** In CSS pixels, the size that a sprite may overlap its cell to reach, so that its shape shows. */
const LEGIBLE_SPRITE = 13;

/** What is painted. */
export interface Moment {
  readonly frame: Frame | undefined;
  /** The turns played, with a fraction. It is at most one behind the frame. */
  readonly time: number;
  /** For how many turns a fight stays marked. */
  readonly fightTurns: number;
}

/** Paints the frames of one scene. */
export class BoardPainter {
  readonly #scene: Scene;
  /** A sprite's side, in the surface's pixels. */
  #size = 0;
  /** Larger than the surface by a sprite on each side, so that stamping needs no clipping. */
  #image = new ImageData(1, 1);
  /** By species, once one has been in view. */
  #stamps: Stamp[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** `camera` is in the surface's pixels. */
  paint(
    context: CanvasRenderingContext2D,
    { surface, camera }: { surface: Surface; camera: Camera },
    { frame, time, fightTurns }: Moment,
  ): void {
    this.#prepare(surface, camera);
    const size = this.#size;
    const pixels = new Uint32Array(this.#image.data.buffer);
    const imageCamera = { ...camera, x: camera.x + size, y: camera.y + size };
    const toGo = frame ? Math.min(1, Math.max(0, frame.played - time)) : 0;
    this.#fillGround(pixels, imageCamera, surface);
    if (frame) this.#stampAnimals(pixels, imageCamera, { frame, toGo });
    context.putImageData(this.#image, -size, -size);
    if (!frame) return;

    const { ink } = GROUND[surface.theme];
    const pen = { context, camera, scene: this.#scene, size, pixel: surface.scale, ink };
    drawFights(pen, frame.fights, { time, fightTurns });
    drawFollowed(pen, frame, toGo);
  }

  #prepare(surface: Surface, { scale: cell }: Camera): void {
    const overlapping = Math.min(cell * 1.7, LEGIBLE_SPRITE * surface.scale);
    const size = Math.ceil(Math.max(cell * 0.86, overlapping));
    const width = surface.width + 2 * size;
    const height = surface.height + 2 * size;
    if (size === this.#size && width === this.#image.width && height === this.#image.height) return;
    this.#size = size;
    this.#image = new ImageData(width, height);
    this.#stamps = [];
  }

  /** The ground is chequered, so each row of pixels is a copy of one of two. */
  #fillGround(pixels: Uint32Array, camera: Camera, { theme, scale }: Surface): void {
    const { plain, patch, outside } = GROUND[theme];
    const shades = [patch, plain].map(pixelOf);
    const outsidePixel = pixelOf(outside);
    const patchCells = Math.ceil(LEAST_PATCH * scale / camera.scale);
    /** 0 or 1 in turn for each patch along a side of the board, and -1 beyond its ends. */
    const parityAt = (pixel: number, cells: number): number => {
      const cell = (pixel + 0.5) / camera.scale;
      return cell < 0 || cell >= cells ? -1 : Math.floor(cell / patchCells) % 2;
    };
    const { width, height } = this.#image;
    const rows = [0, 1].map((rowParity) =>
      new Uint32Array(width).map((_, x) => {
        const parity = parityAt(x - camera.x, this.#scene.width);
        return parity < 0 ? outsidePixel : shades[parity ^ rowParity];
      })
    );
    for (let y = 0; y < height; y++) {
      const parity = parityAt(y - camera.y, this.#scene.height);
      if (parity < 0) pixels.fill(outsidePixel, y * width, (y + 1) * width);
      else pixels.set(rows[parity], y * width);
    }
  }

  /** `toGo` is the share of the last move that is still to be made. */
  #stampAnimals(
    pixels: Uint32Array,
    camera: Camera,
    { frame: { species, from, to, living }, toGo }: { frame: Frame; toGo: number },
  ): void {
    const scene = this.#scene;
    const size = this.#size;
    const { width: stride, height } = this.#image;
    for (let i = (toGo > 0 ? species.length : living) - 1; i >= 0; i--) {
      const { x, y } = pointOnWay({ from: from[i], to: to[i], toGo }, scene);
      const left = Math.round(camera.x + x * camera.scale - size / 2);
      const top = Math.round(camera.y + y * camera.scale - size / 2);
      if (left < 0 || top < 0 || left + size > stride || top + size > height) continue;
      stamp(pixels, this.#stampOf(species[i]), top * stride + left);
    }
  }

  #stampOf(species: number): Stamp {
    const { looks, highlighted = species } = this.#scene;
    return this.#stamps[species] ??= stampOf(looks[species], {
      size: this.#size,
      stride: this.#image.width,
      isFaint: species !== highlighted,
    });
  }
}
