// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { censusCsv, summaryCsv } from "../../../../lib/survivor/results/csv.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { setupOf } from "../samples.ts";

const historyOf = (names) => ({
  turns: 3,
  species: names.map((name) => ({ name, count: 5 })),
  deaths: { turn: [0, 2, 2], species: [1, 0, 1] },
});

Deno.test("censusCsv() gives the census after each turn", () => {
  assert.deepEqual([...censusCsv(historyOf(["a", "b"]))], ["turn,a,b", "0,5,4", "1,5,4", "2,4,3"]);
});

Deno.test("censusCsv() keeps every name as text", () => {
  const cells = [
    ["=1+1", "'=1+1"],
    ["+a", "'+a"],
    ["-a", "'-a"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["007", "'007"],
    ["1/2", "'1/2"],
    ["1e5", "'1e5"],
    ["TRUE", "'TRUE"],
    ['a,"b"', '"a,""b"""'],
    ["a;=1", '"a;=1"'],
    ["a\n=1\x1b", "a\\u000a=1\\u001b"],
    ["2fast", "2fast"],
  ];
  for (const [name, cell] of cells) {
    assert.equal(censusCsv(historyOf([name])).next().value, `turn,${cell}`);
  }
  assert.equal(censusCsv(historyOf(["élan"])).next().value, "\ufeffturn,élan");
});

Deno.test("summaryCsv() gives a row a species", async () => {
  const species = [{ name: "stone", count: 1 }, {
    name: "=x",
    count: 1,
    move: ".",
    attack: "paper",
  }];
  const summary = await tournament(setupOf({ width: 1, height: 1, species }, 4), { games: 50 });
  const [{ margin }] = summary.species;
  assert.deepEqual([...summaryCsv(summary)], [
    "name,survival,margin,rank,first,count,games,seed,killed stone,killed =x,tier",
    `stone,0,${margin},2,0,1,50,4,0,0,2`,
    `'=x,1,${margin},1,1,1,50,4,1,0,1`,
  ]);
});
