// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { wolf } from "../../survivor/samples.ts";
import { outputOf, survivor } from "./commands.ts";

/** A sitter in a column, down which an eagle comes. */
const input = JSON.stringify({
  width: 1,
  height: 9,
  turns: 9,
  species: [
    { name: "=eagle", count: 1, move: "S", attack: "rock" },
    { name: "sitter", count: 1, move: ".", attack: "scissors" },
  ],
});

permittedTest("survivor run --deaths lists a game's deaths as text, JSON and CSV", async () => {
  const words = "run - --seed 1 --deaths Sitter";
  const { deaths: [{ turn, y, ...death }], ...rest } = JSON.parse(
    await outputOf(`${words} --json`, { input }),
  );
  assert.deepEqual(rest, { seed: 1, game: 1, species: "sitter" });
  assert.deepEqual(death, {
    ...{ x: 0, animal: 0, move: ".", attack: "scissors" },
    ...{ killer: "=eagle", killerMove: "S", killerAttack: "rock" },
    view: ["=eagle", "sitter", null].flatMap((name) => [name, name, name]),
  });
  assert.equal(
    (await outputOf(`${words} --csv`, { input })).split("\n")[1],
    `${turn},0,${y},0,.,scissors,'=eagle,S,rock,'=eagle,'=eagle,'=eagle,sitter,sitter,sitter,,,`,
  );
  const text = await outputOf(words, { input });
  assert.match(text, /^Game 1 of seed 1: 1 death of sitter\n/);
  assert.match(
    text,
    /^ {2}e e e {3}Turn \d, at \(0, \d\): animal 0 stayed put with a =eagle to the north/m,
  );
  assertRefused(await survivor("run --deaths loin --seed 1"), /Did you mean "lion"/);
});

permittedTest("survivor run --deaths accounts for every death of a programmed wolf", async () => {
  using folder = scratchFolder();
  const more = ["--species", folder.write("walker.js", wolf({ move: 'return "E"' }))];
  const json = async (words) =>
    JSON.parse(await outputOf(`run wild --seed 2 --json${words}`, { more }));
  const [{ species }, { deaths }] = await Promise.all([json(""), json(" --deaths walker")]);
  assert.equal(deaths.length, 100 - species[3].alive);
  assert.ok(deaths.every(({ move, attack }) => move === "E" && attack === "rock"));
});

permittedTest("survivor tournament --deaths gives the commonest ways to die", async () => {
  const words = "tournament - --seed 1 --games 20 --deaths sitter";
  const text = "stayed put with a =eagle to the north, and played scissors against rock";
  assert.deepEqual(JSON.parse(await outputOf(`${words} --json`, { input })).waysToDie, [{
    ...{ share: 1, deaths: 20, move: ".", killer: "=eagle", side: "north" },
    ...{ attack: "scissors", killerAttack: "rock", text },
  }]);
  assert.match(
    await outputOf(`${words} --csv`, { input }),
    /\n1,20,\.,'=eagle,north,scissors,rock,"stayed/,
  );
  assert.match(
    await outputOf(words, { input }),
    /^ {2}· X · {3}100% of deaths: stayed put.*\n {2}· @ ·/m,
  );
});
