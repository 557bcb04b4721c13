// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  LOOP_CHECK,
  withLoopChecks,
} from "../../../../viewer/blunder/code/javascript/loop_checks.ts";

const run = (code, check) => new Function(LOOP_CHECK, withLoopChecks(code))(check);

Deno.test("withLoopChecks() lets a check end each kind of loop", () => {
  const loops = [
    "while (true) {}",
    "do {} while(1)",
    "for (;;);",
    "for (let i = 0; ; i++) {}",
    "for (var a = [0];\n a;) {}",
  ];
  for (const loop of loops) {
    let checks = 0;
    assert.throws(() => run(loop, () => assert.ok(++checks < 5, "ended")), /ended/, loop);
  }
});

Deno.test("withLoopChecks() changes no result", () => {
  const programs = [
    "let n = 0; for (let i = 0; i < 4; i++) n += i; while (n < 9) n++; return n",
    "let n = 0; for (const i of [1, 2]) { n += i; } return n",
    "let n = ''; for (const c of ';;') n += c; return n",
    "/* it's */ return ['while (', \"for (;;)\", `while (${1})`]",
    "const meanwhile = () => 1, o = { while: () => 2 }; return meanwhile() + o.while()",
  ];
  for (const code of programs) assert.deepEqual(run(code, () => {}), new Function(code)(), code);
});
