import { InputError, within } from "../../input_error.ts";
import type { Board, Grid } from "../../puzzle/board.ts";
import {
  cropOf,
  formatGrid,
  formatSize,
  gridFor,
  MOST_PIECES,
  square,
  USUAL_GRID,
} from "../../puzzle/image/cut.ts";
import { deal } from "../../puzzle/game/deal.ts";
import { arrangeInPlace, cropInPlace } from "../../puzzle/image/in_place.ts";
import type { Picture } from "../../puzzle/image/picture.ts";
import { paintPicture, PICTURE_NAMES, type PictureName } from "../../puzzle/pictures/paint.ts";
import { describeLayout, plainLayout } from "../../puzzle/solver/layout/layout.ts";
import { closest } from "../../suggest.ts";
import { formatCount, listOf, printable, quote } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { sourceName } from "../system/files.ts";
import { FORCE, path, SEED, seedOrFresh, toggle } from "../framework/flags.ts";
import { print, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { formatCommandLine } from "../terminal/shell.ts";
import { gridFlag, PIECE_SIDE } from "./grid_flags.ts";
import { imageWriter, readImage } from "./image/file.ts";

/** A built-in picture's longer side, in pixels: as a rule, and at most. */
const USUAL_LENGTH = 960, LONGEST = 8192;
/** The picture grows so that its pieces keep this size, which leaves the solver enough to go on. */
const SMALL_PIECE = 28;

/** Paints a built-in picture at a size that needs no crop. */
function paintToFit(
  name: PictureName,
  { grid = USUAL_GRID, piece }: { grid?: Grid; piece?: number },
): Picture {
  if (piece !== undefined) {
    const pieces = Math.min(Math.max(2, Math.round(USUAL_LENGTH / piece)), Math.sqrt(MOST_PIECES));
    return paintPicture(name, { width: Math.min(pieces * piece, LONGEST) });
  }
  const most = Math.max(grid.rows, grid.columns);
  const side = Math.min(
    Math.max(Math.round(USUAL_LENGTH / most), SMALL_PIECE),
    Math.floor(LONGEST / most),
  );
  if (side > 0) return paintPicture(name, { width: grid.columns * side, height: grid.rows * side });
  throw new InputError(`A built-in picture has at most ${formatCount(LONGEST)} pieces in a line.`);
}

/** The picture that an operand names: a built-in one, or else a file. */
async function pictureNamed(
  source: string,
  flags: { grid?: Grid; piece?: number },
): Promise<Picture> {
  const name = PICTURE_NAMES.find((name) => name === source.toLowerCase());
  if (name !== undefined) return paintToFit(name, flags);
  try {
    return await readImage(source);
  } catch (error) {
    const likely = closest(source, PICTURE_NAMES);
    if (!(error instanceof InputError) || likely === undefined) throw error;
    throw new InputError(`${error.message} Did you mean the built-in picture ${quote(likely)}?`);
  }
}

/** The two steps that take seconds for a large picture. */
async function arrangeAndWrite(
  picture: Picture,
  board: Board,
  write: (picture: Picture) => Promise<void>,
): Promise<void> {
  using progress = new Progress("Scrambling");
  arrangeInPlace(picture, board);
  progress.update(0.5, "writing");
  await write(picture);
}

/** `gridgames puzzle scramble` */
export const command: Command = defineCommand({
  about: `Cuts a picture into square pieces, shuffles and turns them, and writes the result. What
    the pieces do not cover is cropped, evenly from opposite sides.

    IMAGE is a PNG, JPEG, WebP, GIF or BMP file, - for standard input, or a built-in picture:
    ${listOf(PICTURE_NAMES, "or")}. Without it, the first is used.`,
  operands: { usage: "[IMAGE]", min: 0, max: 1 },
  flags: {
    out: path("FILE", "Where to write it: .png, .jpg or .bmp (required)"),
    grid: gridFlag("default 4x4"),
    piece: PIECE_SIDE,
    seed: SEED,
    "no-turns": toggle("Shuffle the pieces without turning them"),
    force: FORCE,
  },
  exclusive: [["grid", "piece"]],
  examples: [
    "gridgames puzzle scramble --out scrambled.png",
    "gridgames puzzle scramble reef --grid 18x24 --seed 7 --out reef.png",
    "gridgames puzzle scramble photo.jpg --piece 100 --no-turns --out pieces.png",
  ],
  async run(flags, [source = PICTURE_NAMES[0]]) {
    const { out, piece, force } = flags, turns = !flags["no-turns"];
    if (out === undefined) {
      throw new InputError("puzzle scramble needs a file to write. Add --out scrambled.png");
    }
    const write = imageWriter(out, { force, toBeSolved: true });
    const whole = await pictureNamed(source, flags);
    const wanted = piece === undefined ? { grid: flags.grid } : { piece: square(piece) };
    const grid = within(sourceName(source), () => gridFor(whole, wanted));
    const box = cropOf(whole, { ...grid, side: piece });
    const picture = cropInPlace(whole, box);
    const board = deal(grid, { seed: seedOrFresh(flags.seed), turns });
    await arrangeAndWrite(picture, board, write);

    if (box.width < whole.width || box.height < whole.height) {
      printNote(`Cropped from ${formatSize(whole)} to ${formatSize(box)}, to fit square pieces.`);
    }
    const file = out.startsWith("-") ? `./${out}` : out;
    const solve = ["gridgames", "puzzle", "solve", file, "--grid", formatGrid(grid)];
    if (!turns) solve.push("--no-turns");
    const pieces = describeLayout(plainLayout(grid, square(box.side)));
    print(`Wrote ${printable(out)}: ${pieces}. To restore it:`);
    print(`  ${formatCommandLine([...solve, "--out", "restored.png"])}`);
  },
});
