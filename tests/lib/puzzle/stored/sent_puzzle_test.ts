// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { formatSentPuzzle, parseSentPuzzle } from "../../../../lib/puzzle/stored/sent_puzzle.ts";
import { boardFrom } from "../fixtures.ts";

const SENT = {
  save: '{"version":2,"setup":{"picture":"photo-0123456789abcdef","rows":2,"columns":2,' +
    '"turns":true,"seed":5,"eitherWay":true,"groups":false},"deal":[[2,1],[0,0],[3,2],[1,1]],' +
    '"moves":[],"undone":[],"elapsed":0,"hints":0,"playedAt":0}',
  message: "Guess where",
  image: "data:image/png;base64,AAAA",
};

Deno.test("a sent puzzle holds the deal, and none of the sender's moves", () => {
  const { save: { setup, game }, message, image } = parseSentPuzzle(SENT);
  assert.deepEqual(game.deal, boardFrom("2' 0 / 3'' 1'"));
  const played = {
    ...game,
    moves: [{ kind: "turn", cell: 0 }],
    undone: [{ kind: "turn", cell: 1 }],
  };
  assert.deepEqual(formatSentPuzzle({ setup, game: played, message, image }), SENT);
});

Deno.test("parseSentPuzzle() refuses damage, and a picture that is not inside the file", () => {
  const changes = [{ save: 5 }, { message: {} }, { image: undefined }, { image: "photo.png" }];
  for (const content of [null, "text", ...changes.map((change) => ({ ...SENT, ...change }))]) {
    assert.throws(() => parseSentPuzzle(content), InputError);
  }
});
