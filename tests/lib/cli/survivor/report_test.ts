// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { playGame } from "../../../../lib/survivor/history.ts";
import { replayOf } from "../../../../lib/survivor/recording.ts";
import { readReport } from "../../../../lib/survivor/report/read_report.ts";
import { replaySetup } from "../../../../lib/survivor/report/report.ts";
import { assertRefused } from "../../../support/cli.ts";
import { isInstalled, permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { survivor } from "./commands.ts";

const wolf = (move) =>
  `export default class {\n  move(view) { ${move} }\n  attack() { return "paper"; }\n}`;
const SHORT = JSON.stringify({ turns: 40, species: ["stone", "lion", "bear"] });

function reportIn(html) {
  const [, json] = /<script id="page-data"[^>]*>(.*?)<\/script>/.exec(html);
  return readReport(JSON.parse(json).content);
}

/** Plays a class of files, and returns what was printed as JSON and the report's HTML. */
async function playClass(files, flags = "") {
  using folder = scratchFolder();
  Deno.mkdirSync(folder.path("SECRET"));
  for (const name in files) folder.write(`SECRET/${name}`, files[name]);
  const more = ["--species", folder.path("SECRET"), "--report", folder.path("class.html")];
  const line = `tournament - --seed 7 --games 3 --workers 1 --json ${flags}`.trim();
  const { code, stdout, stderr } = await survivor(line, { more, input: SHORT });
  assert.match(stderr, /Wrote .*class\.html\.\n$/);
  const html = Deno.readTextFileSync(folder.path("class.html"));
  assert.ok(!html.includes("SECRET") && !html.includes(folder.root));
  return { code, results: JSON.parse(stdout), report: reportIn(html) };
}

/** Checks that the report's replays, played with no code, end as the tournament's games did. */
async function assertReplaysMatch(report) {
  const alive = report.species.map(() => 0);
  for (const recording of report.replays) {
    const { species } = playGame(replaySetup(report), await replayOf(recording));
    species.forEach((each, i) => alive[i] += each.alive);
  }
  assert.deepEqual(alive, report.species.map(({ survival }) => Math.round(300 * survival)));
}

const causesIn = ({ faults }) =>
  Object.fromEntries(faults.map(({ species, cause }) => [species, cause]));

permittedTest("a report has the results, the replays, and none of the entries' text", async () => {
  const { code, results, report } = await playClass({
    "wanders.js": wolf('console.log("SECRET"); return "NESW"[Math.floor(4 * Math.random())];'),
    "sits.js": wolf('return ".";'),
    "throws.js": wolf(
      'if (view.turn === 9) throw new TypeError(`${this.move}`); return "."; // SECRET\n',
    ),
    "answers-up.js": wolf('return "SECRET";'),
    "unfinished.ts": "export default class { SECRET SECRET",
    "imports.js": `import "./SECRET.js"; ${wolf("")}`,
    "untrusted.py": "SECRET",
  });
  assert.equal(code, 1);
  const ranking = ({ species }) =>
    species.map(({ name, survival, tier }) => [name, survival, tier]);
  assert.deepEqual(ranking(report), ranking(results));
  await assertReplaysMatch(report);
  assert.deepEqual(causesIn(report), {
    throws: "move() threw an error (TypeError).",
    "answers-up": "move() returned an invalid answer.",
    unfinished: "It does not compile (SyntaxError).",
    imports: "A species is one file, and cannot import.",
    untrusted: "It is not JavaScript or TypeScript, and the run did not allow other languages.",
  });
  assert.deepEqual(report.seconds.map((seconds) => seconds !== null).lastIndexOf(false), 2);

  using folder = scratchFolder();
  const more = ["--species", folder.write("sits.js", wolf('return ".";'))];
  const { stdout } = await survivor("tournament - --seed 7 --games 3 --json", {
    more,
    input: SHORT,
  });
  const alone = report.alone.find(({ species }) => species === "sits");
  assert.equal(alone.survival, JSON.parse(stdout).species.at(-1).survival);
});

permittedTest("a report replays a wolf in another language, and hides its errors", async () => {
  const answers = (move) =>
    `import random, sys\nfor q in sys.stdin:\n` +
    `    print({"S": "K", "A": "P"}.get(q[0]) or ${move}, q[1:3], sep="", flush=True)\n`;
  const { report } = await playClass({
    "wanders.py": answers('random.Random(q).choice("HUDLR")'),
    "opens.py": answers('open("/SECRET/file")'),
    "chatters.py": answers('"SECRET"'),
    "typo.py": "\ndef SECRET(:\n",
  }, "--trust");
  await assertReplaysMatch(report);
  assert.deepEqual(causesIn(report), {
    opens: "It exited with code 1 (FileNotFoundError).",
    chatters: "It gave an invalid answer.",
    typo: "It exited with code 1 (SyntaxError).",
  });
  assert.equal(report.faults.find(({ species }) => species === "typo").line, 2);
}, { ignore: !isInstalled("python3") });

permittedTest("a report gives the line at which a wolf does not compile", async () => {
  const { report } = await playClass({
    "sits.js": wolf('return ".";'),
    "typo.cpp": "int main() {\n\n  return SECRET;\n}\n",
  }, "--trust");
  const [{ cause, line }] = report.faults;
  assert.deepEqual([cause, line], ["It does not compile.", 3]);
}, { ignore: !isInstalled("g++") });

permittedTest("a report calls Moodle's folders by their students' names", async () => {
  const moodle = (name) => `${name}_assignsubmission_file_`;
  const { results, report } = await playClass({
    [`${moodle("Zoé Sits_11")}.js`]: wolf('return ".";'),
    [`${moodle("Namesake_12")}.js`]: wolf('return "N";'),
    [`${moodle("Namesake_13")}.js`]: "export default class {",
    [`${moodle("Lion_14")}wolf.js`]: wolf('return "W";'),
  });
  const shown = ["Lion_14", "Namesake_12", "Zoé Sits"];
  assert.deepEqual(report.species.slice(3).map(({ name }) => name), shown);
  assert.deepEqual(report.alone.map(({ species }) => species), shown);
  assert.deepEqual(Object.keys(causesIn(report)), ["Namesake_13"]);
  assert.doesNotMatch(JSON.stringify(report), /assignsubmission/);
  await assertReplaysMatch(report);
  assert.equal(results.species.at(-1).name, moodle("Zoé Sits_11"));
});

permittedTest("--report is refused before any game if it cannot be written", async () => {
  using folder = scratchFolder();
  const path = folder.write("class.html", "last year's");
  const run = (...more) => survivor("tournament --games 1000000000 --seed 1 --report", { more });
  assertRefused(await run(path), /class\.html exists\. Add --force/);
  assertRefused(await run(folder.path("no/class.html")), /Cannot write/);
  assertRefused(
    await run(path, "--force", "--out", path.replace(/\/(?=[^/]*$)/, "/./")),
    /need a file each/,
  );
  assertRefused(await run(path, "--shard", "1/2"), /--shard.*--report/);
  assert.equal(Deno.readTextFileSync(path), "last year's");
});
