// @ts-nocheck: tests carry no types.
// Each way of installing, from a fresh clone of the files as they stand, used from another folder.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { assertRefused, projectPath, runProgram } from "../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../support/permitted.ts";

const deno = Deno.execPath();
const needs = (...programs) => ({
  ignore: Deno.build.os === "windows" || !programs.every(isInstalled),
});

async function succeed(command, options) {
  const { code, stdout, stderr } = await runProgram(command, options);
  assert.equal(code, 0, `${command.join(" ")}\n${stdout}\n${stderr}`);
  return stdout + stderr;
}

async function freshClone(folder) {
  const origin = folder.path("origin"), clone = folder.path("a clone");
  const filter = (path) => !/[/\\](\.git|dist|node_modules)$/.test(path);
  cpSync(projectPath(""), origin, { recursive: true, filter });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]]) {
    await succeed([...git, ...args], { cwd: origin });
  }
  await succeed(["git", "clone", `file://${origin}`, clone]);
  return clone;
}

/** Runs all three games, workers, wolves, a report, the judge and the viewer, in `folder`. */
async function assertWorks(gridgames, folder) {
  const run = (line, input) =>
    succeed([...gridgames, ...line.split(" ")], { cwd: folder.root, input });

  assert.equal(await run("blunder solve", "4 4\n####\n#@ #\n# $#\n####\n"), "SOUTH\nEAST\n");
  folder.write("south.ts", 'const size: string = readline(); print(size && "SOUTH");');
  const judging = [...gridgames, ..."blunder judge south.ts --cases 1 --seed 1 --json".split(" ")];
  const { stdout } = await runProgram(judging, { cwd: folder.root });
  assert.equal(JSON.parse(stdout).actual, "SOUTH\n");
  cpSync(projectPath("docs/examples/survivor/sidestepper.ts"), folder.path("wolf.ts"));
  const tournament = "survivor tournament wild --seed 1 --json --workers 2";
  assert.match(await run(`${tournament} --games 20000`), /"games": ?20000/);
  assert.match(
    await run(`${tournament} --games 8 --species wolf.ts`),
    /"wolf","survival":0\.9/,
  );
  await run("survivor new starter.py");
  await run(`${tournament} --games 2 --species starter.py --trust --report class.html`);
  assert.match(Deno.readTextFileSync(folder.path("class.html")), /"name":"starter"/);
  await run("puzzle scramble --seed 1 --out scrambled.png");
  assert.match(await run("puzzle solve scrambled.png --json"), /"rows": ?4/);
  await run("viewer --out viewer.html --python");
  assert.ok(Deno.statSync(folder.path("gridgames_python.html")).size > 5_000_000);
  assert.match(Deno.readTextFileSync(folder.path("viewer.html")), /<title>gridgames/);
}

permittedTest("deno task install gives a gridgames command", async () => {
  using folder = scratchFolder();
  const cwd = await freshClone(folder);
  assertRefused(
    await runProgram([deno, "run", "-A", "cli.ts", "viewer"], { cwd }),
    /deno task build/,
  );
  await succeed([deno, "task", "install"], {
    cwd,
    env: { DENO_INSTALL_ROOT: folder.path("root") },
  });
  await assertWorks([folder.path("root/bin/gridgames")], folder);
  // As after an install through npx, which leaves no deno on the path.
  const env = { PATH: folder.root };
  assert.match(await succeed([folder.path("root/bin/gridgames"), "-V"], { env }), /^gridgames \d/);
}, needs("git", "python3"));

permittedTest("deno task pack gives a package for Deno and Node, with types", async () => {
  using folder = scratchFolder();
  const clone = await freshClone(folder), cwd = folder.root;
  await succeed([deno, "task", "pack"], { cwd: clone });
  folder.write("package.json", '{"type": "module"}');
  await succeed(["npm", "install", "--offline", `${clone}/dist/gridgames.tgz`], { cwd });
  Deno.removeSync(clone, { recursive: true });
  await assertWorks([deno, "run", "-A", "node_modules/@gridgames/gridgames/cli.js"], folder);

  const imports = 'import { blunder, puzzle, survivor } from "@gridgames/gridgames";';
  const program = `${imports}
    const { outcome } = blunder.solve(blunder.generateMap({ seed: 1, outcome: "loop" }));
    const { games } = await survivor.tournament({ scenario: survivor.SCENARIOS.wild, seed: 1 });
    const { cells } = puzzle.solve(puzzle.paintPicture("reef", { width: 64 }), { rows: 2, columns: 2 });
    console.log([outcome, games, cells.length].join(" "));`;
  assert.equal(await succeed(["node", folder.write("use.js", program)], { cwd }), "loop 1000 4\n");
  assert.equal(
    await succeed([deno, "run", "-q", "--check", folder.write("use.ts", program)], { cwd }),
    "loop 1000 4\n",
  );

  const mistake = folder.write("mistake.ts", `${imports} blunder.parseMap(7);`);
  assert.match((await runProgram([deno, "check", mistake], { cwd })).stderr, /TS2345/);
}, needs("git", "npm", "python3"));

// The true runtime is a download. With Deno standing in for it, the binary is made but cannot run.
permittedTest(
  "deno task compile embeds the viewer and the worker, and passes flags on",
  async () => {
    using folder = scratchFolder();
    const cwd = await freshClone(folder), env = { DENORT_BIN: deno, NO_COLOR: "1" };
    const compile = (target) => [deno, "task", "compile", "--target", target];
    const listing = await succeed(compile(Deno.build.target), { cwd, env });
    assert.match(listing, /index\.html/);
    assert.match(listing, /gridgames_python\.html/);
    assert.doesNotMatch(listing, /playwright|esbuild|pyodide/);
    const binary = readFileSync(`${cwd}/dist/gridgames`);
    for (
      const file of [
        "plain_worker.ts",
        "player_process.ts",
        "relay_process.ts",
        "wolf.py.txt",
        "judge.ts",
        "scramble.ts",
      ]
    ) {
      assert.ok(binary.includes(`"${file}"`), file);
    }
    assert.match((await runProgram(compile("abacus"), { cwd, env })).stderr, /abacus/);
  },
  needs("git"),
);
