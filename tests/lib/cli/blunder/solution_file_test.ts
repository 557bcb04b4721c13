// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, projectPath, runCli } from "../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";

/** The answer to the judge's first case, which is 5 by 6. */
const FIRST = "SOUTH\\nNORTH\\nNORTH\\nEAST\\nEAST\\nEAST";

async function judge(name, source, ...flags) {
  using folder = scratchFolder();
  if (source !== undefined) folder.write(name, source);
  const args = ["blunder", "judge", name, "--seed", "1", "--cases", "1", ...flags];
  return await runCli(args, { cwd: folder.root });
}

const SOLUTIONS = {
  "codingame.js": `size = readline(); printErr(size); if (size === "5 6") print("${FIRST}");`,
  "saved on windows.TS": `\ufeffenum Side { Rows }\r\nconst size: string[] = readline().split(" ");
    if (size[Side.Rows] === "5") console.log("${FIRST}");`,
  "fs.js": `const text = require("fs").readFileSync("/dev/stdin", "utf8");
    if (require.main === module && text.startsWith("5 6")) process.stdout.write("${FIRST}");`,
  "events.js": `const readline = require("readline"); let rows = 0;
    readline.createInterface({ input: process.stdin }).on("line", () => rows++)
      .on("close", () => rows === 6 && console.log("${FIRST}"));`,
  "module.ts": `import * as fs from "fs";
    const text: string = await Promise.resolve(fs.readFileSync(0, "utf8"));
    if (text.startsWith("5 6")) console.log("${FIRST}");`,
  "anything.java": `class Solution { public static void main(String[] args) {
    if (new java.util.Scanner(System.in).nextInt() == 5) System.out.println("${FIRST}"); } }`,
  "main.c": `#include <stdio.h>
    int main() { int rows; if (scanf("%d", &rows) && rows == 5) puts("${FIRST}"); }`,
};
const TOOLS = { "anything.java": "javac", "main.c": "gcc" };

for (const [name, source] of Object.entries(SOLUTIONS)) {
  permittedTest(`blunder judge runs ${name}`, async () => {
    const { code, stdout } = await judge(name, source);
    assert.deepEqual([code, stdout], [0, "Passed all 1 case of seed 1.\n"]);
  }, { ignore: name in TOOLS && !isInstalled(TOOLS[name]) });
}

permittedTest("blunder judge shows a script's crash on its own line", async () => {
  const { stdout } = await judge("crash.ts", "type A = 1;\n\nnull.row;", "--json");
  const { verdict, stderr, mistake, repeat } = JSON.parse(stdout);
  assert.deepEqual([verdict, mistake], ["crash", null]);
  assert.match(stderr, /^error: Uncaught TypeError.*\n.*crash\.ts:3:/);
  assert.equal(repeat, "gridgames blunder judge --seed 1 --cases 1 crash.ts");
});

permittedTest("blunder judge shows a compiler's errors as they are", async () => {
  const { code, stderr } = await judge("bad.c", "int main() { return rows; }");
  assert.equal(code, 2);
  assert.match(stderr, /^error: bad\.c: It does not compile\.\n[^]*bad\.c:1:21: error: .*rows/);
}, { ignore: !isInstalled("gcc") });

permittedTest("blunder judge refuses a file that it cannot run, and says why", async () => {
  assertRefused(await judge("bad.js", "let a;\nlet b = = 1;"), /bad\.js: line 2, column 9: Syntax/);
  assertRefused(await judge("typed.js", "let a: number;"), /TypeScript, name it \.ts/);
  assertRefused(await judge("gone.py"), /Cannot read gone\.py: no such file/);
  assertRefused(await judge("main.go", ""), /does not end in \.js, .* -- COMMAND/);
});

permittedTest("blunder run runs a script once, and keeps its exit code", async () => {
  using folder = scratchFolder();
  const script = folder.write("echo.js", "print(readline()); process.exitCode = 3;");
  const input = Deno.readTextFileSync(projectPath("docs/examples/blunder/city.txt"));
  const { code, stdout } = await runCli(["blunder", "run", script], { input });
  assert.deepEqual([code, stdout], [3, `${input.split("\n")[0]}\n`]);
  assertRefused(await runCli(["blunder", "run", "a.py"]), /not a \.js or \.ts file/);
});
