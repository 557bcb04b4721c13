// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { OWN_CASES, planCases } from "../../../../../lib/blunder/judge/cases/cases.ts";
import { formatMap } from "../../../../../lib/blunder/mod.ts";
import { isLegal } from "../../maps.ts";
import { referenceAnswer, referenceWalk } from "../../reference.ts";
import { Crash, flawedSolve } from "../flawed_solver.ts";
import { COMMON_LOOP, COMMON_WALK, RARE_LOOP, RARE_WALK } from "../flaws.ts";

const textsOf = (options) => planCases(options).map(({ make }) => formatMap(make().map));
const MOMENTS = ["start", "turn", "entry"];

// What these maps catch is caught whatever the seed.
const OWN = textsOf({ seed: 0, cases: OWN_CASES }).map((text) => [text, referenceAnswer(text)]);

function isCaught(flaw, checkAt) {
  return OWN.some(([text, answer]) => {
    try {
      return flawedSolve(text, flaw, checkAt) !== answer;
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      return true;
    }
  });
}

Deno.test("planCases() holds the judge's own maps for every seed, and others that differ", () => {
  const [one, again, other] = [1, 1, 2 ** 53 - 1].map((seed) => textsOf({ seed }));
  assert.deepEqual(one, again);
  assert.deepEqual(one.filter((text) => other.includes(text)), OWN.map(([text]) => text));
  assert.equal(new Set(one).size, one.length);
});

Deno.test("planCases() uses only maps that the puzzle allows, of 12,000 moves at most", () => {
  for (const { make } of planCases({ seed: 3, cases: 250 })) {
    const { map, ending } = make(), text = formatMap(map);
    const { outcome, moves } = referenceWalk(text);
    assert.ok(isLegal(text) && outcome !== "stuck" && moves.length <= 12_000, text);
    assert.deepEqual([ending.outcome, ending.length], [outcome, moves.length]);
  }
});

Deno.test("planCases() gives as many cases as are asked for, and extreme ones on top", () => {
  for (const cases of [1, OWN_CASES - 1, OWN_CASES + 1, 1000]) {
    assert.equal(planCases({ seed: 1, cases }).length, cases);
  }
  const extreme = planCases({ seed: 1, cases: 1, extreme: true }).map(({ make }) => make());
  assert.ok(extreme.every(({ map }) => isLegal(formatMap(map))));
  assert.ok(extreme.at(-1).ending.length > 2_000_000);
});

Deno.test("planCases() catches nothing in the solver when it has no mistake", () => {
  for (const checkAt of MOMENTS) assert.equal(isCaught({}, checkAt), false);
});

for (const [mistake, flaw] of Object.entries({ ...COMMON_WALK, ...RARE_WALK })) {
  Deno.test(`planCases() catches it when ${mistake}`, () => assert.ok(isCaught(flaw)));
}

for (const [mistake, flaw] of Object.entries({ ...COMMON_LOOP, ...RARE_LOOP })) {
  Deno.test(`planCases() catches it when ${mistake}`, () => {
    for (const checkAt of MOMENTS) assert.ok(isCaught(flaw, checkAt), `checked at ${checkAt}`);
  });
}

Deno.test("planCases() reaches, with the seed's maps, a mistake that its own maps miss", () => {
  const rare = {
    T(s, usual) {
      usual();
      if (s.breaker && s.heading === "WEST" && !s.blocked && !s.inverted) s.heading = "SOUTH";
    },
  };
  assert.equal(isCaught(rare), false);
  for (const seed of [1, 2, 3]) {
    assert.ok(textsOf({ seed }).some((text) => flawedSolve(text, rare) !== referenceAnswer(text)));
  }
});
