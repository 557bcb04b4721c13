// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { Game } from "../../../../lib/survivor/game.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { setupOf } from "../samples.ts";

const SMALL = setupOf({
  width: 9,
  height: 9,
  turns: 12,
  species: [{ name: "stone", count: 8 }, { name: "lion", count: 12 }, { name: "bear", count: 4 }],
});

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const assertClose = (a, b) => assert.ok(Math.abs(a - b) < 1e-5, `${a} is not ${b}`);

/** A player that answers after so many turns of the event loop, so that batches end out of order. */
function slowPlayer(delay, play = batchPlayer()) {
  return async (batch) => {
    for (let i = 0; i < delay; i++) await undefined;
    return structuredClone(play(structuredClone(batch)));
  };
}

Deno.test("tournament() agrees with the known survival rates", async () => {
  const withWolf = (wolf) => setupOf({ species: ["stone", "lion", "bear", wolf] }).scenario;
  const scissors = (move) => ({ name: "wolf", move, attack: "scissors" });
  const known = [
    [SCENARIOS.classic, [30.3, 5.7, 36.4, 0.2, 37.0, 41.5]],
    [SCENARIOS.original, [12.0, 32.0, 13.5, 9.6]],
    [SCENARIOS.wild, [38.5, 33.4, 26.6]],
    [withWolf("stone-wolf"), [63.6]],
    [withWolf("bear-wolf"), [51.2]],
    [withWolf(scissors(".")), [79.8]],
    [withWolf(scissors("W E")), [84.3]],
  ];
  for (const [scenario, rates] of known) {
    const { species } = await tournament({ scenario, seed: 3 }, { games: 3000 });
    species.slice(-rates.length).forEach(({ name, survival, margin }, i) => {
      const error = Math.abs(survival - rates[i] / 100);
      assert.ok(error < 1.5 * margin + 0.001, `${name}: ${survival}, not ${rates[i]}%`);
    });
  }
});

Deno.test("tournament() reports what stepping through its games shows", async () => {
  const games = 10, summary = await tournament(SMALL, { games, curves: true });
  const kills = [[0, 0, 0], [0, 0, 0], [0, 0, 0]];
  const shares = Array.from({ length: games }, (_, i) => {
    const game = new Game(SMALL, { game: i + 1 }), byTurn = [];
    do {
      byTurn.push(game.census.map((alive, s) => alive / game.roster[s].count));
      for (const { winner, loser } of game.fights) kills[winner][loser]++;
    } while (game.step());
    return byTurn;
  });
  const marginOf = (values, animal) => {
    const squares = games * mean(values.map((each) => ((each - mean(values)) / animal) ** 2));
    return 2.262157 * animal *
      Math.sqrt((squares < 20 ? squares + 4 : squares) / games / (games - 1));
  };
  const animalOf = (s) => 1 / summary.species[s].count;

  assert.deepEqual(summary.curves.turns, [...Array(13).keys()]);
  summary.species.forEach((standing, s) => {
    for (let turn = 0; turn <= 12; turn++) {
      const values = shares.map((game) => game[turn][s]);
      assertClose(summary.curves.survival[s][turn], mean(values));
      assertClose(summary.curves.margin[s][turn], turn === 0 ? 0 : marginOf(values, animalOf(s)));
    }
    const ends = shares.map((game) => game[12]);
    assertClose(standing.survival, mean(ends.map((end) => end[s])));
    assertClose(standing.margin, marginOf(ends.map((end) => end[s]), animalOf(s)));
    assertClose(standing.first, mean(ends.map((end) => Number(end[s] === Math.max(...end)))));
    assert.deepEqual(standing.kills, kills[s].map((sum) => sum / games));
    const tied = [0, 1, 2].filter((other) => {
      const differences = ends.map((end) => end[s] - end[other]);
      return other !== s &&
        Math.abs(mean(differences)) <=
          marginOf(differences, Math.max(animalOf(s), animalOf(other)));
    });
    assert.deepEqual(standing.tiedWith, tied);
  });
});

Deno.test("tournament() gives intervals that cover the truth 95 times in 100", async () => {
  const truth = (await tournament(SMALL, { games: 200_000 })).species[0].survival;
  let covered = 0;
  for (let seed = 2; seed < 1002; seed++) {
    const [{ survival, margin }] = (await tournament({ ...SMALL, seed }, { games: 12 })).species;
    covered += Number(Math.abs(survival - truth) <= margin);
  }
  assert.ok(covered > 925 && covered < 975, `${covered} of 1,000`);
});

Deno.test("tournament() cannot tell twins apart, and ranks the rest", async () => {
  const twin = { name: "twin", move: ".", attack: "rock" };
  const { species } = await tournament(setupOf({ species: ["stone", twin, "bear"] }), {
    games: 300,
  });
  assert.deepEqual(species.map(({ tiedWith }) => tiedWith), [[1], [0], []]);
  assert.equal(species[2].rank, 1);
});

Deno.test("tournament() gives the same results for any players", async () => {
  const setup = { scenario: SCENARIOS.wild, seed: 9 }, options = { games: 700, curves: true };
  const players = [slowPlayer(30), slowPlayer(1), slowPlayer(7)], progress = [];
  const onProgress = (done, soFar) => progress.push([done, soFar().games]);
  const together = await tournament(setup, { ...options, players, onProgress });
  assert.deepEqual(together, await tournament(setup, options));
  assert.ok(progress.length > 3 && progress.every(([done, games]) => done === games));
  assert.equal(progress.at(-1)[0], 700);
});

Deno.test("tournament() throws the earliest game's error, whichever comes in first", async () => {
  const fail = ({ first }) => assert.fail(new InputError(`game ${first}`));
  const players = [slowPlayer(50, fail), slowPlayer(0, fail)];
  await assert.rejects(tournament(SMALL, { games: 1e9, players }), { message: "game 1" });
});

Deno.test("tournament() stops when its signal is aborted", async () => {
  const controller = new AbortController(), onProgress = () => controller.abort("enough");
  const running = tournament(SMALL, { games: 1e12, signal: controller.signal, onProgress });
  assert.equal(await running.catch((reason) => reason), "enough");
});

Deno.test("tournament() refuses bad options", async () => {
  await assert.rejects(tournament(SMALL, { games: 0 }), /"games" must be a whole number/);
  await assert.rejects(tournament(SMALL, { players: [] }), /"players"/);
  assert.throws(() => batchPlayer()({ setup: SMALL, first: 0, games: 1 }), /"first"/);
});

Deno.test("tournament() reports, on the way, the results of shorter tournaments", async () => {
  const setup = { scenario: SCENARIOS.wild, seed: 1 }, reports = [];
  const players = [slowPlayer(40), slowPlayer(0)];
  await tournament(setup, { games: 300, players, onProgress: (_, soFar) => reports.push(soFar()) });
  assert.ok(reports.length > 3);
  for (const report of reports) {
    assert.deepEqual(report, await tournament(setup, { games: report.games }));
  }
});

Deno.test("tournament() on this thread hears a signal that a timer aborts", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort("enough"));
  const options = { games: 1e12, signal: controller.signal };
  await assert.rejects(tournament({ scenario: SCENARIOS.wild, seed: 1 }, options), /enough/);
});

Deno.test("tournament() refuses a missing setup or options that are no object", async () => {
  await assert.rejects(tournament(), { name: "InputError" });
  await assert.rejects(tournament({ scenario: SCENARIOS.wild, seed: 1 }, null), {
    name: "InputError",
  });
});
