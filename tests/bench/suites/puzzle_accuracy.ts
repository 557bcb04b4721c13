// @ts-nocheck: tests carry no types.
// deno task bench puzzle_accuracy [FOLDER [PIXELS]]
//
// How well the solver restores the images in a folder, or the built-in pictures, from pieces of
// 28 pixels unless told.

import { readImage } from "../../../lib/cli/puzzle/image/file.ts";
import { InputError } from "../../../lib/input_error.ts";
import { crop, gridFor } from "../../../lib/puzzle/image/cut.ts";
import { paintPicture, PICTURE_NAMES } from "../../../lib/puzzle/pictures/paint.ts";
import { plural, printable } from "../../../lib/text.ts";
import { explainFailure } from "../../../lib/cli/system/errors.ts";
import { parseWholeNumber } from "../../../lib/whole_number.ts";
import { looksTheSame, trial } from "../../lib/puzzle/solver/accuracy.ts";
import { report } from "../measure.ts";

const USUAL_SIDE = 28;
const FOUR_BY_FOUR = { rows: 4, columns: 4 };

/** Each picture's name, and the function that loads it. */
function sourcesIn(folder) {
  if (folder === undefined) {
    return PICTURE_NAMES.map((
      name,
    ) => [name, () => paintPicture(name, { width: 672, height: 504 })]);
  }
  const entries = explainFailure(
    `Cannot read ${printable(folder)}`,
    () => [...Deno.readDirSync(folder)],
  );
  return entries.map(({ name }) => name).sort().map((
    name,
  ) => [printable(name), () => readImage(`${folder}/${name}`)]);
}

function measure(whole, { side, seed }) {
  const grid = gridFor(whole, { piece: { width: side, height: side } }),
    picture = crop(whole, { ...grid, side });
  const square = crop(whole, FOUR_BY_FOUR);
  return {
    pieces: grid.rows * grid.columns,
    turned: trial(picture, { ...grid, seed }).accuracy,
    unturned: trial(picture, { ...grid, seed, turns: false }).accuracy,
    looksRestored: looksTheSame(square, trial(square, { ...FOUR_BY_FOUR, seed }).restored),
  };
}

async function run(folder, side) {
  const results = [];
  for (const [name, load] of sourcesIn(folder)) {
    try {
      const result = measure(await load(), { side, seed: results.length + 1 });
      report(`${name}, ${plural(result.pieces, "piece")}`, 100 * result.turned, { unit: "%" });
      results.push(result);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`  Skipped ${name}. ${error.message}`);
    }
  }
  if (results.length === 0) throw new InputError(`${printable(folder)} holds no image to solve.`);
  const sum = (of) => results.reduce((sum, result) => sum + of(result), 0), { length } = results;
  report("neighbours restored, turned pieces", 100 * sum(({ turned }) => turned) / length, {
    unit: "%",
    atLeast: side === USUAL_SIDE ? 95 : undefined,
  });
  report(`perfect, of ${length}`, sum(({ turned }) => turned === 1));
  report("neighbours restored, no turns", 100 * sum(({ unturned }) => unturned) / length, {
    unit: "%",
  });
  report(
    `restored in appearance at 4 by 4, of ${length}`,
    sum(({ looksRestored }) => looksRestored),
    { atLeast: length },
  );
}

export default async function ([folder, pixels = `${USUAL_SIDE}`]) {
  try {
    await run(folder, parseWholeNumber(pixels, { name: "PIXELS", min: 1, max: 65_535 }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${error.message}`);
    Deno.exitCode = 2;
  }
}
