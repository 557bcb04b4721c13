// @ts-nocheck: tests carry no types.
// deno task fit FOLDER [MODEL...]
//
// Fits the solver's seam models to the photographs in a folder, and rewrites their files. It starts
// from the numbers that they have, and goes down the gradient (gradient.ts) by Adam.

import { fileURLToPath } from "node:url";
import { readImage } from "../../lib/cli/puzzle/image/file.ts";
import { MODELS } from "../../lib/puzzle/solver/score/models/mod.ts";
import { seededPrng, shuffle } from "../../lib/random.ts";
import { DAMAGE, examplesOf, puzzleOf } from "./examples.ts";
import { addGradient, zeroGradient } from "./gradient.ts";

/** Each round finds the rivals anew, and takes smaller steps. */
const STEP_SIZES = [0.04, 0.03, 0.02, 0.01, 0.004];
const BATCH = 24;
/** A partner that leads its rivals by this cost has nothing left to teach. */
const LEARNT = 9;

/** Each number of a model: where it is, where its gradient is, and whether it must stay positive. */
function* numbersOf({ predictors }, gradient) {
  for (const [p, predictor] of predictors.entries()) {
    yield [predictor, gradient[p], "leastVariance", true];
    for (const list of ["trends", "spreads", "weights"]) {
      for (const k of predictor[list].keys()) {
        yield [predictor[list], gradient[p][list], k, list !== "trends"];
      }
    }
  }
}

/** One step of Adam (Kingma and Ba). Positive numbers move by their logarithms. */
function step(model, gradient, { moments, size }) {
  let n = 0;
  for (const [numbers, slopes, key, isPositive] of numbersOf(model, gradient)) {
    const slope = slopes[key] * (isPositive ? numbers[key] : 1);
    const moment = moments[n++] ??= { mean: 0, square: 0, steps: 0 };
    moment.mean += 0.1 * (slope - moment.mean);
    moment.square += Math.max(0.01, 1 / ++moment.steps) * (slope * slope - moment.square);
    const change = -size * moment.mean / (Math.sqrt(moment.square) + 1e-9);
    if (isPositive) numbers[key] = Math.max(numbers[key] * Math.exp(2 * change), 1e-4);
    else numbers[key] += change / 2;
  }
}

async function fit(name, photos) {
  const model = structuredClone(MODELS[name]), prng = seededPrng(1), moments = [];
  const puzzles = [];
  for (const photo of photos) puzzles.push(await puzzleOf(photo, DAMAGE[name], prng));
  for (const size of STEP_SIZES) {
    const all = puzzles.flatMap((puzzle) => examplesOf(puzzle, model, prng));
    const examples = shuffle(prng, all.filter(({ lead }) => lead < LEARNT));
    let loss = 0;
    for (let first = 0; first < examples.length; first += BATCH) {
      const gradient = zeroGradient(model);
      for (const example of examples.slice(first, first + BATCH)) {
        loss += addGradient(model, example, gradient);
      }
      step(model, gradient, { moments, size });
    }
    const right = (100 * all.filter(({ lead }) => lead > 0).length / all.length).toFixed(1);
    console.log(
      `${name}: ${right}% of partners came first, loss ${(loss / all.length).toFixed(3)}`,
    );
  }
  return model;
}

/** Replaces the numbers in a model's file, and keeps the words above them. */
function save(name, model) {
  const file = new URL(`../../lib/puzzle/solver/score/models/${name}.ts`, import.meta.url);
  const rounded = (_, value) => typeof value === "number" ? +value.toPrecision(3) : value;
  const literal = JSON.stringify(model, rounded).replace(/"(\w+)":/g, "$1:").replaceAll("{", "{\n");
  Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace(/= \{.*/s, `= ${literal};\n`));
  new Deno.Command(Deno.execPath(), { args: ["fmt", "-q", fileURLToPath(file)] }).outputSync();
}

const [folder, ...names] = Deno.args;
if (folder === undefined || names.some((name) => !(name in MODELS))) {
  console.error(`Usage: deno task fit FOLDER [${Object.keys(MODELS).join("|")}]...`);
  Deno.exit(2);
}
const photos = [];
for (const file of [...Deno.readDirSync(folder)].map(({ name }) => name).sort()) {
  photos.push(await readImage(`${folder}/${file}`));
}
for (const name of names.length > 0 ? names : Object.keys(MODELS)) {
  save(name, await fit(name, photos));
}
