// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { parseView } from "../../../../lib/blunder/link.ts";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { parseLink } from "../../../../lib/link.ts";
import {
  assertRefused,
  cliCommand,
  projectPath,
  runCli,
  runProgram,
} from "../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";
import { referenceAnswer } from "../../blunder/reference.ts";

const NEEDS_SHELL = { ignore: Deno.build.os === "windows" };
const REFERENCE = new URL("../../blunder/reference.ts", import.meta.url).href;

const argsOf = (
  flags,
  command,
) => ["blunder", "judge", "--seed", "1", ...flags.split(" "), "--", ...command];
const judge = (flags, command, options) =>
  runCli(argsOf(flags, command), { allow: ["--allow-run"], ...options });

async function verdictOn(flags, command, options) {
  const { code, stdout } = await judge(`--json ${flags}`, command, options);
  return { code, ...JSON.parse(stdout) };
}

/** A program whose `body` has the map as `input`, and the right output as `answer`. */
function solver(folder, body) {
  const source = `import { referenceAnswer } from "${REFERENCE}";
    const input = await new Response(Deno.stdin.readable).text(), answer = referenceAnswer(input);
    ${body}`;
  return [Deno.execPath(), "run", "--quiet", "--no-config", folder.write("solver.js", source)];
}

/** Checks that every process whose number was written to the file `pids` has ended. */
async function assertAllEnded(folder) {
  const pids = Deno.readTextFileSync(folder.path("pids")).trim().split("\n");
  const { stdout } = await runProgram(["ps", "-o", "stat=", "-p", pids.join()]);
  assert.doesNotMatch(stdout, /^\s*[^Z\s]/m);
}

permittedTest(
  "blunder judge passes a right program, whatever its spaces and standard error",
  async () => {
    using folder = scratchFolder();
    const untidy = solver(
      folder,
      `console.error(input); console.log(answer.replaceAll("\\n", " \\r\\n"));`,
    );
    assert.deepEqual(await verdictOn("--cases 12", untidy), {
      code: 0,
      verdict: "pass",
      seed: 1,
      cases: 12,
      mistake: null,
    });
  },
);

permittedTest("blunder judge reports on the manual's examples as the manual shows", async () => {
  const run = (flags, name) =>
    runCli([
      "blunder",
      "judge",
      "--seed",
      "1",
      ...flags.split(" "),
      `docs/examples/blunder/${name}`,
    ], { cwd: projectPath("") });
  const right = await run("--cases 5", "solution.py");
  assert.deepEqual([right.code, right.stdout], [0, "Passed all 5 cases of seed 1.\n"]);
  const { code, stdout } = await run("--timeout 10", "buggy.py");
  const words = (text) => text.replace(/\s+/g, " ");
  const manual = Deno.readTextFileSync(projectPath("docs/blunder.md"));
  assert.equal(code, 1);
  assert.ok(words(manual).includes(words(stdout.replace(" --timeout 10", ""))), stdout);
}, { ignore: !isInstalled("python3") });

