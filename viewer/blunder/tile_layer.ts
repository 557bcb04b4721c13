import { type CityMap, indexOf, type Position, type Tile } from "../../lib/blunder/map.ts";
import type { Surface } from "../shared/canvas.tsx";
import { detachedCanvas } from "../shared/detached_canvas.ts";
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

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return detachedCanvas(width, height).getContext("2d")!;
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

/** The tiles in view, kept on a canvas of their own so that a frame redraws only what changed. */
export class TileLayer {
  readonly #context = blankCanvas(1, 1);
  readonly #stamps = new Map<Sprite, HTMLCanvasElement>();
  #drawn: Sprite[] = [];
  #look = "";
  #framing = "";

  #stamp(sprite: Sprite, { cell, theme }: Camera & Surface): HTMLCanvasElement {
    if (!this.#stamps.has(sprite)) {
      const context = blankCanvas(cell, cell);
      context.scale(cell, cell);
      drawSprite(context, sprite, theme);
      this.#stamps.set(sprite, context.canvas);
    }
    return this.#stamps.get(sprite)!;
  }

  /** Brings the layer up to date, and returns it. */
  update({ map, tileAt }: City, view: Camera & Surface): HTMLCanvasElement {
    const context = this.#context, { cell, x, y, width, height, theme } = view;
    const look = `${cell} ${theme}`;
    const framing = [look, x, y, width, height, map.rows, map.columns].join();
    if (look !== this.#look) this.#stamps.clear();
    if (framing !== this.#framing) {
      Object.assign(context.canvas, { width, height });
      this.#drawn = [];
    }
    [this.#look, this.#framing] = [look, framing];

    const { top, bottom, left, right } = visibleCells(map, view);
    for (let row = top, slot = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, slot++) {
        const tile = map.tiles[indexOf(map, { row, column })] as Tile;
        const sprite = tile === "X" && tileAt?.({ row, column }) === " " ? "rubble" : tile;
        const drawn = this.#drawn[slot];
        if (sprite === drawn) continue;
        this.#drawn[slot] = sprite;
        if (drawn) context.clearRect(x + column * cell, y + row * cell, cell, cell);
        if (sprite === " ") continue;
        context.drawImage(this.#stamp(sprite, view), x + column * cell, y + row * cell);
      }
    }
    return context.canvas;
  }
}
