// @ts-nocheck: tests carry no types.
import { cliCommand, runCli } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { report, timeProcess } from "../measure.ts";

// As the contest's entries were written: each answer is flushed.
const FLUSHING = {
  "flushing.cpp": `#include <iostream>
    int main() {
      for (std::string line; std::getline(std::cin, line);) {
        char letter = line[0] == 'S' ? 'K' : line[0] == 'M' ? 'H' : line[3] == 'S' ? 'P' : 'S';
        std::cout << letter << line.substr(1, 2) << std::endl;
      }
    }`,
  "flushing.py": `import sys
for line in sys.stdin:
    letter = "K" if line[0] == "S" else "H" if line[0] == "M" else "P" if line[3] == "S" else "S"
    sys.stdout.write(letter + line[1:3] + "\\n")
    sys.stdout.flush()`,
};

const ENTRIES = [
  ["starter.cpp", 200, 10],
  ["flushing.cpp", 100, 10],
  ["starter.py", 50, 2.5],
  ["flushing.py", 50, 2.5],
  ["starter.java", 50],
];

export default async function () {
  using folder = scratchFolder();
  for (const [name, games, atLeast] of ENTRIES) {
    const file = folder.path(name);
    if (name in FLUSHING) folder.write(name, FLUSHING[name]);
    else await runCli(["survivor", "new", file]);
    const words = `survivor tournament wild --seed 1 --trust --games ${games} --species`;
    const ms = await timeProcess(cliCommand([...words.split(" "), file]), 1);
    report(`${name} in wild, compiling included`, games / ms * 1000, { unit: " games/s", atLeast });
  }
}
