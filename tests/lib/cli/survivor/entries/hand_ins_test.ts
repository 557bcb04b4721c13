// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { relative } from "node:path";
import { findHandIns } from "../../../../../lib/cli/survivor/entries/hand_ins.ts";
import { assertRefused } from "../../../../support/cli.ts";
import { permittedTest } from "../../../../support/permitted.ts";
import { wolf } from "../../../survivor/samples.ts";
import { folderWith, survivor } from "../commands.ts";

/** By name, each entry's files or problem, when `class` holds these paths. */
function found(paths, argumentsFor = (folder) => [folder.path("class")]) {
  using folder = folderWith(Object.fromEntries(paths.map((path) => [`class/${path}`, ""])));
  const local = (path) => relative(folder.path("class"), path).replaceAll("\\", "/");
  const { entries, passedOver } = findHandIns(argumentsFor(folder), ["lion"]);
  const described = entries.map(({ name, files, problem }) => [name, problem ?? files.map(local)]);
  return { ...Object.fromEntries(described), passedOver: passedOver.map(local).sort() };
}

permittedTest("findHandIns() enters each program of a folder, and accounts for the rest", () => {
  const paths = "a.ts a.py lion.js b.CPP c.js.txt d.zip types.d.ts notes.pdf ._a.ts old/e.js";
  assert.deepEqual(found(paths.split(" ")), {
    a: ["a.py"],
    "a.ts": ["a.ts"],
    "lion.js": ["lion.js"],
    b: ["b.CPP"],
    c: 'Take ".txt" off its name.',
    d: "It is an archive. Unpack it.",
    passedOver: ["._a.ts", "notes.pdf", "old", "types.d.ts"],
  });
});

permittedTest(
  "findHandIns() makes an entry of each subfolder, if there are no loose programs",
  () => {
    const paths = `index.html __MACOSX/x.js one.v2/src/my.ts one.v2/README.md linked/wolf.cpp
    linked/main.cpp linked/wolf.h helped/aid.py helped/wolf.py two/a.js two/b.js essay/a.pdf empty/
    lion/x.js`;
    assert.deepEqual(found(paths.split(/\s+/)), {
      "one.v2": ["one.v2/src/my.ts"],
      linked: ["linked/main.cpp", "linked/wolf.cpp"],
      helped: ["helped/wolf.py", "helped/aid.py"],
      two: 'It holds several programs: "a.js" and "b.js". Keep one, or name it "main".',
      essay: 'It holds no program, only "a.pdf".',
      empty: "It is empty.",
      "lion (2)": ["lion/x.js"],
      passedOver: ["__MACOSX", "index.html", "one.v2/README.md"],
    });
  },
);

permittedTest(
  "findHandIns() names a file or a folder by NAME=, unless the path has that sign",
  () => {
    const argumentsFor = (folder) => [
      `new one=${folder.path("class/a.js")}`,
      `whole=${folder.path("class/b")}`,
      folder.path("class/x=a.js"),
    ];
    assert.deepEqual(found(["a.js", "b/c.js", "x=a.js"], argumentsFor), {
      "new one": ["a.js"],
      whole: ["b/c.js"],
      "x=a": ["x=a.js"],
      passedOver: [],
    });
  },
);

permittedTest("a species in the wrong place, or under the wrong name, is pointed out", async () => {
  using folder = folderWith({ "a/sitter.js": wolf(), "b/notes.txt": "", "all.zip": "PK" });
  const run = (words) => survivor(`run ${words}`, { cwd: folder.root });
  assertRefused(await run("a/sitter.js"), /a species, not a scenario\. Give --species/);
  assertRefused(await run("--species stone-wolf"), /built in, so list it in a scenario/);
  assertRefused(await run("--species all.zip"), /all\.zip: It is an archive\. Unpack it/);
  assertRefused(await run("--species b"), /b holds no program/);
  assertRefused(await run("--species x=b/wolf.js"), /Cannot read b\/wolf\.js: no such file/);
  assertRefused(
    await run("--species a --without siter"),
    /no entry "siter".*Did you mean "sitter"/,
  );
});
