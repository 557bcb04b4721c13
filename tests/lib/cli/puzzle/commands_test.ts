// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { readImage } from "../../../../lib/cli/puzzle/image/file.ts";
import { arrange, crop } from "../../../../lib/puzzle/image/cut.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { paintPicture } from "../../../../lib/puzzle/pictures/paint.ts";
import { drawTile } from "../../../../lib/puzzle/solver/layout/draw.ts";
import { cutTiles } from "../../../../lib/puzzle/solver/layout/tiles.ts";
import { assertRefused, cliCommand, runCli } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { looksTheSame, neighbourAccuracy } from "../../puzzle/solver/accuracy.ts";
import { scrambled } from "../../puzzle/solver/found.ts";
import { encoded } from "./image/files.ts";

const photo = paintPicture("reef", { width: 333, height: 250 });

/** A test in a folder that holds photo.png. `puzzle` runs a command line there. */
function commandTest(name, body) {
  permittedTest(name, async () => {
    using folder = scratchFolder();
    folder.write("photo.png", await encoded("PNG", photo));
    const puzzle = (line, options) =>
      runCli(["puzzle", ...line.split(" ")], { cwd: folder.root, ...options });
    await body(puzzle, folder);
  });
}

commandTest("puzzle solve restores what scramble writes by default", async (puzzle, folder) => {
  const scrambled = await puzzle("scramble --out s.png");
  assert.match(scrambled.stderr, /^Seed \d+ .*\n$/);
  assert.match(
    scrambled.stdout,
    /16 pieces of 240 px.*\n {2}gridgames puzzle solve s.png --grid 4x4/,
  );
  const solved = await puzzle("solve s.png --out r.png");
  assert.deepEqual([solved.code, solved.stdout], [0, "Wrote r.png.\n"]);
  assert.doesNotMatch(solved.stderr, /warning/);
  assert.ok(looksTheSame(paintPicture("balloons"), await readImage(folder.path("r.png"))));
});

commandTest("puzzle scramble crops, says so, and deals by its seed", async (puzzle, folder) => {
  const { stderr } = await puzzle("scramble photo.png --piece 60 --seed 7 --out s.png");
  assert.equal(
    stderr,
    "Cropped from 333 by 250 pixels to 300 by 240 pixels, to fit square pieces.\n",
  );
  const grid = { rows: 4, columns: 5 };
  const expected = arrange(crop(photo, { ...grid, side: 60 }), deal(grid, { seed: 7 }));
  assert.deepEqual(await readImage(folder.path("s.png")), expected);
});

commandTest("puzzle solve takes the flags and formats that scramble took", async (puzzle) => {
  for (
    const [source, flags, file] of [
      ["photo.png", "--grid 3x5", "a.jpg"],
      ["photo.png", "--piece 47 --no-turns", "b.bmp"],
      ["photo.png", "--grid 1x4", "c.png"],
      ["Harbour", "--grid 5x2", "d.png"],
      ["reef", "--piece 170", "e.png"],
    ]
  ) {
    await puzzle(`scramble ${source} ${flags} --seed 3 --out ${file}`);
    const board = JSON.parse((await puzzle(`solve ${file} ${flags} --json`)).stdout);
    const dealt = deal(board, { seed: 3, turns: !flags.includes("--no-turns") });
    assert.equal(neighbourAccuracy(dealt, board), 1, flags);
  }
});

commandTest(
  "puzzle solve reads standard input with no permission, and prints a table",
  async (puzzle) => {
    const cells = [{ piece: 1, turns: 0 }, { piece: 0, turns: 0 }, { piece: 2, turns: 1 }];
    const row = crop(photo, { rows: 1, columns: 5 });
    cells.push({ piece: 3, turns: 0 }, { piece: 4, turns: 0 });
    const input = await encoded("PNG", arrange(row, { rows: 1, columns: 5, cells }));
    const { stdout } = await puzzle("solve - --grid 1x5", { input, allow: [] });
    assert.equal(stdout, "1↑ 0↑ 2← 3↑ 4↑\n");
  },
);

