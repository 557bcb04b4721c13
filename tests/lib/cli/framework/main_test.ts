// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import config from "../../../../deno.json" with { type: "json" };
import { readArguments } from "../../../../lib/cli/framework/arguments.ts";
import { COMMANDS } from "../../../../lib/cli/commands.ts";
import { oneOf, repeatable, SEED, toggle } from "../../../../lib/cli/framework/flags.ts";
import { assertRefused, cliCommand, runCli } from "../../../support/cli.ts";
import { permittedTest } from "../../../support/permitted.ts";
import { terminalTest } from "../../../support/terminal.ts";

const command = {
  operands: { usage: "MAP", min: 1, max: 1 },
  flags: {
    seed: SEED,
    json: toggle(""),
    csv: toggle(""),
    outcome: oneOf(["booth", "loop"], ""),
    species: repeatable("FILE", ""),
  },
  exclusive: [["json", "csv"]],
};
const read = (line) => readArguments(line.split(" "), { name: "try", command });

Deno.test("readArguments() reads flags in any order and either spelling", async () => {
  assert.deepEqual(await read("--seed=7 --species a m --outcome LOOP --species b --json"), {
    flags: { seed: 7, species: ["a", "b"], outcome: "loop", json: true },
    operands: ["m"],
  });
  assert.deepEqual(await read("-- --help"), { flags: {}, operands: ["--help"] });
  assert.equal(await read("--nonsense -h"), "help");
});

Deno.test("readArguments() names each mistake and its mend", async () => {
  const refusals = {
    "m --sede 7": /no flag "--sede"\. Did you mean "--seed"\?/,
    "m -json": /no flag "-json"\. Did you mean "--json"\?/,
    "m --constructor": /no flag "--constructor"/,
    "m --seed": /--seed needs a value/,
    "m --seed --json": /--seed needs a value/,
    "m --seed -1": /--seed must be a whole number from 0 to/,
    "m --seed 1 --seed 2": /--seed is given twice/,
    "m --json=no": /--json takes no value/,
    "m --outcome lop": /Did you mean "loop"\?/,
    "m --json --csv": /--json and --csv do not go together/,
    "--json": /try needs MAP/,
    "m n": /did not expect "n"/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    await assert.rejects(read(line), { name: "InputError", message }, line);
  }
});

permittedTest("help and the version need no permission, at any level", async () => {
  const stdout = async (...args) => (await runCli(args, { allow: [] })).stdout;
  assert.equal(await stdout("--version"), `gridgames ${config.version}\n`);
  const overview = await stdout();
  assert.doesNotMatch(await stdout("blunder", "--help"), /survivor/);
  for (const { name } of COMMANDS) {
    assert.ok(overview.includes(name), name);
    assert.match(
      await stdout(...name.split(" "), "--help"),
      new RegExp(`^Usage\n  gridgames ${name}`),
    );
  }
});

permittedTest("a mistyped command gets a suggestion", async () => {
  assertRefused(await runCli(["survivr"]), /Did you mean "survivor"\?/);
  assertRefused(await runCli(["blunder", "jugde"]), /Did you mean "judge"\?/);
  assertRefused(await runCli(["tournament"]), /Did you mean "survivor tournament"\?/);
  assertRefused(await runCli(["\x1b[2J"]), /no command "\\u001b\[2J"/);
});

terminalTest("a terminal gets colour without any permission, unless NO_COLOR", async (terminal) => {
  const isColoured = () => terminal.screen({ colours: true }).includes("\x1b[36m");
  terminal.run(["env", "NO_COLOR=1", ...cliCommand(["puzzle"], [])]);
  await terminal.waitFor(/exit 0/);
  assert.ok(!isColoured());
  terminal.run(cliCommand(["puzzle"], []));
  await terminal.waitFor(/exit 0\n[^]*exit 0/);
  assert.ok(isColoured());
});
