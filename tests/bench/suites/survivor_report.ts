// @ts-nocheck: tests carry no types.
// What --report adds to a class's tournament, and how large the file is.

import { cliCommand } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { report, timeProcess } from "../measure.ts";

const ENTRIES = 30;
const GAMES = 400;

const wolf = (step) =>
  `export default class {
  move(view) { return ${step}; }
  attack(opponent) { return opponent === "stone" ? "paper" : "scissors"; }
}`;
const WANDERS = wolf('".NESW"[Math.floor(5 * Math.random())]');
const DODGES = wolf('view.at(0, -1) === "lion" ? "E" : "."');

async function benchClass(name, { scenario, games, sourceOf }) {
  using folder = scratchFolder();
  Deno.mkdirSync(folder.path("class"));
  for (let i = 0; i < ENTRIES; i++) folder.write(`class/wolf-${i}.js`, sourceOf(i));
  const file = folder.path("class.html");
  const words = [
    ...["survivor", "tournament", scenario(folder), "--species", folder.path("class")],
    ...["--seed", "1", "--games", String(games)],
  ];
  const ms = await timeProcess(cliCommand([...words, "--report", file]), 1);
  const megabytes = Deno.statSync(file).size / 1e6;
  report(`${name}: the report`, megabytes, { unit: " MB", atMost: 3 });
  if (games < GAMES) return;
  const ratio = ms / await timeProcess(cliCommand(words), 1);
  report(`  ${games} games, with --report against without`, ratio, { unit: " times", atMost: 2 });
}

export default async function () {
  await benchClass("30 wolves in contest, a third at random", {
    scenario: () => "contest",
    games: GAMES,
    sourceOf: (i) => i % 3 === 0 ? WANDERS : DODGES,
  });
  // On so large a board hardly any dies, so there are the most moves to record.
  await benchClass("30 at random, on 2,000 by 2,000", {
    scenario: (folder) =>
      folder.write("vast.json", '{"width": 2000, "height": 2000, "species": []}'),
    games: 3,
    sourceOf: () => WANDERS,
  });
}
