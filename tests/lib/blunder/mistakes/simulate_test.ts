// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { OWN_CASES, planCases, SMALL_CASES } from "../../../../lib/blunder/judge/cases/cases.ts";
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
  for (const loopCheckAt of MOMENTS) assert.ok(isRightEverywhere({ loopCheckAt }), loopCheckAt);
});

Deno.test("Simulation goes wrong on the judge's own maps with each mistake of the catalogue", () => {
  const unseen = CATALOGUE.filter(({ variations }) =>
    variations.some((each) => !each.cap && !each.answerIn && isRightEverywhere(each))
  );
  assert.deepEqual(unseen.map(({ does }) => does), []);
});

Deno.test("Simulation's extra variable is changed only by variations that declare it", () => {
  for (const { does, variations } of CATALOGUE) {
    for (const variation of variations.filter(({ usesExtra }) => !usesExtra)) {
      for (const [solved] of OWN.slice(0, SMALL_CASES)) {
        new Simulation(solved, variation, ({ extra }) => assert.equal(extra, 0, does));
      }
    }
  }
});