commandTest("puzzle solve finds the grid, and names it when given another", async (puzzle) => {
  await puzzle("scramble photo.png --grid 6x8 --out wide.png");
  assert.match((await puzzle("solve wide.png")).stderr, /^Placed 48 pieces of 41 px \(6x8\)/);
  assert.match(
    (await puzzle("solve wide.png --grid 3x4")).stderr,
    /^warning: 3x4 .* looks cut into 6x8\.\nPlaced 12 pieces/,
  );
});

commandTest("puzzle solve takes oblong pieces, and says how sure it is", async (puzzle, folder) => {
  const { picture, dealt } = scrambled(photo, { width: 111, height: 50 });
  folder.write("s.png", await encoded("PNG", picture));
  for (const flags of ["", " --grid 5x3", " --piece 111x50"]) {
    const { stdout, stderr } = await puzzle(`solve s.png --json${flags}`);
    const { confidence, sure, doubtful, ...board } = JSON.parse(stdout);
    assert.deepEqual(Object.keys(board), ["rows", "columns", "cells"]);
    assert.deepEqual([neighbourAccuracy(dealt, board), confidence, sure, doubtful], [
      1,
      1,
      true,
      [],
    ]);
    assert.match(
      stderr,
      /^Placed 15 pieces of 111 by 50 px .*\n.* not turned\.\nSure of the result/,
    );
  }
});

commandTest("puzzle solve takes a folder or several files as tiles", async (puzzle, folder) => {
  const { picture, layout } = scrambled(photo, { width: 111, height: 125 });
  const names = [..."abcdef"].map((name) => `tiles/${name}.png`);
  Deno.mkdirSync(folder.path("tiles/older"), { recursive: true });
  folder.write("tiles/notes.txt", "Not a picture");
  for (const [piece, name] of names.entries()) {
    folder.write(name, await encoded("PNG", drawTile(cutTiles(picture, layout), piece)));
  }
  const whole = await puzzle("solve tiles --json --out r.png", {
    allow: ["--allow-read", "--allow-write"],
  });
  assert.match(whole.stderr, /^Passed over 2 files .*: tiles\/notes\.txt and tiles\/older\./);
  assert.deepEqual(await readImage(folder.path("r.png")), photo);
  assert.deepEqual(JSON.parse(whole.stdout).files, names);
  assert.equal((await puzzle(`solve ${names.toReversed().join(" ")} --json`)).stdout, whole.stdout);
  assertRefused(await puzzle(`solve photo.png ${names.join(" ")}`), /photo\.png is 333 by 250/);
  assertRefused(await puzzle("solve tiles/older"), /no image/);
});

commandTest("puzzle commands refuse bad input, and write nothing", async (puzzle, folder) => {
  folder.write("notes.png", "Not a picture");
  for (
    const [line, message] of [
      ["scramble", /Add --out/],
      ["scramble ballons --out o.png", /Did you mean the built-in picture "balloons"/],
      ["scramble --out o.webp", /must end in \.png/],
      ["scramble --grid 2x2 --piece 9 --out o.png", /do not go together/],
      ["scramble photo.png --piece 2 --out o.png", /photo\.png: .*20,750 pieces/],
      ["scramble --out photo.png", /photo\.png exists\. Add --force/],
      ["solve notes.png --out o.png", /notes\.png: This is not an image/],
      ["solve photo.png --out o.png", /photo\.png: No cuts show.* give the --grid or --piece/],
      ["solve photo.png --grid 73x137 --out o.png", /10,000 pieces/],
    ]
  ) assertRefused(await puzzle(line), message);
  assertRefused(await puzzle("solve photo.png", { allow: [] }), /--allow-read/);
  assert.deepEqual(folder.list(), ["notes.png", "photo.png"]);
  assert.equal((await puzzle("scramble photo.png --out photo.png --force")).code, 0);
});

terminalTest("puzzle solve shows progress, and Ctrl-C leaves no file", async (terminal) => {
  const { root: cwd } = terminal.folder;
  await runCli(["puzzle", "scramble", "--piece", "10", "--out", "s.png"], { cwd });
  terminal.run(cliCommand(["puzzle", "solve", "s.png", "--piece", "10", "--out", "r.png"]));
  await terminal.waitFor(/Solving [█░]+ \d+%/);
  terminal.press("C-c");
  await terminal.waitFor(/\^C[^]*\$\s*$/);
  assert.deepEqual(terminal.folder.list(), [".tmux", "s.png"]);
});
