import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { formatCount } from "../../../lib/text.ts";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import { token } from "../../shared/theme.ts";
import { drawLook, type Look } from "./looks.ts";

/** One species' line. */
export interface Series {
  readonly look: Look;
  readonly values: readonly number[];
  /** Half the height of a band around each value. */
  readonly margins?: readonly number[];
}

/** Lines over the turns of a game. */
export interface Plot {
  readonly turns: readonly number[];
  readonly series: readonly Series[];
  /** The value at the top. */
  readonly top: number;
  readonly format: (value: number) => string;
}

/** The room around the lines, in CSS pixels. */
const LEFT = 44, RIGHT = 26, TOP = 8, BOTTOM = 22;
const SPRITE = 14;

function drawAxes(context: CanvasRenderingContext2D, plot: Plot, { x, y }: Scales): void {
  const last = plot.turns.at(-1)!;
  context.font = `11px ${token(context.canvas, "font-family")}`;
  context.textBaseline = "middle";
  context.textAlign = "right";
  for (const value of [0, plot.top / 2, plot.top]) {
    context.fillStyle = token(context.canvas, "--line");
    context.fillRect(x(0), y(value) - 0.5, x(last) - x(0), 1);
    context.fillStyle = token(context.canvas, "--muted");
    context.fillText(plot.format(value), LEFT - 6, y(value), LEFT - 6);
  }
  context.fillText(`${formatCount(last)} turns`, x(last), y(0) + 13);
  context.textAlign = "left";
  context.fillText("0", x(0), y(0) + 13);
}

interface Scales {
  x(turn: number): number;
  y(value: number): number;
}

function drawLines(context: CanvasRenderingContext2D, plot: Plot, { x, y }: Scales): void {
  context.lineWidth = 1.75;
  context.lineJoin = "round";
  for (const { look, values, margins } of plot.series) {
    const edge = (side: number): [number, number][] =>
      values.map((value, i) => [
        x(plot.turns[i]),
        y(Math.min(plot.top, Math.max(0, value + side * (margins?.[i] ?? 0)))),
      ]);
    const trace = (points: [number, number][]): void => {
      context.beginPath();
      for (const point of points) context.lineTo(...point);
    };
    context.fillStyle = `${look.colour}44`;
    trace([...edge(1), ...edge(-1).reverse()]);
    context.fill();
    context.strokeStyle = look.colour;
    trace(edge(0));
    context.stroke();
  }
}

/** Marks the end of each line with its species, moved up where two would overlap. */
function drawEnds(context: CanvasRenderingContext2D, plot: Plot, { x, y }: Scales): void {
  let below = Infinity;
  const rising = plot.series.toSorted((a, b) => a.values.at(-1)! - b.values.at(-1)!);
  rising.forEach(({ look, values }, i) => {
    const highest = TOP + (rising.length - 1 - i) * SPRITE;
    below = Math.min(Math.max(y(values.at(-1)!), highest), below - SPRITE, y(0));
    drawLook(context, { look, x: x(plot.turns.at(-1)!) + 13, y: below, size: SPRITE });
  });
}

/** A chart of a `plot`, which should keep its identity. What is past `cursor`, 0 to 1, is faint. */
export function Chart(
  { plot, label, cursor }: { plot: Plot | undefined; label: string; cursor?: number },
): JSX.Element {
  const paint = useCallback<Painter>((context, { width, height, scale }) => {
    if (!plot) return;
    context.scale(scale, scale);
    const scales: Scales = {
      x: (turn) => LEFT + turn / plot.turns.at(-1)! * (width / scale - LEFT - RIGHT),
      y: (value) => TOP + (1 - value / plot.top) * (height / scale - TOP - BOTTOM),
    };
    for (const draw of [drawAxes, drawLines, drawEnds]) draw(context, plot, scales);
  }, [plot]);

  return (
    <div class="lab-chart">
      <Canvas paint={paint} label={label} />
      {plot && cursor !== undefined && (
        <div style={{ inset: `${TOP - 2}px ${RIGHT}px ${BOTTOM - 2}px ${LEFT}px` }}>
          <div style={{ transform: `translateX(${100 * cursor}%)` }} />
        </div>
      )}
    </div>
  );
}
