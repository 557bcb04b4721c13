// The tiles in view, kept on a canvas of their own so that a frame redraws only what changed. Their
// pixels are copied by hand, since a view can hold more tiles than a canvas draws in a frame.

import { type CityMap, indexOf, type Position, type Tile } from "../../../lib/blunder/map/map.ts";
import type { Camera } from "../../shared/canvas/camera.ts";
import type { Surface } from "../../shared/canvas/canvas.tsx";
import { detachedCanvas, plainCanvas } from "../../shared/canvas/detached_canvas.ts";
import type { Theme } from "../../shared/theme.ts";
import { drawSprite, type Sprite } from "./sprites.ts";

/** A canvas, and where the map lies on it, in device pixels. */
export interface View extends Surface {
  readonly cell: number;
  /** The place of the map's top left corner, which may be outside the canvas. */
  readonly x: number;
  readonly y: number;
}

/** A map, and its tiles as they are now. */
export interface City {
  readonly map: CityMap;
  readonly tileAt?: (position: Position) => Tile;
}

interface Box {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** In CSS pixels. Where cells are smaller, one tile stands for a square of them. */
const SMALLEST_TILE = 2;

/** What a camera shows on a canvas. */
export function viewOf({ scale, x, y }: Camera, surface: Surface): View {
  return { ...surface, cell: scale * surface.scale, x: x * surface.scale, y: y * surface.scale };
}

/** The cells that are at least partly on the canvas, as half-open ranges. */
export function visibleCells({ rows, columns }: CityMap, { cell, x, y, width, height }: View): Box {
  return {
    top: Math.max(0, Math.floor(-y / cell)),
    bottom: Math.min(rows, Math.ceil((height - y) / cell)),
    left: Math.max(0, Math.floor(-x / cell)),
    right: Math.min(columns, Math.ceil((width - x) / cell)),
  };
}

/** Draws a city's tiles, frame after frame. */
export class TileLayer {
  readonly #context = detachedCanvas(1, 1).getContext("2d")!;
  /** Each sprite's pixels, by size: tiles start on whole pixels, so their sides differ by one. */
  readonly #sprites = new Map<string, Int32Array>();
  #image = new ImageData(1, 1);
  #pixels: Int32Array = new Int32Array(1);
  #drawn: Sprite[] = [];
  #look = "";
  #framing = "";

  #pixelsOf(sprite: Sprite, { top, bottom, left, right }: Box, theme: Theme): Int32Array {
    const width = right - left;
    const height = bottom - top;
    const key = `${sprite} ${width} ${height}`;
    if (!this.#sprites.has(key)) {
      const context = plainCanvas(width, height);
      context.scale(width, height);
      if (sprite !== " ") drawSprite(context, sprite, theme);
      this.#sprites.set(key, new Int32Array(context.getImageData(0, 0, width, height).data.buffer));
    }
    return this.#sprites.get(key)!;
  }

  /** Draws as much of a sprite as is on the canvas. */
  #draw(sprite: Sprite, box: Box, { width, height, theme }: View): void {
    const source = this.#pixelsOf(sprite, box, theme);
    const pixels = this.#pixels;
    const { top, bottom, left, right } = box;
    const end = Math.min(right, width);
    for (let y = Math.max(0, top); y < Math.min(bottom, height); y++) {
      const offset = (y - top) * (right - left) - left;
      for (let x = Math.max(0, left); x < end; x++) pixels[y * width + x] = source[offset + x];
    }
  }

  /** Forgets what was drawn, if the view has changed. */
  #frame({ rows, columns }: CityMap, { cell, x, y, width, height, theme }: View): void {
    const look = `${Math.floor(cell)} ${theme}`;
    const framing = [theme, cell, x, y, width, height, rows, columns].join();
    if (look !== this.#look) this.#sprites.clear();
    if (width !== this.#image.width || height !== this.#image.height) {
      Object.assign(this.#context.canvas, { width, height });
      this.#image = new ImageData(width, height);
      this.#pixels = new Int32Array(this.#image.data.buffer);
    }
    if (framing !== this.#framing) {
      this.#pixels.fill(0);
      this.#drawn = [];
    }
    this.#look = look;
    this.#framing = framing;
  }

  /** Brings the layer up to date, and returns it. */
  update({ map, tileAt }: City, view: View): HTMLCanvasElement {
    this.#frame(map, view);
    const { cell, x, y, scale } = view;
    const stride = Math.ceil(SMALLEST_TILE * scale / cell);
    const { top, bottom, left, right } = visibleCells(map, view);
    let changed = this.#drawn.length === 0;
    let slot = 0;
    for (let row = top - top % stride; row < bottom; row += stride) {
      for (let column = left - left % stride; column < right; column += stride, slot++) {
        const tile = map.tiles[indexOf(map, { row, column })] as Tile;
        const sprite = tile === "X" && tileAt?.({ row, column }) === " " ? "rubble" : tile;
        const drawn = this.#drawn[slot];
        if (sprite === drawn) continue;
        this.#drawn[slot] = sprite;
        changed = true;
        if (sprite === " " && !drawn) continue;
        this.#draw(sprite, {
          top: Math.round(y + row * cell),
          bottom: Math.round(y + (row + stride) * cell),
          left: Math.round(x + column * cell),
          right: Math.round(x + (column + stride) * cell),
        }, view);
      }
    }
    if (changed) this.#context.putImageData(this.#image, 0, 0);
    return this.#context.canvas;
  }
}
