// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, cliCommand } from "../../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../../support/permitted.ts";
import { assertEnded } from "../../../../support/processes.ts";
import { terminalTest } from "../../../../support/terminal.ts";
import { outputOf, survivor } from "../commands.ts";

const needs = (...programs) => ({ ignore: !programs.every(isInstalled) });

const SCENARIO = JSON.stringify({
  width: 23,
  height: 17,
  turns: 30,
  programmedCount: 20,
  species: ["stone", "lion", "bear", "bear-wolf"].map((name) => ({ name, count: 15 })),
});

/** A Python entry as the contest's were: it flushes each answer, and never exits. */
function pythonEntry({ start = "", move = '"H"', attack = '"S"' }) {
  return `import os, random, sys, time
${start}
while True:
    line = sys.stdin.readline()
    if line:
        letter = "K" if line[0] == "S" else (${move}) if line[0] == "M" else (${attack})
        print(letter + line[1:3], flush=True)`;
}

/** Plays the files of `entries`, by name, in a small scenario. */
async function play(entries, flags = "--games 3") {
  using folder = scratchFolder();
  folder.write("small.json", SCENARIO);
  const more = Object.entries(entries).flatMap(([name, text]) => {
    folder.write(name, text);
    return ["--species", name];
  });
  const words = `tournament small.json --seed 1 --trust --json ${flags}`;
  const run = await survivor(words, { more, cwd: folder.root });
  return { ...run, ...run.stdout && JSON.parse(run.stdout) };
}

// One wolf in three languages. Its step depends on every cell of its view, and on the board's side.
const HASHERS = {
  "wolf.js":
    `const code = (name) => name === undefined ? 0 : ["stone", "lion", "bear"].indexOf(name) + 2;
    export default class {
      constructor({ width }) { this.sum = width; }
      move(view) {
        for (let i = 0; i < 9; i++) {
          this.sum = (3 * this.sum + code(view.at(i % 3 - 1, Math.floor(i / 3) - 1))) % 1009;
        }
        return ".NESW"[this.sum % 5];
      }
      attack(opponent) { return ["rock", "paper", "scissors"][(this.sum + code(opponent)) % 3]; }
    }`,
  "wolf.py": `import sys
sums = {}
for line in sys.stdin:
    animal, rest, letter = line[1:3], line[3:-1], "K"
    if line[0] == "S": sums[animal] = int(rest)
    elif line[0] == "A": letter = "RPS"[(sums[animal] + " WSLB".index(rest)) % 3]
    else:
        for cell in rest: sums[animal] = (3 * sums[animal] + " WSLB".index(cell)) % 1009
        letter = "HURDL"[sums[animal] % 5]
    print(letter + animal, end="\\r\\n", flush=True)`,
  "wolf.cpp": `#include <iostream>
    int main() {
      int sums[100];
      const std::string cells = " WSLB";
      for (std::string line; std::getline(std::cin, line);) {
        int& sum = sums[std::stoi(line.substr(1, 2))];
        char letter = 'K';
        if (line[0] == 'S') sum = std::stoi(line.substr(3));
        else if (line[0] == 'A') letter = "RPS"[(sum + cells.find(line[3])) % 3];
        else {
          for (char cell : line.substr(3)) sum = (3 * sum + cells.find(cell)) % 1009;
          letter = "HURDL"[sum % 5];
        }
        std::cout << letter << line.substr(1, 2) << std::endl;
      }
    }`,
};

permittedTest("a wolf plays the same games in Python and C++ as in JavaScript", async () => {
  const [expected, ...others] = await Promise.all(
    Object.entries(HASHERS).map(([name, text], i) =>
      play({ [name]: text }, `--games 6 --workers ${i + 1}`)
    ),
  );
  assert.ok(expected.species.at(-1).survival > 0);
  for (const { stdout, stderr } of others) {
    assert.deepEqual([stdout, stderr], [expected.stdout, ""]);
  }
}, needs("python3", "g++"));

