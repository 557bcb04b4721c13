import type { JSX } from "preact";
import { type Offset, parseRoute, STEP_OFFSETS } from "../../../lib/survivor/scenario/route.ts";
import type { Move } from "../../../lib/survivor/scenario/species.ts";
import { plural } from "../../../lib/text.ts";
import { INK, type Look } from "../board/looks.ts";

/** A short route is shown for several laps, until it has about this many steps. */
const SHOWN_STEPS = 6;
const SHOWN_OFFSETS = 400;
const SCATTER: readonly Offset[] = [[-3, -2], [2, -3], [3, 1], [-2, 3], [1, 2]];

/** The lines that a move is drawn with, each a list of points from the animal, and its meaning. */
function sketch(move: Move): { lines: Offset[][]; caption: string } {
  const rays = (ends: readonly Offset[]): Offset[][] => ends.map((end) => [[0, 0], end]);
  if (move === "teleport") return { lines: rays(SCATTER), caption: "Jumps to any cell" };
  if (typeof move !== "string") {
    const caption = `Takes one of ${plural(move.anyOf.length, "move")}`;
    return { lines: rays(move.anyOf.slice(0, SHOWN_OFFSETS)), caption };
  }
  const steps = parseRoute(move), points: Offset[] = [[0, 0]];
  for (let i = 0; i < Math.ceil(SHOWN_STEPS / steps.length) * steps.length; i++) {
    const [x, y] = points[i], [dx, dy] = STEP_OFFSETS[steps[i % steps.length]];
    points.push([x + dx, y + dy]);
  }
  if (steps.every((step) => step === ".")) return { lines: [points], caption: "Stays put" };
  const isHome = points[steps.length].every((coordinate) => coordinate === 0);
  const caption = `${isHome ? "Home after" : "Drifts, in laps of"} ${plural(steps.length, "turn")}`;
  return { lines: [points], caption };
}

/** A drawing of where a move leads. */
export function RoutePreview({ move, look }: { move: Move; look: Look }): JSX.Element {
  const { lines, caption } = sketch(move), points = lines.flat();
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    points.reduce(
      ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
      [0, 0],
    )
  );
  const side = Math.max(5, right - left + 3, bottom - top + 3);
  const [x, y] = [(left + right - side) / 2, (top + bottom - side) / 2];
  const rules = side > 30
    ? []
    : Array.from({ length: side + 1 }, (_, i) =>
      `M${Math.floor(x) + i + 0.5} ${y}v${side}M${x} ${Math.floor(y) + i + 0.5}h${side}`);
  const unit = side / 40, size = Math.max(0.9, 6 * unit);

  return (
    <figure class="lab-route">
      <svg viewBox={`${x} ${y} ${side} ${side}`} aria-hidden="true">
        <path d={rules.join("")} stroke="var(--line)" stroke-width={unit / 3} />
        <g fill="none" stroke={look.colour} stroke-linecap="round" stroke-linejoin="round">
          <path d={lines.map((line) => `M${line.join("L")}`).join("")} stroke-width={unit} />
          <path d={lines.map((line) => `M${line.at(-1)}h0`).join("")} stroke-width={3 * unit} />
        </g>
        <g transform={`scale(${size / 24}) translate(-12 -12)`}>
          <path d={look.outline} fill={look.colour} />
          <path d={look.face} fill={INK} />
        </g>
      </svg>
      <figcaption class="small muted">{caption}</figcaption>
    </figure>
  );
}
