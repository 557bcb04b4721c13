// The drawings, as SVG paths on a cell of 32 by 32. Every tile has its own shape, so none depends
// on colour alone.

import type { Tile } from "../../../lib/blunder/map/map.ts";
import type { Theme } from "../../shared/theme.ts";

/** A path and its colour. With a width it is stroked, and otherwise filled. */
type Shape = readonly [path: string, colour: string, width?: number];

/** A tile, or what is left of a broken `X`. */
export type Sprite = Tile | "rubble";

/** The colours that change with the theme. */
export const INKS = {
  light: {
    road: "#f7f1e3",
    paving: "#efe7d4",
    roof: "#6d7a96",
    wall: "#4a556f",
    window: "#ffe3a1",
    trail: "#f0a01e",
    route: "#8a7a5840",
    cycle: "#c2389a",
    mark: "#1e2129",
    wrong: "#d92d20",
  },
  dark: {
    road: "#191d28",
    paving: "#1e2330",
    roof: "#4c5876",
    wall: "#333c55",
    window: "#ffd166",
    trail: "#f5a623",
    route: "#c9d1e633",
    cycle: "#f47fd0",
    mark: "#eceef3",
    wrong: "#ff7b6e",
  },
} as const;

const WHITE = "#fff", NIGHT = "#1b2233", VIOLET = "#7c5ce6";
const CELL = 32;

function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

