// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { CAUSES } from "../../../../lib/survivor/faults/limits.ts";
import { publicCause, publicFault } from "../../../../lib/survivor/report/public_fault.ts";

Deno.test("publicCause() names the cause in words that are not the entry's", () => {
  const cases = [
    [
      "move() threw TypeError: secret.x is not a function (line 3).",
      "move() threw an error (TypeError).",
    ],
    ["attack() threw SecretError: It does not compile.", "attack() threw an error."],
    [
      'move() must return "N", "E", "S", "W" or ".", not "secret".',
      "move() returned an invalid answer.",
    ],
    ["It does not compile. w.cpp:1:14: error: ‘secret’ was not declared", "It does not compile."],
    [
      "It exited with code 1: KeyError: '/home/secret' (line 4).",
      "It exited with code 1 (KeyError).",
    ],
    ["It was ended by SIGABRT: w.c:9: Assertion `secret > 0' failed.", "It crashed."],
    ["secret", "It failed."],
  ];
  for (const [cause, published] of cases) {
    const message = `secret.js: game 1, turn 2: ${cause}`;
    assert.equal(publicCause({ kind: "forfeit", message }), published);
  }
});

Deno.test("publicCause() knows each limit by its own first sentence", () => {
  for (const cause of Object.values(CAUSES)) {
    const message = typeof cause === "function" ? cause(10) : cause;
    assert.equal(publicCause({ kind: "disqualified", message }), /^.*?\./.exec(message)[0]);
  }
});

Deno.test("publicFault() keeps the place, and drops the message, the output and the command", () => {
  const place = { species: "w", kind: "forfeit", games: 2, game: 5, turn: 6, line: 7 };
  const fault = { ...place, message: "secret", printed: "secret", replay: "secret" };
  assert.deepEqual(publicFault(fault), { ...place, cause: "It failed." });
});
