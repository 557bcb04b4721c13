// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { describeCrash } from "../../../../../lib/cli/survivor/foreign/crash.ts";

const CRASHES = [
  [
    "w.py",
    'my error log\nTraceback:\n  File "/a/w.py", line 9, in main\n  File "/a/w.py", line 4, in move\n' +
    "    raise KeyError(3)\nKeyError: 3\n",
    "KeyError: 3 (line 4).",
  ],
  [
    "w.java",
    'Exception in thread "main" java.lang.ArithmeticException: / by zero\n' +
    "\tat Wolf.error(Wolf.java:7)\n\tat Game.play(Wolf.java:30)\n",
    'Exception in thread "main" java.lang.ArithmeticException: / by zero (line 7).',
  ],
  [
    "w.rb",
    "/a/w.rb:3:in `move': no (RuntimeError)\n\tfrom /a/w.rb:8:in `<main>'\n",
    "w.rb:3:in `move': no (RuntimeError) (line 3).",
  ],
];

Deno.test("describeCrash() finds the error and its line, and leaves out the folder", () => {
  for (const [name, errors, expected] of CRASHES) {
    const { cause } = describeCrash({ code: 1, signal: null }, { errors, file: `/a/${name}` });
    assert.equal(cause, `It exited with code 1: ${expected}`);
  }
  assert.deepEqual(
    describeCrash({ code: 139, signal: "SIGSEGV" }, { errors: "", file: "/a/w.c" }),
    {
      cause: "It was ended by a segmentation fault.",
    },
  );
});
