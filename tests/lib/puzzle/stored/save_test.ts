// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError, outcomeOf } from "../../../../lib/input_error.ts";
import { boardOf, newGame, play, redo, undo } from "../../../../lib/puzzle/game/game.ts";
import { par } from "../../../../lib/puzzle/game/par.ts";
import { formatSave, parseSave } from "../../../../lib/puzzle/stored/save.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";
import { boardFrom, movesOf, setups, steps } from "../fixtures.ts";

const VERSION_1 = '{"version":1,"setup":{"picture":"reef","rows":2,"columns":2,"turns":true,' +
  '"seed":5},"deal":[[2,1],[0,0],[3,3],[1,2]],"moves":[[0,1],[2]],"undone":[[3]],' +
  '"elapsed":61500,"hints":1,"playedAt":1798900000000}';

const VERSION_2 = '{"version":2,"setup":{"picture":"reef","rows":2,"columns":2,"turns":true,' +
  '"seed":5,"eitherWay":true,"groups":true},"deal":[[2,1],[0,0],[3,2],[1,1]],' +
  '"moves":[[2,-1],[0,2,0,0,1],[2],[3]],"undone":[[0,1]],"elapsed":61500,"hints":1,' +
  '"playedAt":1798900000000}';

const saves = fc.tuple(setups, steps, fc.nat()).map(([setup, steps, count]) => {
  const game = undo(undo(movesOf(steps, setup).reduce(play, newGame(setup, setup))));
  return { setup, game, elapsed: count, hints: count % 7, playedAt: count * 1000 };
});

Deno.test("parseSave() opens a save of version 1", () => {
  const save = parseSave(VERSION_1);
  assert.deepEqual(boardOf(save.game).cells.map(Object.values), [[0, 0], [2, 1], [3, 0], [1, 2]]);
  assert.deepEqual(save.game.undone, [{ kind: "turn", cell: 3 }]);
  assert.deepEqual([save.elapsed, save.hints, save.setup.seed], [61500, 1, 5]);
  assert.deepEqual([save.setup.groups, save.setup.eitherWay], [false, false]);
});

Deno.test("parseSave() opens a save of version 2", () => {
  const save = parseSave(VERSION_2);
  assert.deepEqual(boardOf(save.game), boardFrom("3' 1' / 2'' 0'"));
  assert.deepEqual([save.setup.groups, save.setup.eitherWay], [true, true]);
  assert.equal(formatSave(save), VERSION_2);
});

Deno.test("parseSave() returns what formatSave() was given", () => {
  check([saves], (save) => assert.deepEqual(parseSave(formatSave(save)), save));
});

Deno.test("parseSave() refuses a later version, a repeated piece and a move off the board", () => {
  assert.throws(() => parseSave(VERSION_1.replace('"version":1', '"version":3')), /newer/);
  assert.throws(() => parseSave(VERSION_1.replace("[3,3]", "[2,3]")), /damaged in its deal/);
  assert.throws(() => parseSave(VERSION_1.replace("[[3]]", "[[4]]")), /from 0 to 3, not 4/);
});

Deno.test("parseSave() gives a value or an InputError for any text", () => {
  checkParserIsTotal(parseSave, saves.map(formatSave));
});

Deno.test("parseSave() gives a playable game or an InputError, whatever a key holds", () => {
  const keys = fc.constantFrom(...Object.keys(JSON.parse(VERSION_2)), "picture", "rows", "turns");
  check([keys, fc.jsonValue()], (key, junk) => {
    const data = JSON.parse(VERSION_2, (name, value) => name === key ? junk : value);
    const save = outcomeOf(() => parseSave(JSON.stringify(data)));
    if (save instanceof InputError) return;
    assert.equal(boardOf(redo(save.game)).cells.length, 4);
    assert.ok(par(save.game) > 0);
  }, 1000);
});
