import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import { type Grid, wholeBoard } from "../../../lib/puzzle/board.ts";
import { MOST_PIECES } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { drawTiles } from "../../../lib/puzzle/solver/layout/draw.ts";
import {
  describeLayout,
  type Layout,
  plainLayout,
  tileBox,
} from "../../../lib/puzzle/solver/layout/layout.ts";
import type { Tiles } from "../../../lib/puzzle/solver/layout/tiles.ts";
import { plural } from "../../../lib/text.ts";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { canvasOf } from "../photo/pixels.ts";
import { startSolver } from "../solve/solver.ts";
import { describeGrid } from "../words.ts";
import { advance, type Restoration, type Settings } from "./restoration.ts";

/** A picture with a frame around each tile of a layout. */
function FramedTiles({ picture, layout }: { picture: Picture; layout?: Layout }): JSX.Element {
  const paint = useCallback<Painter>((context, { width, height, scale }) => {
    const zoom = width / picture.width;
    context.imageSmoothingQuality = "medium";
    context.drawImage(canvasOf(picture), 0, 0, width, height);
    for (let piece = 0; layout && piece < layout.rows * layout.columns; piece++) {
      const box = tileBox(layout, piece);
      context.rect(box.left * zoom, box.top * zoom, box.width * zoom, box.height * zoom);
    }
    for (const [colour, lineWidth] of [["#0008", 2.5], ["#ffc83d", 1]] as const) {
      context.strokeStyle = colour;
      context.lineWidth = lineWidth * scale;
      context.stroke();
    }
  }, [picture, layout]);
  return (
    <div class="puzzle-fit" style={{ "--shape": picture.width / picture.height }}>
      <div>
        <Canvas
          paint={paint}
          label={layout ? `The tiles, ${describeGrid(layout)}` : "The picture"}
        />
      </div>
    </div>
  );
}

/** Every grid that holds exactly `count` tiles, from the widest to the tallest. */
function gridsOf(count: number): Grid[] {
  return Array.from({ length: count }, (_, i) => ({ rows: i + 1, columns: count / (i + 1) }))
    .filter(({ columns }) => Number.isInteger(columns));
}

/** Loose tiles side by side in order of name: on the chosen grid, or else on the squarest. */
function LooseTiles({ tiles, grid }: { tiles: Tiles; grid?: Grid }): JSX.Element {
  const shown = useMemo(() => {
    const sheet = grid ??
      gridsOf(tiles.layout.rows).findLast(({ rows, columns }) => rows <= columns)!;
    return {
      picture: drawTiles(tiles, wholeBoard(sheet)),
      layout: plainLayout(sheet, tileBox(tiles.layout, 0)),
    };
  }, [tiles, grid]);
  return <FramedTiles {...shown} />;
}

/** The step that shows the grid that was found, and takes corrections. */
export function GridStep(
  { restoration: { input, settings }, onClose }: { restoration: Restoration; onClose: () => void },
): JSX.Element {
  const { picture, loose, note } = input;
  const { grid, turns } = settings;
  const find = useCallback<Work<Layout>>(
    (signal) => startSolver(signal).run("findLayout", { picture, grid }),
    [picture, grid],
  );
  const { value: layout = loose?.layout, problem } = useTask(loose ? undefined : find);
  const change = (change: Settings): void => advance({ settings: { ...settings, ...change } });

  // The fields keep the last grid found while the next is looked for.
  const found = useRef<Grid>({ rows: 1, columns: 1 });
  if (layout) found.current = { rows: layout.rows, columns: layout.columns };
  const shown = grid ?? found.current;
  const sideField = (label: string, side: keyof Grid): JSX.Element => (
    <NumberField
      label={label}
      value={shown[side]}
      min={1}
      max={MOST_PIECES}
      onChange={(count) => change({ grid: { ...shown, [side]: count } })}
    />
  );
  const shapes = loose ? gridsOf(loose.layout.rows) : [];

  return (
    <div class="puzzle-start">
      <h1 class="puzzle-opening">Restore a picture</h1>
      <section class="puzzle-preview" aria-label="The grid">
        {loose
          ? <LooseTiles tiles={loose} grid={grid} />
          : <FramedTiles picture={picture} layout={layout} />}
      </section>
      <div class="stack">
        {note && <Notice>{note}</Notice>}
        {problem ? <Notice tone="error">{problem}</Notice> : (
          <p role="status">
            {loose
              ? `${plural(loose.layout.rows, "tile")}, in order of name.`
              : layout
              ? `${grid ? "Cut into" : "Found"} ${describeLayout(layout, picture)}.`
              : "Looking for the cuts…"}
          </p>
        )}
        {loose
          ? (
            <label class="field">
              Rows and columns
              <select
                onChange={({ currentTarget }) =>
                  change({ grid: shapes[currentTarget.selectedIndex - 1] })}
              >
                <option>Find out</option>
                {shapes.map((shape) => (
                  <option key={shape.rows} selected={shape.rows === grid?.rows}>
                    {describeGrid(shape)}
                  </option>
                ))}
              </select>
            </label>
          )
          : (
            <div class="row fields">
              {sideField("Rows", "rows")}
              {sideField("Columns", "columns")}
              {grid && <Button onClick={() => change({ grid: undefined })}>Find them</Button>}
            </div>
          )}
        <div class="field">
          Were the pieces turned?<Segmented
            label="Were the pieces turned?"
            options={[[undefined, "Find out"], [true, "Yes"], [false, "No"]]}
            value={turns}
            onChange={(turns) => change({ turns })}
          />
        </div>
        <Button
          kind="primary"
          class="puzzle-play"
          icon="sparkle"
          disabled={!layout}
          onClick={() => advance({ layout })}
        >
          Solve
        </Button>
        <Button onClick={onClose}>Use another picture</Button>
      </div>
    </div>
  );
}