permittedTest("blunder judge shows a wrong answer, and how to repeat and view it", async () => {
  using folder = scratchFolder();
  const command = solver(folder, `console.log(answer.replace("WEST", "\\x1b[2JWEST"));`);
  const { code, verdict, map, expected, actual, explanation } = await verdictOn(
    "--cases 9",
    command,
  );
  assert.deepEqual([code, verdict], [1, "wrong-answer"]);
  assert.match(map, /^4 4\n/);
  assert.equal(expected, referenceAnswer(map));
  assert.equal(actual, `${expected.replace("WEST", "\x1b[2JWEST")}\n`);
  assert.match(explanation, /Move \d is WEST, but the output has "\\u001b\[2JWEST"/);

  const { stdout } = await judge("--cases 9", command);
  assert.ok(stdout.includes(`\n${map}`) && !stdout.includes("\x1b"));
  assert.match(stdout, /\d {2}WEST +\\u001b\[2JWEST +<- first difference/);
  assert.match(stdout, /gridgames blunder judge --seed 1 --cases 9 -- .*solver\.js/);
  const [, link] = /gridgames viewer (.*)/.exec(stdout);
  assert.equal(formatMap(parseView(parseLink(link).fields).map), map);
});

permittedTest("blunder judge shows the end of a crash's standard error", async () => {
  const script = 'seq 5000 >&2; printf "boom \\033[31m" >&2; exit 3';
  const { code, stdout } = await judge("--cases 1", ["sh", "-c", script]);
  assert.equal(code, 1);
  assert.match(
    stdout,
    /^Crash on case 1[^]*\n4 4\n[^]*5000\n {2}boom\n[^]*exited with code 3/,
  );
  assert.doesNotMatch(stdout, /4900/);
}, NEEDS_SHELL);

permittedTest("blunder judge cuts off endless output", async () => {
  const { verdict, actual, explanation } = await verdictOn("--cases 1", ["yes", "SOUTH"]);
  assert.equal(verdict, "wrong-answer");
  assert.ok(actual.length < 5000);
  assert.match(explanation, /cut off/);
}, NEEDS_SHELL);

permittedTest("blunder judge ends a hang and all that its wrapper started", async () => {
  using folder = scratchFolder();
  // With job control on, the second sleep leaves the wrapper's process group.
  const script = "sleep 99 & echo $! >> pids; set -m; sleep 99 & echo $! >> pids; wait";
  const { verdict } = await verdictOn("--timeout 0.2", ["bash", "-c", script], {
    cwd: folder.root,
  });
  assert.equal(verdict, "timeout");
  await assertAllEnded(folder);
}, NEEDS_SHELL);

permittedTest("blunder judge does not wait for what a right program leaves running", async () => {
  using folder = scratchFolder();
  const script =
    'sleep 99 >&- 2>&- & echo $! >> pids; set -m; sleep 99 & echo $! >> pids; set +m; "$@"';
  const command = ["bash", "-c", script, "bash", ...solver(folder, "console.log(answer);")];
  assert.equal((await verdictOn("--cases 3", command, { cwd: folder.root })).verdict, "pass");
  await assertAllEnded(folder);
}, NEEDS_SHELL);

permittedTest("blunder judge ends a daemon that a right program started", async () => {
  using folder = scratchFolder();
  const script = 'setsid sleep 99 <&- >&- 2>&- & echo $! >> pids; "$@"';
  const command = ["sh", "-c", script, "sh", ...solver(folder, "console.log(answer);")];
  assert.equal((await verdictOn("--cases 2", command, { cwd: folder.root })).verdict, "pass");
  await assertAllEnded(folder);
}, { ignore: Deno.build.os !== "linux" });

terminalTest("blunder judge leaves no process behind after Ctrl-C", async (terminal) => {
  const script = "sleep 99 & echo $! >> pids; wait";
  terminal.run(cliCommand(argsOf("--timeout 60", ["sh", "-c", script])));
  while (!terminal.folder.list().includes("pids")) {
    await new Promise((done) => setTimeout(done, 20));
  }
  terminal.press("C-c");
  await terminal.waitFor(/exit 130/);
  await assertAllEnded(terminal.folder);
});

terminalTest("blunder judge passes a right program after Ctrl-Z", async (terminal) => {
  // Each run waits for the file "go", which is made only after the timeout has passed.
  const script = 'touch started; until [ -e go ]; do sleep 0.05; done; "$@"';
  const command = ["sh", "-c", script, "sh", ...solver(terminal.folder, "console.log(answer);")];
  terminal.run(cliCommand(argsOf("--cases 2 --timeout 5", command)));
  while (!terminal.folder.list().includes("started")) {
    await new Promise((done) => setTimeout(done, 20));
  }
  terminal.press("C-z");
  await terminal.waitFor(/exit 148/);
  terminal.run("sleep 5.1; touch go; fg");
  await terminal.waitFor(/Passed all 2 cases/);
});

permittedTest("blunder judge refuses what it cannot run", async () => {
  using folder = scratchFolder();
  assertRefused(await judge("--json", ["no-such-program"]), /Cannot start "no-such-program"/);
  assertRefused(await judge("--json", ["python3 x.py"]), /leave out the quotes/);
  assertRefused(await judge("--json", [folder.write("x.py", "")]), /not executable/);
  assertRefused(await judge("--json", []), /needs FILE or -- COMMAND/);
  assertRefused(await judge("--timeout 0", ["true"]), /--timeout must be a number of seconds/);
  assertRefused(await judge("--json", ["true"], { allow: [] }), /--allow-run/);
}, NEEDS_SHELL);