function box(x: number, y: number, [width, height, r]: readonly number[]): string {
  const w = width - 2 * r, h = height - 2 * r;
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}` +
    `v${-h}q0 ${-r} ${r} ${-r}`;
}

function sign(arrow: string): Shape[] {
  return [[disc(16, 16, 11), "#2477d4"], [arrow, WHITE, 2.6]];
}

const SHAPES: Readonly<Record<Exclude<Sprite, "#">, readonly Shape[]>> = {
  // Only the brush shows this eraser: on the map a blank is bare road.
  " ": [
    ["M18 6l9 9-11 11h-6l-6-6z", "#f29bb2"],
    ["M10 14l9 9-3 3h-6l-6-6z", WHITE],
    ["M18 6l9 9-11 11h-6l-6-6zM16 26h11", "#6d7a96", 1.6],
  ],
  X: [
    [box(2, 2, [28, 28, 4]), "#8f4a22"],
    [box(2, 2, [28, 24, 4]), "#d98543"],
    [box(6, 6, [20, 16, 1]), "#b3632b"],
    ["M7 7l18 14M25 7 7 21", "#f3b579", 3.4],
  ],
  rubble: [["M4 25l6 2M23 5l5 3M24 27l4-4M5 8l2-3", "#c9773a", 2.6]],
  "@": [[disc(16, 16, 10), "#8b93a7", 2], [disc(16, 16, 4), "#8b93a7"]],
  $: [
    [box(6, 1, [20, 30, 5]), "#d9342b"],
    [box(4, 27, [24, 4, 1]), "#96201a"],
    [box(10, 4, [12, 3, 1]), "#fff3d1"],
    [box(10, 9, [12, 16, 1]), "#ffe08a"],
    ["M16 9v16M10 14.3h12M10 19.6h12", "#d9342b", 1.4],
  ],
  S: sign("M16 10v12m-5-5 5 5 5-5"),
  E: sign("M10 16h12m-5-5 5 5-5 5"),
  N: sign("M16 22V10m-5 5 5-5 5 5"),
  W: sign("M22 16H10m5-5-5 5 5 5"),
  I: [
    ["M16 4 28 16 16 28 4 16z", VIOLET, 4],
    ["M16 4 28 16 16 28 4 16z", VIOLET],
    ["M10.5 13h11l-3-3M21.5 19h-11l3 3", WHITE, 2],
  ],
  B: [
    ["M21 13h3q3 0 3 3v3q0 3-3 3h-3", "#c47a06", 2.6],
    [box(7, 9, [15, 19, 3]), "#f7b41f"],
    ["M12 16v8M17 16v8", "#ffe08a", 1.8],
    [disc(9.5, 9, 4.2) + disc(14.5, 7.5, 4.7) + disc(19.5, 9, 4.2), "#c9a55c"],
    [disc(9.5, 9, 3.4) + disc(14.5, 7.5, 3.9) + disc(19.5, 9, 3.4), WHITE],
  ],
  T: [
    [disc(16, 16, 13), "#0b8577"],
    [disc(16, 16, 10.5), "#073b44"],
    ["M16 16a2 2 0 0 1 3 1 4 4 0 0 1-6 2.5 6 6 0 0 1 1-9.5 8 8 0 0 1 9 3", "#5ff0d4", 2],
  ],
};

function wall(theme: Theme): Shape[] {
  const { roof, wall, window } = INKS[theme];
  return [
    [box(0.5, 0.5, [31, 31, 3]), wall],
    [box(0.5, 0.5, [31, 23, 3]), roof],
    [box(5, 5, [22, 14, 1.5]), "#00000014"],
    ["M7 27.5h3M14.5 27.5h3M22 27.5h3", `${window}b0`, 2],
  ];
}

/** Draws shapes on the cell that the context's transform maps to 0 to 1. */
function drawShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  context.save();
  context.scale(1 / CELL, 1 / CELL);
  context.lineCap = context.lineJoin = "round";
  for (const [path, colour, width] of shapes) {
    context.fillStyle = context.strokeStyle = colour;
    if (width) context.lineWidth = width;
    context[width ? "stroke" : "fill"](new Path2D(path));
  }
  context.restore();
}

/** Draws a sprite on the unit square. */
export function drawSprite(context: CanvasRenderingContext2D, sprite: Sprite, theme: Theme): void {
  drawShapes(context, sprite === "#" ? wall(theme) : SHAPES[sprite]);
}

/** How the robot looks: where he faces, as a step across and down, and his two modes. */
interface Look {
  readonly dx: number;
  readonly dy: number;
  readonly breaker: boolean;
  readonly inverted: boolean;
}

/** Draws the robot on the unit square. He scowls in breaker mode, and wears the inverter's sign. */
export function drawRobot(context: CanvasRenderingContext2D, look: Look): void {
  const { dx, dy, breaker, inverted } = look;
  const [body, shade] = breaker ? ["#ff6b4a", "#b93418"] : ["#e4eaf4", "#98a5bd"];
  const x = 16 + 2 * dx, y = 16 + 1.3 * dy;
  const tip = [16 + 21 * dx, 16 + 21 * dy], base = [16 + 15.5 * dx, 16 + 15.5 * dy];
  const nose = `M${tip}L${base[0] + 5 * dy} ${base[1] + 5 * dx} ${base[0] - 5 * dy} ${
    base[1] - 5 * dx
  }z`;
  const head = box(4, 7, [24, 21, 7]);
  drawShapes(context, [
    [nose, NIGHT, 3],
    [nose, "#ffc53d"],
    ["M16 7V3", NIGHT, 2],
    [inverted ? "M16-3l5 5-5 5-5-5z" : disc(16, 2.5, 2.4), NIGHT, 2],
    inverted ? ["M16-3l5 5-5 5-5-5z", "#a98fff"] : [disc(16, 2.5, 2.4), "#ffc53d"],
    [head, NIGHT, 3],
    [head, shade],
    [box(4, 7, [24, 18, 7]), body],
    [box(7, 11, [18, 10, 5]), NIGHT],
    [disc(x - 4, y, 2.4) + disc(x + 4, y, 2.4), breaker ? "#ffe14d" : "#6ff3ff"],
    [breaker ? `M${x - 7} ${y - 3.5}l7 2.5 7-2.5` : "", NIGHT, 2],
  ]);
}
