// @ts-nocheck: tests carry no types.
// deno task fit FOLDER MODEL [STEPS]
//
// Fits one of the solver's seam models to the photographs in a folder, and rewrites its file.

import { fileURLToPath } from "node:url";
import { readImage } from "../../lib/cli/puzzle/image/file.ts";
import { CLEAN } from "../../lib/puzzle/solver/score/models/clean.ts";
import { pick, randomBelow, seededPrng } from "../../lib/random.ts";
import { damaged, puzzleOf, varied, windowOf } from "./examples.ts";
import { linearLearner, networkLearner, randomNetwork } from "./learners.ts";
import { lossOf } from "./loss.ts";
import { clipper } from "./optimisers.ts";

const prng = seededPrng(1);

const MODELS = {
  clean: { learner: linearLearner(structuredClone(CLEAN)), steps: 3000 },
  damaged: { learner: networkLearner(randomNetwork(prng)), steps: 5500, damage: damaged },
};
/** Windows come from this many puzzles, one of which is replaced after every few steps. */
const PUZZLES = 64, STEPS_A_PUZZLE = 6;
const WARM_UP_STEPS = 50;
/** Steps shrink to nothing over this last share of the fit. */
const COOL_DOWN = 0.6;
const FAINT_SLOPE = 0.05;
const STEPS_A_REPORT = 500;

async function fit({ learner, damage, steps }, photos) {
  const newPuzzle = async () => puzzleOf(await varied(pick(prng, photos), prng), { damage, prng });
  const puzzles = [];
  while (puzzles.length < PUZZLES) puzzles.push(await newPuzzle());
  const clip = clipper();
  let meanLoss = 0;
  for (let step = 1; step <= steps; step++) {
    if (step % STEPS_A_PUZZLE === 0) puzzles[randomBelow(prng, PUZZLES)] = await newPuzzle();
    const window = windowOf(pick(prng, puzzles), prng);
    const result = lossOf(window, learner, { faint: FAINT_SLOPE, prng });
    const size = Math.min(1, step / WARM_UP_STEPS, (1 - step / steps) / COOL_DOWN);
    clip(learner.slopes(result)).forEach((slope, n) => learner.optimisers[n](slope, size));
    meanLoss += result.loss / window.partners.size / STEPS_A_REPORT;
    if (step % STEPS_A_REPORT !== 0) continue;
    console.log(`Step ${step} of ${steps}: loss ${meanLoss.toFixed(3)}`);
    meanLoss = 0;
  }
}

/** Replaces the numbers in a model's file, and keeps the words above them. */
function save(name, numbers) {
  const file = new URL(`../../lib/puzzle/solver/score/models/${name}.ts`, import.meta.url);
  const rounded = (_, value) => typeof value === "number" ? +value.toPrecision(3) : value;
  const literal = JSON.stringify(numbers, rounded).replace(/"([a-z]\w+)":/g, "$1:");
  const [words] = Deno.readTextFileSync(file).split(" = ");
  Deno.writeTextFileSync(file, `${words} = ${literal};\n`);
  new Deno.Command(Deno.execPath(), { args: ["fmt", "-q", fileURLToPath(file)] }).outputSync();
}

const [folder, name, steps = MODELS[name]?.steps] = Deno.args;
if (!Object.hasOwn(MODELS, name) || !(steps > 0)) {
  console.error(`Usage: deno task fit FOLDER ${Object.keys(MODELS).join("|")} [STEPS]`);
  Deno.exit(2);
}
const photos = [];
for (const file of [...Deno.readDirSync(folder)].map(({ name }) => name).sort()) {
  photos.push(await readImage(`${folder}/${file}`));
}
await fit({ ...MODELS[name], steps: Number(steps) }, photos);
save(name, MODELS[name].learner.stored());
