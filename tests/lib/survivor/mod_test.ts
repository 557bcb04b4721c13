// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../lib/input_error.ts";
import * as survivor from "../../../lib/survivor/mod.ts";

Deno.test("each of Survivor's functions refuses missing arguments with an InputError", async () => {
  const { Game, batchPlayer, ...rest } = survivor;
  const calls = [(setup) => new Game(setup), batchPlayer(), ...Object.values(rest)];
  for (const call of calls.filter((each) => typeof each === "function")) {
    for (const argument of [undefined, {}, { first: 1, games: 1 }]) {
      await assert.rejects(async () => await call(argument), InputError, call.name);
    }
  }
});
