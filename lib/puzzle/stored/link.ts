import { InputError } from "../../input_error.ts";
import { checkFields, type Fields } from "../../link.ts";
import { checkSeed, parseSeed } from "../../seed.ts";
import { listOf, quote } from "../../text.ts";
import type { Grid } from "../board.ts";
import { formatGrid, parseGrid } from "../image/cut.ts";
import { checkGrid, startsWithGroups } from "../game/grids.ts";
import { parsePictureName, PICTURE_NAMES } from "../pictures/paint.ts";

/** All that decides a deal, and how it is played. */
export interface Setup extends Grid {
  /** A built-in picture's name, or that of a player's photo, which means nothing on another device. */
  readonly picture: string;
  readonly turns: boolean;
  readonly seed: number;
  /** Whether par counts on turning either way. In links and saves of version 1 it does not. */
  readonly eitherWay: boolean;
  /** Whether joined pieces move as one. */
  readonly groups: boolean;
}

/** A deal to play or, with `watch`, to watch the solver restore. */
export interface PuzzleLink {
  readonly setup: Setup;
  readonly watch: boolean;
}

const VERSION = "2";
/** What a link typed without a version may leave out. Groups then follow the grid. */
const DEFAULTS = { seed: "1", grid: "4x4", picture: PICTURE_NAMES[0], watch: "off", turns: "on" };
const KEYS = ["v", "groups", ...Object.keys(DEFAULTS)];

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
    groups: setup.groups ? "on" : "off",
    ...(watch && { watch: "on" }),
    turns: setup.turns ? (setup.eitherWay ? "both" : "on") : "off",
  };
}

function parseWord(text: string, key: string, words = ["on", "off"]): string {
  if (words.includes(text.toLowerCase())) return text.toLowerCase();
  throw new InputError(`In the link, ${key} must be ${listOf(words, "or")}, not ${quote(text)}.`);
}

/** Reads a link's fields. With none, or with `restore=on` alone, it names no deal. */
export function parsePuzzleLink(fields: Fields): PuzzleLink | undefined {
  if (Object.entries(fields).every((field) => field.join("=") === "restore=on")) return undefined;
  if (fields.v && fields.v !== "1" && fields.v !== VERSION) {
    throw new InputError("The link is from a newer gridgames, or damaged. Try a newer viewer.");
  }
  checkFields(fields, KEYS);
  if ("v" in fields && ["v", "seed", "grid", "picture", "turns"].some((key) => !fields[key])) {
    throw new InputError("The link is cut short. Copy the whole of it again.");
  }
  const given = { ...DEFAULTS, ...fields };
  const grid = parseGrid(given.grid, "The link's grid", checkGrid);
  const turns = parseWord(given.turns, "turns", ["both", "on", "off"]);
  const groups = fields.groups ?? (fields.v !== "1" && startsWithGroups(grid) ? "on" : "off");
  const setup = {
    picture: parsePicture(given.picture),
    ...grid,
    turns: turns !== "off",
    seed: parseSeed(given.seed),
    eitherWay: turns === "both",
    groups: parseWord(groups, "groups") === "on",
  };
  return { setup, watch: parseWord(given.watch, "watch") === "on" };
}
