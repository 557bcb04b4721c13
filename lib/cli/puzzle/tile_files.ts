// The images that `puzzle solve` is given: files, or the files in folders.

import { InputError } from "../../input_error.ts";
import { MOST_PIECES } from "../../puzzle/image/cut.ts";
import { checkTilePixels, type NamedTile } from "../../puzzle/solver/layout/tiles.ts";
import { formatCount, listOf, plural, printable } from "../../text.ts";
import { explainFailure, unlessMissing } from "../system/errors.ts";
import { requirePermissions } from "../system/permissions.ts";
import { printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { isImageFile, readImage } from "./image/file.ts";

/** The most files that a note names. */
const MOST_NAMED = 3;

/** The paths in a folder, or nothing if `path` is no folder. */
function pathsIn(path: string): string[] | undefined {
  if (path === "-") return undefined;
  requirePermissions(`Reading ${printable(path)}`, [{ name: "read", path }]);
  return explainFailure(`Cannot read ${printable(path)}`, () => {
    if (!Deno.statSync(path).isDirectory) return undefined;
    const folder = path.replace(/[/\\]*$/, "/");
    return Array.from(Deno.readDirSync(path), ({ name }) => folder + name);
  });
}

function isImage(path: string): boolean {
  const info = explainFailure(
    `Cannot read ${printable(path)}`,
    () => unlessMissing(() => Deno.statSync(path)),
  );
  return info?.isFile === true && isImageFile(path);
}

/** The images among some operands, in order of name. Other files are passed over with a note. */
export function imagePaths(operands: readonly string[]): string[] {
  if (operands.length === 1 && pathsIn(operands[0]) === undefined) return [...operands];
  if (operands.includes("-")) {
    throw new InputError("Standard input can hold only a whole picture. Give tiles as files.");
  }
  const paths = [...new Set(operands.flatMap((path) => pathsIn(path) ?? path))].sort();
  const { images = [], others = [] } = Object.groupBy(
    paths,
    (path) => isImage(path) ? "images" : "others",
  );
  if (others.length > 0) {
    const names = others.slice(0, MOST_NAMED).map(printable);
    if (others.length > MOST_NAMED) names.push(`${formatCount(others.length - MOST_NAMED)} more`);
    const what = plural(others.length, "file that is no image", "files that are no images");
    printNote(`Passed over ${what}: ${listOf(names, "and")}.`);
  }
  if (images.length === 0) throw new InputError("There is no image among these files.");
  if (images.length <= MOST_PIECES) return images;
  throw new InputError(
    `There are ${formatCount(images.length)} tiles, over the limit of ${formatCount(MOST_PIECES)}.`,
  );
}

/** Reads a tile from each path. */
export async function readTiles(paths: readonly string[]): Promise<NamedTile[]> {
  using progress = new Progress("Reading");
  const tiles: NamedTile[] = [];
  let pixels = 0;
  for (const name of paths) {
    const picture = await readImage(name);
    checkTilePixels(pixels += picture.width * picture.height);
    progress.update(tiles.push({ name, picture }) / paths.length);
  }
  return tiles;
}
