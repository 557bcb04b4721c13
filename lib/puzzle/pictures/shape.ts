import type { Prng } from "../../random.ts";
import { box, cosine, type Outline, oval, type Point, sine } from "./outline.ts";

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, opacity: number];

/** Colours spread evenly from one point to another, or in rings around the first. */
export interface Gradient {
  readonly from: Point;
  readonly to: Point;
  readonly colours: readonly Colour[];
  readonly rings?: boolean;
}

export type Shape = readonly [outline: Outline, paint: Colour | Gradient];

/** Shapes from back to front. */
export type Drawing = Iterable<Shape>;

/** The whole of a picture. */
export const FRAME: Outline = box([0, 0], [100, 100]);

export function rgb(hex: number, opacity = 1): Colour {
  return [hex >> 16, hex >> 8 & 255, hex & 255, opacity];
}

export function palette(...hexes: number[]): Colour[] {
  return hexes.map((hex) => rgb(hex));
}

export function faded([red, green, blue]: Colour, opacity: number): Colour {
  return [red, green, blue, opacity];
}

/** The colour at `t`, from 0 to 1, along two or more `colours`. */
export function blend(colours: readonly Colour[], t: number): Colour {
  const at = Math.min(Math.max(t, 0), 0.99999) * (colours.length - 1);
  const index = Math.floor(at);
  const a = colours[index];
  const b = colours[index + 1];
  const channel = (i: number) => a[i] + (b[i] - a[i]) * (at - index);
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** A gradient from height `top` down to `bottom`. */
export function downwards(top: number, bottom: number, colours: readonly Colour[]): Gradient {
  return { from: [0, top], to: [0, bottom], colours };
}

/** Light that fades away from a point. */
export function glow(centre: Point, radius: number, colour: Colour): Shape {
  const colours = [1, 0.52, 0.22, 0.06, 0].map((share) => faded(colour, share * colour[3]));
  const to: Point = [centre[0] + radius, centre[1]];
  return [oval(centre, radius), { from: centre, to, colours, rings: true }];
}

/** Where a figure goes. A negative `size` mirrors it. */
interface Pose {
  readonly at: Point;
  readonly size: number;
  readonly tilt?: number;
}

/** Puts a figure, drawn around the origin, into the picture. */
export function* posed(figure: Drawing, { at, size, tilt = 0 }: Pose): Drawing {
  const cos = cosine(tilt);
  const sin = sine(tilt);
  const tall = Math.abs(size);
  const move = ([x, y]: Point): Point => [
    at[0] + x * size * cos - y * tall * sin,
    at[1] + x * size * sin + y * tall * cos,
  ];
  for (const [outline, paint] of figure) {
    const moved = "from" in paint
      ? { ...paint, from: move(paint.from), to: move(paint.to) }
      : paint;
    yield [outline.map(move), moved];
  }
}

export function between(prng: Prng, low: number, high: number): number {
  return low + prng() * (high - low);
}

/** Points about `gap` apart between two heights, from the top down, with no bare patch. */
export function* scatter(prng: Prng, gap: number, [top, bottom]: Point): Iterable<Point> {
  for (let y = top; y < bottom; y += gap) {
    for (let x = -gap; x < 100; x += gap) yield [x + gap * prng(), y + gap * prng()];
  }
}
