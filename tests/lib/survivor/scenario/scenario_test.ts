// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  formatScenario,
  parseScenario,
  readScenario,
  SCENARIOS,
} from "../../../../lib/survivor/scenario/scenario.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";
import { scenarios } from "../samples.ts";

const wolf = (changes) => ({
  species: [{ name: "w", move: ".", attack: { rock: 1 }, ...changes }],
});

Deno.test("parseScenario() reads every form of the format", () => {
  const text = `{ "height": 40, "species": [
    "stone",
    { "name": "lion", "count": 250 },
    { "name": "bear", "attack": "rock" },
    { "name": "pacer", "count": 7, "move": "we", "attack": { "scissors": 3, "rock": 0.5, "paper": 0 } },
    { "name": "knight", "move": { "anyOf": [[1, 2], [-2, 1]] }, "attack": { "paper": 1 } },
    { "name": "ghost", "move": "teleport", "attack": { "rock": 1 } }
  ] }`;
  assert.deepEqual(parseScenario(text), {
    width: 82,
    height: 40,
    turns: 1000,
    species: [
      { name: "stone", count: 100, move: ".", attack: { rock: 1 } },
      { name: "lion", count: 250, move: "S E", attack: { paper: 1, scissors: 1 } },
      { name: "bear", count: 100, move: "S4 E4 N4 W4", attack: { rock: 1 } },
      { name: "pacer", count: 7, move: "W E", attack: { rock: 0.5, scissors: 3 } },
      { name: "knight", count: 100, move: { anyOf: [[1, 2], [-2, 1]] }, attack: { paper: 1 } },
      { name: "ghost", count: 100, move: "teleport", attack: { rock: 1 } },
    ],
  });
});

Deno.test("parseScenario() reads a file as people save it", () => {
  const saved =
    '\ufeff\r\n{\r\n\u00a0\u00a0"SPECIES": ["Stone", {"Name": " LION "}, "bear"],\t"Turns": 1e3}';
  assert.deepEqual(parseScenario(saved), SCENARIOS.wild);
  assert.deepEqual(parseScenario(" Wild\n"), SCENARIOS.wild);
  const [a, b] = [{ ANYOF: [[0, 1]] }, "Teleport"].map((move) =>
    readScenario(wolf({ move })).species[0]
  );
  assert.deepEqual([a.move, b.move], [{ anyOf: [[0, 1]] }, "teleport"]);
});

Deno.test("parseScenario() says what is wrong, and suggests the mend", () => {
  const faults = [
    [{ species: ["lion"], turn: 5 }, /no key "turn"\. Did you mean "turns"/],
    [{ species: ["stone", "loin"] }, /species 2: There is no species "loin"\. Did you mean "lion"/],
    [{ species: ["lion", "LION"] }, /Two species are named "lion"/],
    [{ turns: 5 }, /needs a list of species/],
    [{ species: [], anonymous: "yes" }, /"anonymous" must be true or false/],
    [{ species: [], programmedCount: 0 }, /"programmedCount" must be a whole number/],
    [{ species: [{ count: 3 }] }, /needs a "name"/],
    [{ species: ["lion"], width: "82" }, /"width" must be a whole number .* not the text "82"/],
    [{ species: ["lion"], height: null }, /"height" must be a whole number/],
    [["lion"], /must be an object/],
    [wolf({ file: "wolf.ts" }), /no key "file"/],
    [wolf({ count: 1.5 }), /species 1: "w": "count" must be a whole number/],
    [wolf({ move: undefined }), /"move" must be a route/],
    [wolf({ move: "teleprot" }), /Did you mean "teleport"/],
    [wolf({ move: { anyOf: [] } }), /"move" must be/],
    [wolf({ move: { anyOf: [1, 2] } }), /pair \[dx, dy\]/],
    [wolf({ move: { anyOf: [[0.5, 1]] } }), /offset .* whole number/],
    [wolf({ attack: undefined }), /"attack" must give weights/],
    [wolf({ attack: { scisors: 1 } }), /Did you mean "scissors"/],
    [wolf({ attack: { rock: -1, paper: 2 } }), /weight of rock/],
    [wolf({ attack: { rock: 0 } }), /weight above 0/],
  ];
  for (const [data, message] of faults) {
    assert.throws(() => parseScenario(JSON.stringify(data)), message);
  }
  assert.throws(() => parseScenario("clasic"), /Did you mean "classic"/);
  assert.throws(() => parseScenario('{"__proto__": {}}'), /no key "__proto__"/);
});

Deno.test("parseScenario() takes each limit, and refuses one more", () => {
  const many = (count) =>
    Array.from({ length: count }, (_, i) => wolf({ name: `s${i}` }).species[0]);
  const limits = [
    [4096, (width) => ({ ...wolf(), width })],
    [4096, (height) => ({ ...wolf(), height })],
    [10_000_000, (turns) => ({ ...wolf(), turns })],
    [200, (count) => ({ species: many(count) })],
    [1_000_000, (count) => wolf({ count })],
    [1_000_000, (count) => ({ species: ["lion", { name: "bear", count: count - 100 }] })],
    [100_000, (steps) => wolf({ move: `N${steps}` })],
  ];
  for (const [limit, make] of limits) {
    parseScenario(JSON.stringify(make(limit)));
    const message = new RegExp(limit.toLocaleString("en"));
    assert.throws(() => parseScenario(JSON.stringify(make(limit + 1))), message);
  }
  parseScenario(JSON.stringify(wolf()).padEnd(2 ** 20));
  assert.throws(() => parseScenario(JSON.stringify(wolf()).padEnd(2 ** 20 + 1)), /1 MB at most/);
});

Deno.test("parseScenario() returns what formatScenario() wrote", () => {
  const names = fc.string({ unit: "binary" }).map((name) => `<${name}>`);
  check([scenarios(), names], ({ species: [first, ...rest], ...board }, name) => {
    const scenario = { ...board, species: [{ ...first, name }, ...rest] };
    assert.deepEqual(parseScenario(formatScenario(scenario)), scenario);
  });
});

Deno.test("parseScenario() answers any text with a scenario or an InputError", () => {
  checkParserIsTotal(parseScenario, scenarios().map(formatScenario));
  const keys = fc.constantFrom("name", "count", "move", "attack");
  check([keys, fc.jsonValue()], (key, value) => {
    try {
      readScenario(wolf({ [key]: value }));
    } catch (error) {
      assert.equal(error.name, "InputError");
    }
  }, 1000);
});

Deno.test("parseScenario() refuses what could be read in two ways", () => {
  const parse = (fields) => parseScenario(`{"species": [{"name": "lion", ${fields}}]}`).species[0];
  assert.throws(() => parse('"count": 1.000'), /Write 1 or 1000\./);
  assert.throws(() => parse('"move": "S 4E"'), /count at character 3 could belong to either/);
  assert.equal(parse('"move": "S 4 E 2"').move, "S4 E2");
  assert.deepEqual(parse('"attack": {"rock": 1.000}').attack, { rock: 1 });
  assert.throws(() => parseScenario(JSON.stringify(wolf().species[0])), /This is one species/);
});
