import type { JSX } from "preact";
import { croppedShare, gridNear, gridsFor, MOST_TO_PLAY } from "../../../lib/puzzle/game/grids.ts";
import { isPhoto } from "../../../lib/puzzle/stored/link.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { PICTURE_NAMES } from "../../../lib/puzzle/pictures/paint.ts";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import {
  chooseGrid,
  choosePicture,
  chooseRule,
  chooseSide,
  recallOwnPhoto,
  SQUARE,
  useChoice,
} from "./choice.ts";
import { loadPicture } from "../photo/pictures.ts";
import { Thumbnail } from "./preview.tsx";
import { attempt } from "../problem.tsx";
import { describeGrid, titleOf } from "../words.ts";

/** The built-in pictures, the player's last photo, and the way to add another. */
export function PictureChooser({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  const chosen = useChoice().picture;
  const own = recallOwnPhoto();
  const choose = (name: string): Promise<void> =>
    attempt(async () => choosePicture(name, isPhoto(name) ? await loadPicture(name) : SQUARE));
  return (
    <div class="puzzle-pictures">
      <div role="radiogroup" aria-label="Picture">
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
      <div class="puzzle-upload">
        <FileButton accept="image/*" onFiles={([file]) => onFile(file)}>Use a photo</FileButton>
        <p class="muted small">Or drop or paste one. It stays on this device.</p>
      </div>
    </div>
  );
}

/** The size: a slider over the grids that follow the picture's shape, or any rows and columns. */
export function SizeChooser({ picture }: { picture: Picture | undefined }): JSX.Element {
  const choice = useChoice();
  const { rows, columns } = choice;
  const size = picture ?? { width: columns * 100, height: rows * 100 };
  const offered = gridsFor(size);
  const near = gridNear(size, rows * columns);
  const cropped = Math.round(100 * croppedShare(size, choice));
  const sideField = (label: string, side: "rows" | "columns"): JSX.Element => (
    <NumberField
      label={label}
      value={choice[side]}
      min={2}
      max={MOST_TO_PLAY / 2}
      onChange={(count) => chooseSide(side, count, size)}
    />
  );
  return (
    <div class="puzzle-size">
      <div>
        <p>
          <b>{rows * columns} pieces</b>{" "}
          {cropped > 0 && <span class="muted small">{cropped}% cropped</span>}
        </p>
        <input
          type="range"
          aria-label="Pieces"
          aria-valuetext={`${rows * columns} pieces, ${describeGrid(choice)}`}
          max={offered.length - 1}
          value={offered.findIndex(({ rows }) => rows === near.rows)}
          onInput={({ currentTarget }) =>
            attempt(() => chooseGrid(offered[currentTarget.valueAsNumber], size))}
        />
      </div>
      {sideField("Rows", "rows")}
      {sideField("Columns", "columns")}
    </div>
  );
}

/** Whether pieces turn, and whether joined ones move as one. */
export function RuleChooser(): JSX.Element {
  const choice = useChoice();
  const ruleSwitch = (label: string, rule: "turns" | "groups"): JSX.Element => (
    <label class="puzzle-switch">
      <input
        type="checkbox"
        checked={choice[rule]}
        onChange={() => chooseRule(rule, !choice[rule])}
      />
      {label}
    </label>
  );
  return (
    <div class="puzzle-buttons">
      {ruleSwitch("Turn pieces", "turns")}
      {ruleSwitch("Move groups", "groups")}
    </div>
  );
}
