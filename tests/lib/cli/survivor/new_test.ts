// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, runProgram } from "../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { outputOf, survivor } from "./commands.ts";

const deno = Deno.execPath();
const COMPILERS = {
  "my-wolf.ts": [deno, "check"],
  "my-wolf.js": [deno, "check"],
  "my-wolf.py": ["python3", "-m", "py_compile"],
  "my-wolf.cpp": ["g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"],
  "my-wolf.java": ["javac"],
};

for (const [file, compiler] of Object.entries(COMPILERS)) {
  permittedTest(`survivor new ${file} compiles, survives, and repeats for a seed`, async () => {
    using folder = scratchFolder();
    const cwd = folder.root;
    const [, hint] = /gridgames survivor (.*)/.exec(await outputOf(`new ${file}`, { cwd }));
    const compiled = await runProgram([...compiler, file], { cwd });
    assert.equal(compiled.code, 0, compiled.stderr);

    const words = `${hint.replace(/--games \d+/, "--games 1")} --seed 1 --json`;
    const { stdout, stderr } = await survivor(words, { cwd });
    // A wolf that only sits survives at 80%. Any that does not repeat is named on standard error.
    assert.ok(JSON.parse(stdout).species.at(-1).survival > 0.88, stdout);
    assert.equal(stderr, "");
  }, { ignore: compiler[0] !== deno && !isInstalled(compiler[0]) });
}

permittedTest("survivor new keeps a file that exists, and names the endings it knows", async () => {
  using folder = scratchFolder();
  const cwd = folder.root, file = folder.write("mine.py", "mine");
  assertRefused(await survivor("new mine.py", { cwd }), /exists\. Add --force/);
  assert.equal(Deno.readTextFileSync(file), "mine");
  assertRefused(await survivor("new wolf", { cwd }), /End it in \.ts, \.js, \.py/);
});
