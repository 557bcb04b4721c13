import type { JSX } from "preact";
import { type Tile, TILES } from "../../../lib/blunder/map/map.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import { Icon } from "../../shared/controls/icon.tsx";
import { createStore, type Store } from "../../shared/store.ts";
import { redo, undo, useEditedMap } from "../map/edited_map.ts";
import { drawSprite } from "./sprites.ts";

export const TILE_NAMES: Readonly<Record<Tile, string>> = {
  " ": "Blank",
  "#": "Wall",
  X: "Breakable wall",
  "@": "Start",
  $: "Booth",
  S: "South",
  E: "East",
  N: "North",
  W: "West",
  I: "Inverter",
  B: "Beer",
  T: "Teleporter",
};

/** The tile that the pointer paints. With none, a click goes to his visit to that cell. */
export const brush: Store<Tile | undefined> = createStore<Tile | undefined>(undefined);

const SWATCHES = TILES.map((tile): Painter => (context, { width, theme }) => {
  context.scale(width, width);
  drawSprite(context, tile, theme);
});

/** The brushes, and undo and redo. */
export function Brushes(): JSX.Element {
  const chosen = brush.use(), { past, future } = useEditedMap();
  const choice = (tile: Tile | undefined, name: string, picture: JSX.Element): JSX.Element => (
    <label key={name} title={tile?.trim() ? `${name} (${tile})` : name}>
      <input
        type="radio"
        name="brush"
        aria-label={name}
        checked={tile === chosen}
        onChange={() =>
          brush.set(tile)}
      />
      {picture}
    </label>
  );
  return (
    <div class="blunder-brushes">
      <div class="segmented" role="radiogroup" aria-label="Brush">
        {choice(undefined, "Inspect", <Icon name="eye" />)}
        {TILES.map((tile, i) => choice(tile, TILE_NAMES[tile], <Canvas paint={SWATCHES[i]} />))}
      </div>
      <div class="row tight">
        <Button icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
        <Button icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
      </div>
    </div>
  );
}
