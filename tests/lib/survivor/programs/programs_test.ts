// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Game } from "../../../../lib/survivor/game.ts";
import { playGame } from "../../../../lib/survivor/history.ts";
import { TRUSTING_HOST } from "../../../../lib/survivor/programs/realm.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { check } from "../../../support/property.ts";
import { animalsOf, scenarios, seeds, setupOf, wolf } from "../samples.ts";

const WILD = { scenario: { ...SCENARIOS.wild, turns: 60 }, seed: 1 };
const withWolf = (parts, setup = WILD) => ({
  ...setup,
  programs: [{ file: "dir/w.js", source: wolf(parts) }],
});
const play = (parts, options) => playGame(withWolf(parts), { host: TRUSTING_HOST, ...options });

/** A host that keeps what species print. */
function listener() {
  const lines = [];
  return {
    lines,
    host: { ...TRUSTING_HOST, print: (text) => lines.push(...text.trimEnd().split("\n")) },
  };
}

Deno.test("a programmed species plays the same game as the route that it follows", () => {
  const programmed = play({ move: 'return "NEE.SW"[view.turn % 6]', attack: 'return "paper"' });
  const species = [...WILD.scenario.species, { name: "w", move: "NEE.SW", attack: "paper" }];
  assert.deepEqual(programmed.species, playGame(setupOf({ turns: 60, species })).species);
});

Deno.test("view.at() shows the cells around an animal before anyone moves", () => {
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
  const move = `console.log(${JSON.stringify(around)}.map(([dx, dy]) => view.at(dx, dy)).join());
    return "NESW."[Math.floor(Math.random() * 5)]`;
  check([scenarios(undefined, { turns: 6 }), seeds], (scenario, seed) => {
    const { host, lines } = listener(), { width, height } = scenario;
    const game = new Game(withWolf({ move }, { scenario, seed }), { host });
    while (!game.over) {
      const animals = animalsOf(game, width).flat();
      const expected = animals.filter(({ species }) => species === scenario.species.length).map((
        self,
      ) =>
        around.map(([dx, dy]) => {
          const x = (self.x + dx + width) % width, y = (self.y + dy + height) % height;
          const there = dx === 0 && dy === 0
            ? self
            : animals.find((it) => it.x === x && it.y === y);
          return game.roster[there?.species]?.name;
        }).join()
      );
      game.step();
      assert.deepEqual(lines.splice(0), expected);
    }
  }, 100);
});

Deno.test("each animal has a memory of its own, and is told its opponent", () => {
  const { host, lines } = listener();
  const parts = {
    birth: "this.moves = 0",
    move: 'if (this.moves++ !== view.turn) throw "shared"; return "."',
    attack: 'console.log(opponent); return "rock"',
  };
  const game = new Game(withWolf(parts), { host }), opponents = [];
  while (game.step()) {
    for (const { winner, loser } of game.fights) {
      if (winner === 3) opponents.push(game.roster[loser].name);
      if (loser === 3) opponents.push(game.roster[winner].name);
    }
  }
  assert.ok(new Set(opponents).size >= 3);
  assert.deepEqual(lines.sort(), opponents.sort());
});

Deno.test("a species starts afresh in each game, with seeded chance", () => {
  const setup = withWolf({
    top: "let born = 0; globalThis.games = (globalThis.games ?? 0) + 1;",
    birth: 'if (++born > 100 || globalThis.games > 1) throw "carried over"',
    move: 'return "NESW"[Math.floor((this.random() + Math.random()) * 2)]',
  });
  const playBatch = batchPlayer(TRUSTING_HOST),
    aliveIn = (first) => playBatch({ setup, first, games: 1 }).alive;
  assert.deepEqual([1, 2, 1].map(aliveIn), [[44n, 63n, 72n, 38n], [37n, 64n, 69n, 35n], [
    44n,
    63n,
    72n,
    38n,
  ]]);
});

Deno.test("a species' fault names the file, the game and the turn", () => {
  const faults = [
    [{ top: "null.x" }, /before the first turn: Loading the file threw TypeError/],
    [{ birth: 'throw "no"' }, /before the first turn: The constructor threw "no"/],
    [{ birth: "this.attack = 1" }, /no attack\(opponent\) method/],
    [
      { move: 'if (view.turn === 7) throw new Error("x"); return "."' },
      /turn 7: move\(\) threw Error: x/,
    ],
    [{ move: 'return "n"' }, /turn 0: move\(\) must return "N", "E", "S", "W" or "\.", not "n"/],
    [{ move: "" }, /not undefined/],
    [{ move: "view.at(2, 0)" }, /takes -1, 0 or 1 twice, not 2 and 0/],
    [{ move: 'view.at("1", 0.5)' }, /takes -1, 0 or 1/],
    [{ move: 'throw "\\x1b[2J".repeat(999)' }, /threw "\\u001b\[2J.*…\.$/],
    [{ move: "throw new Proxy({}, { getPrototypeOf() { throw 1; } })" }, /cannot be shown/],
    [{ attack: 'return "spock"' }, /turn \d+: attack\(\) must return .* not "spock"/],
  ];
  for (const [parts, message] of faults) {
    assert.throws(() => play(parts, { game: 4 }), /^InputError: dir\/w\.js: game 4, /);
    assert.throws(() => play(parts, { game: 4 }), message);
  }
});

Deno.test("a host is told of every call into a species, and of its return", () => {
  const events = [];
  const host = {
    ...TRUSTING_HOST,
    enter: ({ program, game, turn }) => events.push([program, game, turn]),
    leave: () => events.push("left"),
  };
  const game = new Game(withWolf({}, setupOf({ width: 4096, species: ["stone"] })), {
    game: 5,
    host,
  });
  game.step();
  assert.deepEqual(events, [[0, 5, -1], "left", [0, 5, 0], "left"]);
});

Deno.test("programmed species need a host, and names of their own", () => {
  assert.throws(() => playGame(withWolf({})), /need a "host"/);
  const programs = [{ file: "Lion.ts", source: wolf() }];
  assert.throws(() => playGame({ ...WILD, programs }), /Two species are named "Lion"/);
});

Deno.test("an animal learns the board's size at birth", () => {
  const { host, lines } = listener();
  const source = wolf({ birth: "console.log(arguments[0].width, arguments[0].height)" });
  const scenario = { ...SCENARIOS.contest, height: 50, programmedCount: 1 };
  new Game({ scenario, seed: 1, programs: [{ file: "w.js", source }] }, { host });
  assert.deepEqual(lines, ["40 50"]);
});

Deno.test("console.assert() prints only when its claim is false", () => {
  const { host, lines } = listener();
  const top = 'console.assert(true, "no"); console.assert(1 > 2, "yes", 1); console.assert(0);';
  new Game(withWolf({ top }), { host });
  assert.deepEqual(lines, ["Assertion failed: yes 1", "Assertion failed"]);
});

Deno.test("a host is told which animal printed", () => {
  const heard = [];
  const host = { ...TRUSTING_HOST, print: (text, _, animal) => heard.push([text, animal]) };
  const parts = {
    top: 'let born = 0; console.log("top");',
    birth: "this.id = born++",
    move: 'if (this.id % 50 === 7) console.log(this.id); return "."',
  };
  new Game(withWolf(parts), { host }).step();
  assert.deepEqual(heard, [["top\n", undefined], ["7\n", 7], ["57\n", 57]]);
});
