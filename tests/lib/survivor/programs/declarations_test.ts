// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { declaredNames } from "../../../../lib/survivor/programs/declarations.ts";
import { parseModule } from "../../../../lib/survivor/programs/module.ts";
import { TRUSTING_HOST } from "../../../../lib/survivor/programs/realm.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { setupOf, wolf } from "../samples.ts";

const namesIn = (source) => declaredNames(parseModule(source).body);

Deno.test("declaredNames() lists the names of a file that only declares", () => {
  const source = `// A comment (with brackets).
    const STEPS = { north: [0, -1], "east": [1, 0.5], none: null }
    let count = 0; /* } */
    function helper({ x }) { return "}" + x; }
    class Wolf { field = () => 1; move() { return STEPS[0]; } }
    export default Wolf;`;
  assert.deepEqual(namesIn(source), ["STEPS", "count", "helper", "Wolf"]);
});

Deno.test("declaredNames() gives nothing for a file that may run code or hide a variable", () => {
  const tops = [
    "const seen = new Map;",
    "const next = (() => 0)();",
    "const luck = Math.random();",
    "let a = 1, hidden;",
    "const pattern = /a/g;",
    "const data = { get x() { return 1; } };",
    "{ let hidden = 0; }",
    "class A { static #n = 0; }",
    "class A extends Map {}",
    "class A { [console.log(1)]() {} }",
    "class A { get /**/ [console.log(1)]() {} }",
  ];
  for (const top of tops) assert.equal(namesIn(wolf({ top })), undefined, top);
});

Deno.test("nothing that a game changes in a file's declarations reaches the next game", () => {
  const top = "let n = 0; const data = { list: [0], __proto__: { n: 0 } }; function helper() {}";
  const changes = [
    ["n", "n++"],
    ["data.list[0]", "data.list[0] = -0"],
    ["data.list.length", "data.list.push(1)"],
    ["data.n", "Object.getPrototypeOf(data).n++"],
    ["Object.isExtensible(data)", "Object.preventExtensions(data)"],
    ["Object.keys(data)", 'Object.defineProperty(data, "list", { enumerable: false })'],
    ["helper.name", "helper = Math.abs"],
    ["helper.prototype.n", "helper.prototype.n = 1"],
    ["this.constructor.n", "this.constructor.n = 1"],
    ["this.move.n", "this.move.n = 1"],
    ["globalThis.kept", "globalThis.kept = 1"],
  ];
  for (const [read, change] of changes) {
    const source = wolf({ top, birth: `console.log(Object.is(${read}, -0), ${read}); ${change};` });
    assert.ok(namesIn(source), source);
    const printed = [];
    const play = batchPlayer({ ...TRUSTING_HOST, print: (text) => printed.push(text) });
    const setup = setupOf({ turns: 1, programmedCount: 1, species: ["stone"] });
    play({ setup: { ...setup, programs: [{ file: "w.js", source }] }, first: 1, games: 3 });
    assert.deepEqual(printed, Array(3).fill(printed[0]), change);
  }
});
