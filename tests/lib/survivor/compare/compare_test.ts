// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { withSetting } from "../../../../lib/survivor/compare/vary.ts";
import { describeVerdict } from "../../../../lib/survivor/compare/wording.ts";
import {
  compare,
  playGame,
  SCENARIOS,
  tournament,
  varySetup,
} from "../../../../lib/survivor/mod.ts";
import { setupOf } from "../samples.ts";

const wolf = (name, attack, count = 60) => ({ name, count, move: ".", attack });
const withWolf = (entry, seed = 1) =>
  setupOf({ width: 40, height: 40, turns: 60, species: ["lion", entry] }, seed);
const variantsOf = (...setups) => setups.map((setup, i) => ({ name: `v${i}`, setup }));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

Deno.test("compare() gives each tournament's survival, and Student's paired interval", async () => {
  const setups = [withWolf(wolf("old", "paper")), withWolf(wolf("new", "scissors", 80))];
  const { seed, games, variants } = await compare(variantsOf(...setups), { games: 5 });
  assert.deepEqual([seed, games], [1, 5]);
  const [before, after] = setups.map((setup) =>
    [1, 2, 3, 4, 5].map((game) => playGame(setup, { game }).species.map((s) => s.alive / s.count))
  );
  const plain = await tournament(setups[1], { games: 5 });
  variants[1].species.forEach(({ survival, margin, difference, differenceMargin }, s) => {
    assert.deepEqual([survival, margin], [plain.species[s].survival, plain.species[s].margin]);
    const differences = after.map((shares, game) => shares[s] - before[game][s]);
    const variance = mean(differences.map((each) => (each - mean(differences)) ** 2)) * 5 / 4;
    assert.ok(Math.abs(difference - mean(differences)) < 1e-12);
    assert.ok(Math.abs(differenceMargin - 2.776445 * Math.sqrt(variance / 5)) < 1e-6);
  });
  assert.deepEqual(variants[1].species.map(({ verdict }) => verdict), ["worse", "better"]);
  assert.match(
    describeVerdict(variants[1].species[1]),
    /^is better than the baseline, by [\d.]+ ± /,
  );
  assert.ok(
    variants[0].species.every((each) => each.difference === 0 && each.differenceMargin === 0),
  );
});

Deno.test("compare() seldom tells apart two wolves that are equally good", async () => {
  // Against lions, paper wins 1 fight in 4, rock 2 and scissors 3.
  let told = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const wolves = [wolf("a", "rock"), wolf("a", { paper: 1, scissors: 1 })];
    const { variants } = await compare(variantsOf(...wolves.map((each) => withWolf(each, seed))), {
      games: 8,
    });
    told += Number(variants[1].species[1].verdict !== "unclear");
  }
  assert.ok(told > 4 && told < 28, `${told} of 300`);
});

Deno.test("compare() reports results so far, and no difference for a species that is new", async () => {
  const setup = { scenario: SCENARIOS.wild, seed: 2 };
  const seen = [];
  const { variants } = await compare(varySetup(setup, [{ key: "lion.count", values: [0, 100] }]), {
    games: 300,
    onProgress: (done, soFar) => seen.push([done, soFar().variants]),
  });
  assert.deepEqual(variants[1].species.map(({ difference }) => difference === null), [
    false,
    true,
    false,
  ]);
  assert.ok(seen.some(([done, { length }]) => done > 300 && done < 600 && length === 2));
  assert.deepEqual(seen.at(-1), [600, variants]);
});

Deno.test("compare() refuses what it cannot compare", async () => {
  const setup = withWolf("bear");
  await assert.rejects(compare(), /needs a list/);
  await assert.rejects(compare([{ name: "a" }]), /a: A setup must be/);
  await assert.rejects(compare(variantsOf(setup, { ...setup, seed: 2 })), /share one seed/);
  await assert.rejects(compare(variantsOf(setup), { games: 1e9 }), /from 1 to 5,000,000/);
});

Deno.test("varySetup() makes a grid, and changes only what its keys name", () => {
  const setup = withWolf(wolf("my.wolf", "paper"));
  const grid = varySetup(setup, [{ key: "Side", values: [9, "auto"] }, {
    key: "my.wolf.attack.rock",
    values: [0, 2],
  }]);
  assert.deepEqual(grid.map(({ name }) => name), [
    "side=9, my.wolf.attack.rock=0",
    "side=9, my.wolf.attack.rock=2",
    "side=auto, my.wolf.attack.rock=0",
    "side=auto, my.wolf.attack.rock=2",
  ]);
  const { scenario } = withWolf(wolf("my.wolf", { rock: 2, paper: 1 }));
  assert.deepEqual(grid[1].setup, { seed: 1, scenario: { ...scenario, width: 9, height: 9 } });
  assert.equal(withSetting(scenario, "lion.move", "ww").species[0].move, "W2");
});

Deno.test("varySetup() names a mistyped key or a bad value", () => {
  const setup = { ...withWolf("bear"), programs: [{ file: "coded.js", source: "" }] };
  for (
    const [key, value, message] of [
      ["widht", 9, /no setting "widht"\. Did you mean "width"\?/],
      ["loin.count", 9, /Did you mean "lion\.count"\?/],
      ["speed", 9, /Use width, height/],
      ["coded.count", 9, /"coded" is a programmed species/],
      ["turns", 0, /turns=0: "turns" must be a whole number/],
    ]
  ) assert.throws(() => varySetup(setup, [{ key, values: [value] }]), message);
  const many = { key: "turns", values: Array(1001).fill(1) };
  assert.throws(() => varySetup(setup, [many]), /1,001 variants/);
});
