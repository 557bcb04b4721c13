// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { fightOf } from "../../../../lib/survivor/deaths/ways.ts";
import { describeFight, describeWay } from "../../../../lib/survivor/deaths/wording.ts";
import { Game, listDeaths, SCENARIOS, tournament } from "../../../../lib/survivor/mod.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { check } from "../../../support/property.ts";
import { animalsOf, scenarios, seeds, setupOf } from "../samples.ts";

const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

Deno.test("listDeaths() gives the view, moves and attacks that stepping shows", () => {
  check([scenarios(undefined, { side: 12, turns: 30 }), seeds], (scenario, seed) => {
    const { width, height, species } = scenario;
    const cellAt = ({ x, y }, [dx, dy]) =>
      (y + dy + height) % height * width + (x + dx + width) % width;
    const deaths = listDeaths({ scenario, seed }, { game: 2 });
    const game = new Game({ scenario, seed }, { game: 2 });
    while (!game.over) {
      const before = animalsOf(game, width);
      const views = before.map((_, animal) => game.viewOf(animal));
      game.step();
      for (const fight of game.fights) {
        const { turn, cell, view, victim, killer } = deaths.shift();
        assert.deepEqual(
          [turn, cell, victim.animal, killer.animal, victim.attack, killer.attack],
          [
            fight.turn,
            fight.cell,
            fight.animal,
            fight.winningAnimal,
            fight.loserAttack,
            fight.winnerAttack,
          ],
        );
        assert.notEqual(BEATS[victim.attack], killer.attack);
        for (const { animal, move, attack } of [victim, killer]) {
          assert.equal(cellAt(before[animal], move), cell);
          assert.ok(species[before[animal].species].attack[attack] > 0);
        }
        const own = before[victim.animal];
        assert.equal(cellAt(own, killer.from), cellAt(before[killer.animal], [0, 0]));
        const seen = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => cellAt(own, [dx, dy])))
          .map((cell) =>
            before.find((each) => each && cellAt(each, [0, 0]) === cell)?.species ?? -1
          );
        assert.deepEqual(view, seen.with(4, own.species));
        assert.deepEqual(view, views[victim.animal]);
      }
    }
    assert.deepEqual(deaths, []);
  }, 60);
});

Deno.test("tournament() counts the ways to die, and plays the same games for it", async () => {
  const setup = { scenario: SCENARIOS.wild, seed: 3 };
  const { waysToDie, ...rest } = await tournament(setup, { games: 6, deaths: true });
  assert.deepEqual(rest, await tournament(setup, { games: 6 }));

  const deaths = [1, 2, 3, 4, 5, 6].flatMap((game) => listDeaths(setup, { game, species: 0 }));
  const ways = Map.groupBy(deaths, (death) => describeFight(fightOf(death, rest.species)));
  assert.deepEqual(
    waysToDie[0].map(({ deaths }) => deaths),
    [...ways.values()].map(({ length }) => length).sort((a, b) => b - a).slice(0, 10),
  );
  for (const { share, fight } of waysToDie[0]) {
    assert.equal(share, ways.get(describeFight(fight)).length / deaths.length);
  }
});

Deno.test("tournament() gives the same ways to die however its games are shared out", async () => {
  const setup = { scenario: { ...SCENARIOS.classic, turns: 20 }, seed: 3 };
  const options = { games: 400, deaths: true };
  const players = [batchPlayer(), batchPlayer(), batchPlayer()];
  assert.deepEqual(
    await tournament(setup, { ...options, players }),
    await tournament(setup, options),
  );
});

Deno.test("describeWay() words a death from the victim's side", async () => {
  const species = [
    { name: "sitter", count: 1, move: ".", attack: "scissors" },
    { name: "eagle", count: 1, move: "S", attack: "rock" },
  ];
  const column = { width: 1, height: 9, turns: 9, species };
  const firstWay = async (data) =>
    describeWay((await tournament(setupOf(data), { games: 20, deaths: true })).waysToDie[0][0]);
  assert.equal(
    await firstWay(column),
    "100% of deaths: stayed put with an eagle to the north, and played scissors against rock",
  );
  assert.match(await firstWay({ ...column, anonymous: true }), /with a wolf to the north/);
  const diver = { ...species[1], move: { anyOf: [[0, 2]] } };
  assert.match(await firstWay({ ...column, species: [species[0], diver] }), /from out of sight/);
});

Deno.test("listDeaths() gives no killer for a forfeit", () => {
  const data = { width: 20, height: 20, turns: 5, species: ["lion"] };
  const setup = { ...setupOf(data), programs: [{ file: "a.js", source: "" }] };
  for (const method of ["begin", "move", "attack"]) {
    const controllerOf = () => ({ begin() {}, move() {}, [method]: () => ({ cause: "No." }) });
    const deaths = listDeaths(setup, { controllerOf, species: 1 });
    assert.equal(deaths.length, 100);
    assert.ok(
      deaths.every(({ killer, victim, view }) =>
        !killer && `${victim.move}` === "0,0" && view[4] === 1
      ),
    );
  }
});
