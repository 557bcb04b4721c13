// Gives a JavaScript solution the `readline` and `print` that it has on CodinGame:
//   node --require ./docs/examples/blunder/codingame.cjs solution.js

const lines = require("node:fs").readFileSync(0, "utf8").split(/\r?\n/);
globalThis.readline = () => lines.shift();
globalThis.print = console.log;
