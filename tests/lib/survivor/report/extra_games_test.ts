// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { extraGamesFor, playExtraGames } from "../../../../lib/survivor/report/extra_games.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";

const setup = { scenario: SCENARIOS.classic, seed: 7, programs: [] };

/** A pool of two threads, whose recordings have so many characters. */
function poolOf(characters) {
  const record = ({ game }) => ({ game, programs: [{ answers: "A".repeat(characters) }] });
  return { players: [batchPlayer(), batchPlayer()], run: (_job, input) => record(input) };
}

Deno.test("extraGamesFor() gives a twentieth of the tournament's, within bounds", () => {
  assert.deepEqual([1, 10, 200, 1000, 1e6].map(extraGamesFor), [1, 3, 10, 50, 100]);
});

Deno.test("each wolf alone does as it does when added to wild", async () => {
  const { alone, waysToDie } = await playExtraGames(setup, 2000, { pool: poolOf(1) });
  const known = { "sweeper-wolf": 0.096, "stone-wolf": 0.636, "bear-wolf": 0.512 };
  assert.deepEqual(alone.map(({ species }) => species), Object.keys(known));
  for (const { species, survival, margin } of alone) {
    assert.ok(Math.abs(survival - known[species]) < 2 * margin && margin < 0.02, species);
  }
  assert.deepEqual(waysToDie, (await tournament(setup, { games: 100, deaths: true })).waysToDie);
});

Deno.test("only as many replays are kept as fit in 3 MB beside the viewer", async () => {
  const kept = async (characters) => {
    const { replays } = await playExtraGames(setup, 3, { pool: poolOf(characters) });
    return replays.map(({ game }) => game);
  };
  assert.deepEqual(await kept(700_000), [1, 2, 3]);
  // 30 species that all live, and move at random, need 1.2 million characters a game.
  assert.deepEqual(await kept(1_200_000), [1]);
  assert.deepEqual(await kept(2_500_000), []);
});

Deno.test("a game that cannot be recorded costs the report only its replay", async () => {
  const pool = { ...poolOf(1), run: () => Promise.reject(new InputError("Too long.")) };
  const { replays, alone } = await playExtraGames(setup, 3, { pool });
  assert.deepEqual([replays.length, alone.length], [0, 3]);
});
