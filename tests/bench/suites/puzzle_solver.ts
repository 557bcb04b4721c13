// @ts-nocheck: tests carry no types.
// The puzzle's commands, as whole processes.

import { imageWriter } from "../../../lib/cli/puzzle/image/file.ts";
import { deal } from "../../../lib/puzzle/game/deal.ts";
import { paintPicture, PICTURE_NAMES } from "../../../lib/puzzle/pictures/paint.ts";
import { neighbourAccuracy } from "../../lib/puzzle/solver/accuracy.ts";
import { cliCommand, runCli } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { peakMemory, report, time, timeProcess } from "../measure.ts";

export default async function () {
  using folder = scratchFolder();
  const scrambled = folder.path("scrambled.png");
  const scramble = (
    source,
    grid,
  ) => ["puzzle", "scramble", source, "--grid", grid, "--seed", "1", "--out", scrambled, "--force"];
  const solve = (
    grid,
  ) => [
    "puzzle",
    "solve",
    scrambled,
    "--grid",
    grid,
    "--out",
    folder.path("restored.png"),
    "--force",
  ];
  const seconds = async (args, runs) => await timeProcess(cliCommand(args), runs) / 1000;

  report("scramble, 4 by 4", await seconds(scramble("balloons", "4x4"), 5), { unit: " s" });
  report("solve, 4 by 4", await seconds(solve("4x4"), 5), { unit: " s" });

  const times = [];
  for (const name of PICTURE_NAMES) {
    await imageWriter(folder.path(`${name}.png`), {})(
      paintPicture(name, { width: 24 * 28, height: 18 * 28 }),
    );
    await runCli(scramble(folder.path(`${name}.png`), "18x24"));
    times.push(await seconds(solve("18x24"), 5));
  }
  report("solve, 432 turned pieces, the slowest picture", Math.max(...times), {
    unit: " s",
    atMost: 0.6,
  });

  for (const [label, grid, most] of [["4,320", "60x72", 3], ["10,000", "100x100", 10]]) {
    await runCli(scramble("reef", grid));
    let megabytes;
    const ms = await time(() => megabytes = peakMemory(cliCommand(solve(grid))));
    report(`solve, ${label} turned pieces`, ms / 1000, { unit: " s", atMost: most });
    report("  peak memory", megabytes, { unit: " MB" });
    const board = JSON.parse((await runCli([...solve(grid), "--json"])).stdout);
    report("  neighbours restored", 100 * neighbourAccuracy(deal(board, { seed: 1 }), board), {
      unit: "%",
    });
  }

  const photo = folder.path("photo.jpg");
  await imageWriter(photo, {})(paintPicture("harbour", { width: 4000, height: 3000 }));
  report("scramble, 12 megapixels, 3 by 4", await seconds(scramble(photo, "3x4"), 3), {
    unit: " s",
  });
  report("solve, 12 megapixels, 3 by 4", await seconds(solve("3x4"), 3), { unit: " s" });

  const huge = { width: 12_640, height: 9490 };
  const data = new Uint8ClampedArray(4 * huge.width * huge.height);
  await imageWriter(photo, { force: true })({ ...huge, data: data.fill(255) });
  report("scramble, 120 megapixels, peak memory", peakMemory(cliCommand(scramble(photo, "3x4"))), {
    unit: " MB",
    atMost: 1300,
  });
}
