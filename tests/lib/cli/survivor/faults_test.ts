// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, cliCommand } from "../../../support/cli.ts";
import { permittedTest } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { wolf } from "../../survivor/samples.ts";
import { folderWith, SHORT, survivor, withSpecies } from "./commands.ts";

const TOURNAMENT = "tournament short.json --seed 1 --games 6";
const WALKER = wolf({ move: 'return "NESW"[Math.floor(Math.random() * 4)]' });
/** It forfeits about every other game. */
const THROWER = wolf({
  top: "const luck = Math.random();",
  move: 'return luck < 0.5 ? null.x : "."',
});
const LOOPER = wolf({ move: 'while (view.turn === 12); return "."' });

/** Checks that `culprit`, beside `others`, is disqualified and changes nothing for them. */
async function assertDisqualified(
  culprit,
  message,
  { others = { "a.js": WALKER }, ...options } = {},
) {
  const words = `${TOURNAMENT} --json --workers 1`;
  const { code, stdout } = await withSpecies({ "culprit.js": culprit, ...others }, words, options);
  const { faults: [fault, ...more], species } = JSON.parse(stdout);
  assert.deepEqual([code, fault.species, fault.kind, more], [1, "culprit", "disqualified", []]);
  assert.match(fault.message, message);
  assert.deepEqual(species, JSON.parse((await withSpecies(others, words)).stdout).species);
}

permittedTest("a class finishes, and lists each fault with a command that repeats it", async () => {
  using folder = folderWith({
    "class/walker.js": WALKER,
    "class/thrower.js": THROWER,
    "class/unclosed.ts": "export default class {",
    "class/classless.js": "export default 1",
    "class/snake.py": "pass",
  });
  const run = (words) => survivor(words, { cwd: folder.root });
  const [json, text] = await Promise.all(
    [" --json", ""].map((format) => run(`${TOURNAMENT} --species class${format}`)),
  );
  const { species, faults } = JSON.parse(json.stdout);
  assert.deepEqual([json.code, text.code], [1, 1]);
  assert.deepEqual(species.map(({ name }) => name), ["stone", "lion", "thrower", "walker"]);
  assert.deepEqual(Object.keys(faults[0]), ["species", "kind", "games", "message"]);
  assert.deepEqual(faults.map(({ species, kind }) => `${species} ${kind}`), [
    "classless not-entered",
    "snake not-entered",
    "unclosed not-entered",
    "thrower forfeit",
  ]);
  assert.ok(faults[3].games > 0 && faults[3].games < 6 && species[2].survival > 0);
  assert.doesNotMatch(json.stdout, /class\//);

  const replays = [...text.stdout.matchAll(/^ {2}\S+: (.*)\n {2}gridgames survivor (.*)$/gm)];
  assert.equal(replays.length, 3);
  for (const [, cause, words] of replays) {
    const { stdout, stderr } = await run(words);
    assert.ok((stdout + stderr).includes(cause), `${words}\n${stdout}${stderr}`);
  }
});

permittedTest("a class has the same results and faults in shards", async () => {
  using folder = folderWith({ "c/a.js": WALKER, "c/b.js": THROWER, "c/d.js": "{", "parts/": "" });
  const run = (words) => survivor(words, { cwd: folder.root });
  const shard = (i) => run(`${TOURNAMENT} --species c --shard ${i}/2 --out parts/${i}.json`);
  const [whole] = await Promise.all([run(`${TOURNAMENT} --species c`), shard(1), shard(2)]);
  assert.match(whole.stdout, /^2 faults$/m);
  assert.deepEqual(await run("merge parts"), whole);
});

permittedTest("a wolf that hangs is disqualified, with --allow-read alone too", async () => {
  for (const allow of [["-A"], ["--allow-read"]]) {
    await assertDisqualified(LOOPER, /game 1, turn 12: .*endless loop/, { allow });
  }
});

permittedTest("a wolf that leaks is disqualified, and not its busy neighbour", async () => {
  const leaker = wolf({
    top: "const kept = [];",
    move: 'kept.push(new Uint8Array(5e5)); return "."',
  });
  const busy = wolf({ move: 'this.scratch = new Array(20_000).fill(view.turn); return "."' });
  await assertDisqualified(leaker, /too much memory/, { others: { "busy.js": busy } });
});

permittedTest("a wolf that fills the memory in one call is disqualified", async () => {
  const attack = "for (const kept = [];;) kept.push(new Uint8Array(2e7).fill(1));";
  await assertDisqualified(wolf({ attack }), /too much memory/);
});

permittedTest("a wolf that brings V8 down is disqualified", async () => {
  await assertDisqualified(wolf({ move: '"ab".repeat(1e8).split("")' }), /turn 0: It crashed/);
});

permittedTest("a file that brings the compiler down is left out", async () => {
  const { code, stdout } = await withSpecies({ "a.js": WALKER, "deep.ts": "[".repeat(300_000) });
  assert.deepEqual([code, JSON.parse(stdout).faults.map(({ species }) => species)], [1, ["deep"]]);
});

permittedTest("a lone wolf that hangs ends the run", async () => {
  const result = await withSpecies({ "w.js": wolf({ top: "for (;;);" }) }, "run --seed 1 --game 3");
  assertRefused(result, /w\.js: game 3, before the first turn: .*endless loop/);
});

terminalTest("Ctrl-C prints the games so far, as a shorter tournament would", async (terminal) => {
  terminal.folder.write("short.json", SHORT);
  terminal.folder.write("w.js", WALKER);
  const words = "tournament short.json --species w.js --seed 1 --json --games";
  terminal.run(cliCommand(["survivor", ...words.split(" "), "100000000", "--out", "so-far.json"]));
  await terminal.waitFor(/Playing .* of 100,000,000 games/);
  terminal.press("C-c");
  await terminal.waitFor(/Interrupted after [\d,]+ of 100,000,000 games\.\nexit 130/);
  const soFar = JSON.parse(Deno.readTextFileSync(terminal.folder.path("so-far.json")));
  const { stdout } = await survivor(`${words} ${soFar.games}`, { cwd: terminal.folder.root });
  assert.deepEqual(soFar, { ...JSON.parse(stdout), interrupted: true });
});
