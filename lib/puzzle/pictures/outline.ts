// The outlines that the built-in pictures are drawn with. A picture is a square of 100 units a side,
// y grows downwards, and angles are in whole turns.

/** A place in a picture. */
export type Point = readonly [x: number, y: number];

/** The corners of a closed shape. */
export type Outline = readonly Point[];

/** The sine of `turns`, to 0.001. `Math.sin` may differ in its last digit between platforms. */
export function sine(turns: number): number {
  const x = 2 * (turns - Math.round(turns));
  const parabola = 4 * x * (1 - Math.abs(x));
  return parabola * (0.775 + 0.225 * Math.abs(parabola));
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}

/** The point at `distance` from another, clockwise from east by `angle`. */
export function towards([x, y]: Point, angle: number, distance: number): Point {
  return [x + distance * cosine(angle), y + distance * sine(angle)];
}

/** Points along `path`, as its argument runs from 0 to 1. */
export function trace(path: (t: number) => Point, steps = 24): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => path(step / steps));
}

/** An outline from its coordinates: x, y, x, y and so on. */
export function polygon(...xy: number[]): Point[] {
  return trace((t) => {
    const at = Math.round(t * (xy.length - 2));
    return [xy[at], xy[at + 1]];
  }, xy.length / 2 - 1);
}

export function box([x, y]: Point, [width, height]: Point): Point[] {
  return polygon(x, y, x + width, y, x + width, y + height, x, y + height);
}

export function oval([x, y]: Point, across: number, down = across): Point[] {
  const steps = across < 0.8 ? 12 : 48;
  return trace((t) => [x + across * cosine(t), y + down * sine(t)], steps);
}

/** Rounds an outline by cutting its corners three times. A corner given twice stays sharper. */
export function rounded(outline: Outline): Outline {
  for (let pass = 0; pass < 3; pass++) {
    outline = outline.flatMap(([x, y], i, all): Point[] => {
      const [nextX, nextY] = all[(i + 1) % all.length];
      const dx = (nextX - x) / 4;
      const dy = (nextY - y) / 4;
      return [[x + dx, y + dy], [nextX - dx, nextY - dy]];
    });
  }
  return outline;
}

/** A band along `spine`. Without an even `width`, it is a brush stroke that tapers to both ends. */
export function stroke(spine: Outline, width: number | ((t: number) => number)): Point[] {
  const last = spine.length - 1;
  const side = (sign: number) =>
    spine.map(([x, y], i): Point => {
      const from = spine[Math.max(i - 1, 0)];
      const to = spine[Math.min(i + 1, last)];
      const dx = to[0] - from[0];
      const dy = to[1] - from[1];
      const wide = typeof width === "number" ? width : width(i / last);
      const reach = sign * wide / 2 / (Math.sqrt(dx * dx + dy * dy) || 1);
      return [x - dy * reach, y + dx * reach];
    });
  return [...side(1), ...side(-1).reverse()];
}

/** A width for `stroke` that swells to `width` in the middle. */
export function tapered(width: number): (t: number) => number {
  return (t) => width * Math.sqrt(Math.abs(sine(t / 2)));
}

/** Everything under a skyline that runs from left to right. */
export function below(skyline: (x: number) => number, bottom = 100): Point[] {
  return [...trace((t) => [100 * t, skyline(100 * t)], 160), [100, bottom], [0, bottom]];
}
