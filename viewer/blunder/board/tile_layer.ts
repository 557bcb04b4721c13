import { type CityMap, indexOf, type Position, type Tile } from "../../../lib/blunder/map/map.ts";
import type { Surface } from "../../shared/canvas/canvas.tsx";
import { detachedCanvas, plainCanvas } from "../../shared/canvas/detached_canvas.ts";
import { drawSprite, type Sprite } from "./sprites.ts";

/** Where the map lies on the canvas, in whole device pixels. */
export interface Camera {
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

/** The cells that are at least partly on the canvas, as half-open ranges. */
export function visibleCells(
  { rows, columns }: CityMap,
  { cell, x, y, width, height }: Camera & Surface,
): { top: number; bottom: number; left: number; right: number } {
  return {
    top: Math.max(0, Math.floor(-y / cell)),
    bottom: Math.min(rows, Math.ceil((height - y) / cell)),
    left: Math.max(0, Math.floor(-x / cell)),
    right: Math.min(columns, Math.ceil((width - x) / cell)),
  };
}

/**
 * The tiles in view, kept on a canvas of their own so that a frame redraws only what changed. Their
 * pixels are copied by hand, since a view can hold more tiles than a canvas draws in a frame.
 */
export class TileLayer {
  readonly #context = detachedCanvas(1, 1).getContext("2d")!;
  readonly #stamps = new Map<Sprite, Int32Array>();
  #image = new ImageData(1, 1);
  #drawn: Sprite[] = [];
  #look = "";
  #framing = "";

  #stamp(sprite: Sprite, { cell, theme }: Camera & Surface): Int32Array {
    if (!this.#stamps.has(sprite)) {
      const context = plainCanvas(cell, cell);
      context.scale(cell, cell);
      if (sprite !== " ") drawSprite(context, sprite, theme);
      this.#stamps.set(sprite, new Int32Array(context.getImageData(0, 0, cell, cell).data.buffer));
    }
    return this.#stamps.get(sprite)!;
  }

  /** Forgets what was drawn, if the view has changed. */
  #frame({ rows, columns }: CityMap, { cell, x, y, width, height, theme }: Camera & Surface): void {
    const look = `${cell} ${theme}`, framing = [look, x, y, width, height, rows, columns].join();
    if (look !== this.#look) this.#stamps.clear();
    if (width !== this.#image.width || height !== this.#image.height) {
      Object.assign(this.#context.canvas, { width, height });
      this.#image = new ImageData(width, height);
    }
    if (framing !== this.#framing) {
      this.#image.data.fill(0);
      this.#drawn = [];
    }
    [this.#look, this.#framing] = [look, framing];
  }

  /** Brings the layer up to date, and returns it. */
  update({ map, tileAt }: City, view: Camera & Surface): HTMLCanvasElement {
    this.#frame(map, view);
    const { cell, x, y, width, height } = view, pixels = new Int32Array(this.#image.data.buffer);

    /** Copies as much of a stamp as is on the canvas. */
    function press(stamp: Int32Array, left: number, top: number): void {
      const from = Math.max(0, -left), to = Math.min(cell, width - left);
      for (let j = Math.max(0, -top); j < Math.min(cell, height - top); j++) {
        for (let i = from; i < to; i++) pixels[(top + j) * width + left + i] = stamp[j * cell + i];
      }
    }

    const { top, bottom, left, right } = visibleCells(map, view);
    let changed = this.#drawn.length === 0;
    for (let row = top, slot = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, slot++) {
        const tile = map.tiles[indexOf(map, { row, column })] as Tile;
        const sprite = tile === "X" && tileAt?.({ row, column }) === " " ? "rubble" : tile;
        const drawn = this.#drawn[slot];
        if (sprite === drawn) continue;
        this.#drawn[slot] = sprite;
        changed = true;
        if (sprite === " " && !drawn) continue;
        press(this.#stamp(sprite, view), x + column * cell, y + row * cell);
      }
    }
    if (changed) this.#context.putImageData(this.#image, 0, 0);
    return this.#context.canvas;
  }
}