permittedTest("each fault of an entry in another language is a result", async () => {
  const { code, faults, species } = await play({
    "sound.py": pythonEntry({}),
    "typo.py": "def move(:",
    "typo2.cpp": "int main() { return x; }",
    "raises.py": pythonEntry({ attack: "1 / 0" }),
    "chatty.py": pythonEntry({ start: 'print("Hello", flush=True)' }),
    "loops.py": pythonEntry({ attack: "any(False for _ in iter(int, 1))" }),
    "gives-up.py": pythonEntry({ attack: '"D"' }),
  });
  assert.equal(code, 1);
  const fault = Object.fromEntries(faults.map((each) => [each.species, each]));
  for (
    const [name, kind, message] of [
      ["typo", "not-entered", /SyntaxError.*line 1/],
      ["typo2", "not-entered", /does not compile/],
      ["raises", "forfeit", /ZeroDivisionError: division by zero \(line 6\)/],
      ["chatty", "forfeit", /"S0023" must be K00, not "Hello"/],
      ["loops", "disqualified", /no answer/],
    ]
  ) {
    assert.equal(fault[name].kind, kind, name);
    assert.match(fault[name].message, message);
  }
  assert.equal(faults.length, 5);
  const survival = Object.fromEntries(species.map((each) => [each.name, each.survival]));
  assert.ok(survival.sound > survival["gives-up"]);
}, needs("python3", "g++"));

permittedTest("an entry that does not repeat for a seed is named, and no other", async () => {
  const move = 'random.choice("HURDL")';
  const { code, stderr } = await play({
    "seeded.py": pythonEntry({ move, start: 'random.seed(os.environ["GRIDGAMES_SEED"])' }),
    "by-clock.py": pythonEntry({ move, start: "random.seed(int(time.time()))" }),
  }, "--games 1");
  assert.equal(code, 0);
  assert.match(stderr, /^by-clock does not repeat for a seed\.[^\n]*\n$/);
}, needs("python3"));

permittedTest("each game has a fresh process and its own seed, and all are ended", async () => {
  using folder = scratchFolder();
  const start = `for name, value in ("pids", os.getpid()), ("seeds", os.environ["GRIDGAMES_SEED"]):
    with open("${folder.root}/" + name, "a") as file: print(value, file=file)`;
  await play({ "wolf.py": pythonEntry({ start }) }, "--games 4");
  const distinct = (name) => new Set(Deno.readTextFileSync(folder.path(name)).trim().split("\n"));
  // One more of each loads the entry, and one more process puts its first game again.
  assert.deepEqual([distinct("pids").size, distinct("seeds").size], [6, 5]);
  await assertEnded(folder.path("pids"));
}, needs("python3"));

permittedTest("code in another language does not run without --trust", async () => {
  using folder = scratchFolder();
  folder.write("wolf.py", 'open("ran", "w")');
  assertRefused(await survivor("run wild --species wolf.py", { cwd: folder.root }), /--trust/);
  assert.deepEqual(folder.list(), ["wolf.py"]);
});

permittedTest("an executable is an entry", async () => {
  using folder = scratchFolder();
  const file = folder.write("wolf", `#!/usr/bin/env python3\n${pythonEntry({})}`);
  Deno.chmodSync(file, 0o755);
  const more = [folder.write("small.json", SCENARIO), "--species", file];
  assert.match(await outputOf("run --seed 1 --trust --json", { more }), /"name": ?"wolf"/);
}, { ignore: Deno.build.os === "windows" || !isInstalled("python3") });

permittedTest("an entry that can no longer be started ends the run with the cause", async () => {
  using folder = scratchFolder();
  const start = "os.chmod(__file__, 0o644)";
  const file = folder.write("wolf", `#!/usr/bin/env python3\n${pythonEntry({ start })}`);
  Deno.chmodSync(file, 0o755);
  const more = [folder.write("small.json", SCENARIO), "--species", file];
  assertRefused(await survivor("run --seed 1 --trust", { more }), /cannot be started/);
}, { ignore: Deno.build.os === "windows" || !isInstalled("python3") });

if (isInstalled("python3")) {
  terminalTest("Ctrl-C leaves no entry's process behind", async (terminal) => {
    const start = 'with open("pids", "a") as file: print(os.getpid(), file=file)';
    const move = 'print("moving", file=sys.stderr) or "H"';
    terminal.folder.write("wolf.py", pythonEntry({ start, move }));
    terminal.run(cliCommand("survivor tournament wild --species wolf.py --trust".split(" ")));
    await terminal.waitFor(/moving/);
    terminal.press("C-c");
    await terminal.waitFor(/exit 130/);
    await assertEnded(terminal.folder.path("pids"));
  });
}
