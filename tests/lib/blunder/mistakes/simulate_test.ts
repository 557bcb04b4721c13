// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { OWN_CASES, planCases } from "../../../../lib/blunder/judge/cases/cases.ts";
import { CATALOGUE } from "../../../../lib/blunder/mistakes/catalogue/catalogue.ts";
import { MOMENTS } from "../../../../lib/blunder/mistakes/mistake.ts";
import { Simulation } from "../../../../lib/blunder/mistakes/simulate.ts";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { referenceAnswer } from "../reference.ts";

const OWN = planCases({ seed: 0, cases: OWN_CASES }).map(({ make }) => make())
  .map((solved) => [solved, referenceAnswer(formatMap(solved.map))]);

function isRightEverywhere(variation) {
  return OWN.every(([solved, answer]) =>
    `${new Simulation(solved, variation).lines.join("\n")}\n` === answer
  );
}

Deno.test("Simulation follows the rules, at whichever moment it looks for a loop", () => {
  for (const looksAt of MOMENTS) assert.ok(isRightEverywhere({ looksAt }), looksAt);
});

Deno.test("Simulation goes wrong on the judge's own maps with each mistake of the catalogue", () => {
  const unseen = CATALOGUE.filter(({ variations }) =>
    variations.some((each) => !each.cap && !each.answerIn && isRightEverywhere(each))
  );
  assert.deepEqual(unseen.map(({ does }) => does), []);
});
