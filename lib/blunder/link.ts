// A map in the viewer's address: `map=1.4x4.h5a_h2_zh5`. That is the format's version, the size,
// and runs of tiles in characters that an address need not escape.

import { InputError } from "../input_error.ts";
import { checkFields, type Fields, type Link } from "../link.ts";
import { parseWholeNumber } from "../whole_number.ts";
import { type CityMap, MAX_SIDE, type Tile, TILES } from "./map/map.ts";

/** What a link shows. Its map may be unfinished, with no booth yet for example. */
interface View {
  readonly map: CityMap;
  /** The moves already made. Without it the walk plays from the start. */
  readonly move?: number;
}

const VERSION = "1";
const LETTERS: Readonly<Record<Tile, string>> = {
  " ": "_",
  "#": "h",
  X: "X",
  "@": "a",
  $: "z",
  S: "S",
  E: "E",
  N: "N",
  W: "W",
  I: "I",
  B: "B",
  T: "T",
};
const TILE_OF_LETTER = new Map(TILES.map((tile) => [LETTERS[tile], tile]));

function formatRuns(tiles: string): string {
  return tiles.replace(
    /(.)\1*/g,
    (run, tile: Tile) => LETTERS[tile] + (run.length > 1 ? run.length : ""),
  );
}

function parseMapField(text: string): CityMap {
  const version = /^(\d+)\./.exec(text)?.[1];
  if (version !== undefined && version !== VERSION) {
    throw new InputError("The link comes from a newer release of gridgames. Open it in that one.");
  }
  const damaged = new InputError(
    "The link's map is damaged or cut off. Copy the whole link again.",
  );
  const match = /^\d+\.(\d+)x(\d+)\.(\D.*)$/.exec(text);
  if (!match) throw damaged;
  const side = { name: "A side of the link's map", min: 1, max: MAX_SIDE };
  const rows = parseWholeNumber(match[1], side);
  const columns = parseWholeNumber(match[2], side);

  let missing = rows * columns;
  const tiles = match[3].replace(/(\D)(\d*)/g, (_, letter, digits) => {
    const count = Number(digits || 1);
    missing -= count;
    const tile = TILE_OF_LETTER.get(letter);
    if (missing < 0 || !tile) throw damaged;
    return tile.repeat(count);
  });
  if (missing > 0) throw damaged;
  return { rows, columns, tiles };
}

/** The link that opens a view. The map comes last, so that a link that is cut off shows it. */
export function formatView({ map, move }: View): Link {
  const field = `${VERSION}.${map.rows}x${map.columns}.${formatRuns(map.tiles)}`;
  return { game: "blunder", fields: { move: move?.toString(), map: field } };
}

/** The view in a link's fields, or nothing if there are none. */
export function parseView(fields: Fields): View | undefined {
  if (Object.values(fields).every((value) => value === undefined)) return undefined;
  const map = parseMapField(fields.map ?? "");
  checkFields(fields, ["move", "map"]);
  if (fields.move === undefined) return { map };
  const bounds = { name: "The link's move", min: 0, max: Number.MAX_SAFE_INTEGER };
  return { map, move: parseWholeNumber(fields.move, bounds) };
}
