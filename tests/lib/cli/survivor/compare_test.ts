// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { wolf } from "../../survivor/samples.ts";
import { outputOf, survivor } from "./commands.ts";

/** A folder with a short scenario, and wolves in two subfolders. */
function classroom() {
  const folder = scratchFolder();
  folder.write("short.json", '{"width": 40, "height": 40, "turns": 60, "species": ["lion"]}');
  for (const [name, attack] of [["old", "paper"], ["new", "scissors"]]) {
    Deno.mkdirSync(folder.path(name));
    folder.write(`${name}/wolf.js`, wolf({ attack: `return "${attack}"` }));
  }
  return folder;
}

const GAMES = "short.json --seed 4 --games 12 --workers 1";

permittedTest("survivor compare --try enters each wolf last, as a tournament would", async () => {
  using folder = classroom();
  folder.write(
    "rival.js",
    wolf({ move: 'return Math.random() < 0.01 ? "N" : "."', attack: 'return "paper"' }),
  );
  const run = (words) => outputOf(`${words} ${GAMES}`, { cwd: folder.root });
  const words = "compare --try old/wolf.js --try new/wolf.js --species rival.js";
  const { variants, ...rest } = JSON.parse(await run(`${words} --json`));
  assert.deepEqual(rest, { seed: 4, games: 12 });
  assert.deepEqual(variants.map(({ name }) => name), ["old/wolf.js", "new/wolf.js"]);
  const plain = JSON.parse(await run("tournament --species rival.js --species new/wolf.js --json"));
  variants[1].species.forEach(({ difference, differenceMargin, ...own }, i) => {
    const { name, survival, margin } = plain.species[i];
    assert.deepEqual(own, { name, survival, margin });
    assert.ok(Math.abs(survival - variants[0].species[i].survival - difference) < 1e-12);
    assert.ok(differenceMargin > 0);
  });
  const text = await run(words);
  assert.match(text, /^new\/wolf\.js +[\d.]+% +\+[\d.]+ ± [\d.]+ +better +│ +─*●─*$/m);
  assert.match(text, /^new\/wolf\.js is better than old\/wolf\.js, by /m);
});

permittedTest("survivor compare --vary gives a grid in long form, with no permission", async () => {
  const words = "compare wild --vary lion.count=50,100 --vary Turns=10,20 --seed 1 --games 9 --csv";
  const rows = (await outputOf(words, { allow: [] })).trimEnd().split("\n");
  assert.equal(
    rows[0],
    "variant,lion.count,turns,species,survival,margin,difference,differenceMargin,verdict,games,seed",
  );
  assert.equal(rows.length, 1 + 4 * 3);
  assert.match(
    rows[6],
    /^"lion\.count=50, turns=20",50,20,bear,[\d.]+,[\d.]+,-[\d.]+,[\d.]+,worse,9,1$/,
  );
});

permittedTest("survivor compare lists faults, and gives all variants the same field", async () => {
  using folder = classroom();
  folder.write("unloadable.js", wolf({ top: "throw 1;" }));
  folder.write("rival.js", wolf({ top: "throw 2;" }));
  folder.write("thrower.js", wolf({ move: "throw 3;" }));
  const run = (words) => survivor(`compare ${GAMES} --json ${words}`, { cwd: folder.root });
  const { code, stdout, stderr } = await run(
    "--try unloadable.js --try old --try thrower.js --species rival.js",
  );
  const { variants, faults } = JSON.parse(stdout);
  assert.equal(code, 1);
  assert.deepEqual(faults.map(({ species, kind, games }) => [species, kind, games]), [
    ["rival", "not-entered", 0],
    ["unloadable", "not-entered", 0],
    ["thrower", "forfeit", 12],
  ]);
  assert.match(
    stderr,
    /survivor run short\.json --species rival\.js --species thrower=thrower\.js/,
  );
  assert.deepEqual(variants, JSON.parse((await run("--try old --try thrower.js")).stdout).variants);
});

permittedTest("survivor compare refuses what it cannot read", async () => {
  for (
    const [words, message] of [
      ["", /nothing to compare/],
      [" --vary width=9", /nothing to compare/],
      [" --vary width", /must be KEY=A,B,C/],
      [" --vary widht=8,9", /Did you mean "width"/],
      [" --vary turns=500,1,000", /Write thousands as 1000/],
      [" --vary lion.attack=rock,papr", /lion\.attack=papr: .*Did you mean "paper"/],
    ]
  ) assertRefused(await survivor(`compare --seed 1${words}`), message);
});
