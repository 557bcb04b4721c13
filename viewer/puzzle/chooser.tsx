import type { JSX } from "preact";
import type { Grid } from "../../lib/puzzle/board.ts";
import { croppedShare, gridNear, gridsFor, MOST_TO_PLAY } from "../../lib/puzzle/game/grids.ts";
import { isPhoto } from "../../lib/puzzle/stored/link.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { PICTURE_NAMES } from "../../lib/puzzle/pictures/paint.ts";
import { FileButton } from "../shared/controls/file_button.tsx";
import { NumberField } from "../shared/controls/number_field.tsx";
import {
  chooseGrid,
  choosePicture,
  chooseTurns,
  recallOwnPhoto,
  SQUARE,
  useChoice,
} from "./choice.ts";
import { loadPicture } from "./pictures.ts";
import { Thumbnail } from "./preview.tsx";
import { attempt } from "./problem.tsx";
import { recallBest } from "./records.ts";
import { describeGrid, titleOf } from "./words.ts";

/** The built-in pictures, the player's last photo, and the way to add another. */
export function PictureChooser({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  const chosen = useChoice().picture, own = recallOwnPhoto();
  const choose = (name: string): Promise<void> =>
    attempt(async () => choosePicture(name, isPhoto(name) ? await loadPicture(name) : SQUARE));
  return (
    <>
      <div class="puzzle-pictures" role="radiogroup" aria-label="Picture">
        {[...PICTURE_NAMES, ...own ? [own] : []].map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="puzzle-picture"
              checked={name === chosen}
              onChange={() => choose(name)}
            />
            <Thumbnail picture={name} />
            {titleOf(name)}
          </label>
        ))}
      </div>
      <div class="puzzle-item">
        <FileButton accept="image/*" onFiles={([file]) => onFile(file)}>Use a photo</FileButton>
        <p class="muted small">Or drop or paste one. It stays on this device.</p>
      </div>
    </>
  );
}

/** The size: a slider over the grids that follow the picture's shape, or any rows and columns. */
export function SizeChooser({ picture }: { picture: Picture | undefined }): JSX.Element {
  const choice = useChoice(), { rows, columns, turns } = choice;
  const size = picture ?? { width: columns * 100, height: rows * 100 };
  const offered = gridsFor(size), near = gridNear(size, rows * columns);
  const choose = (grid: Grid): Promise<void> => attempt(() => chooseGrid(grid, size));
  const cropped = Math.round(100 * croppedShare(size, choice)), best = recallBest(choice);
  const bounds = { min: 2, max: MOST_TO_PLAY / 2 };
  return (
    <>
      <div>
        <div class="row between">
          <h3>{rows * columns} pieces</h3>
          <span class="muted small">
            {[cropped > 0 && `${cropped}% cropped`, best && `your best: ${best}`].filter(Boolean)
              .join(", ")}
          </span>
        </div>
        <input
          type="range"
          aria-label="Pieces"
          aria-valuetext={`${rows * columns} pieces, ${describeGrid(choice)}`}
          max={offered.length - 1}
          value={offered.findIndex(({ rows }) => rows === near.rows)}
          onInput={(event) => choose(offered[event.currentTarget.valueAsNumber])}
        />
      </div>
      <div class="row puzzle-size">
        <NumberField
          label="Rows"
          value={rows}
          {...bounds}
          onChange={(rows) => choose({ rows, columns })}
        />
        <NumberField
          label="Columns"
          value={columns}
          {...bounds}
          onChange={(columns) => choose({ rows, columns })}
        />
        <label class="puzzle-turns">
          <input type="checkbox" checked={turns} onChange={() => chooseTurns(!turns)} />
          Turn pieces
        </label>
      </div>
    </>
  );
}
