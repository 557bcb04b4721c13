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
const STEP_SIZES = [0.03, 0.02, 0.01, 0.004];
const BATCH = 24;
/** No variance is less, which keeps the scorer's products from reaching 0. */
const SMALLEST = 1e-3;
/** A partner that leads its rivals by this cost has nothing left to teach. */
const LEARNT = 9;

/** How each kind of number takes a step. Those that must stay positive move by their logarithms. */
const BY_FACTOR = { isPositive: true, pace: 1.5 };
const TREND = { pace: 0.5 }, OFFSET = { pace: 0.05 };

/** Each number of a model: where it is, where its gradient is, and how it steps. */
function* numbersOf({ predictors }, gradient) {
  for (const [p, predictor] of predictors.entries()) {
    const { trends, spreads, weights } = predictor;
    yield [predictor, gradient[p], "leastVariance", BY_FACTOR];
    for (const k of trends.keys()) yield [trends, gradient[p].trends, k, TREND];
    for (const k of spreads.keys()) yield [spreads, gradient[p].spreads, k, BY_FACTOR];
    for (const k of weights.keys()) yield [weights, gradient[p].weights, k, k ? OFFSET : BY_FACTOR];
  }
}

/** One step of Adam (Kingma and Ba). */
function step(model, gradient, { moments, size }) {
  let n = 0;
  for (const [numbers, slopes, key, { isPositive, pace }] of numbersOf(model, gradient)) {
    const slope = slopes[key] * (isPositive ? numbers[key] : 1);
    const moment = moments[n++] ??= { mean: 0, square: 0, steps: 0 };
    moment.mean += 0.1 * (slope - moment.mean);
    moment.square += Math.max(0.01, 1 / ++moment.steps) * (slope * slope - moment.square);
    const change = -pace * size * moment.mean / (Math.sqrt(moment.square) + 1e-9);
    if (isPositive) numbers[key] = Math.max(numbers[key] * Math.exp(change), SMALLEST);
    else numbers[key] += change;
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
