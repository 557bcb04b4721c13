import { InputError } from "../../input_error.ts";
import { checkFields, type Fields } from "../../link.ts";
import { checkSeed, parseSeed } from "../../seed.ts";
import { quote } from "../../text.ts";
import type { Grid } from "../board.ts";
import { formatGrid, parseGrid } from "../image/cut.ts";
import { checkGrid } from "../game/grids.ts";
import { parsePictureName, PICTURE_NAMES } from "../pictures/paint.ts";

/** All that decides a deal. */
export interface Setup extends Grid {
  /** A built-in picture's name, or that of a player's photo, which means nothing on another device. */
  readonly picture: string;
  readonly turns: boolean;
  readonly seed: number;
}

/** A deal to play or, with `watch`, to watch the solver restore. */
export interface PuzzleLink {
  readonly setup: Setup;
  readonly watch: boolean;
}

const VERSION = "1";
/** What a link typed without a version may leave out. */
const DEFAULTS = { seed: "1", grid: "4x4", picture: PICTURE_NAMES[0], watch: "off", turns: "on" };
const KEYS = ["v", ...Object.keys(DEFAULTS)];

/** Whether a picture's name is that of a player's photo. */
export function isPhoto(picture: string): boolean {
  return /^photo-[0-9a-f]{16}$/.test(picture);
}

/** Reads the name of a built-in picture or of a photo. */
export function parsePicture(text: string): string {
  return isPhoto(text) ? text : parsePictureName(text);
}

/** The fields of a link. A required word comes last, so that a link cut short is always refused. */
export function formatPuzzleLink({ setup, watch }: PuzzleLink): Fields {
  return {
    v: VERSION,
    seed: String(checkSeed(setup.seed)),
    grid: formatGrid(setup),
    picture: setup.picture,
    ...(watch && { watch: "on" }),
    turns: setup.turns ? "on" : "off",
  };
}

function parseSwitch(text: string, key: string): boolean {
  if (/^(on|off)$/i.test(text)) return text.toLowerCase() === "on";
  throw new InputError(`In the link, ${key} must be on or off, not ${quote(text)}.`);
}

/** Reads a link's fields. With none it names no deal. */
export function parsePuzzleLink(fields: Fields): PuzzleLink | undefined {
  if (Object.keys(fields).length === 0) return undefined;
  if (fields.v && fields.v !== VERSION) {
    throw new InputError("The link is from a newer gridgames, or damaged. Try a newer viewer.");
  }
  checkFields(fields, KEYS);
  if ("v" in fields && KEYS.some((key) => key !== "watch" && !fields[key])) {
    throw new InputError("The link is cut short. Copy the whole of it again.");
  }
  const { seed, grid, picture, watch, turns } = { ...DEFAULTS, ...fields };
  const setup = {
    picture: parsePicture(picture),
    ...parseGrid(grid, "The link's grid", checkGrid),
    turns: parseSwitch(turns, "turns"),
    seed: parseSeed(seed),
  };
  return { setup, watch: parseSwitch(watch, "watch") };
}
