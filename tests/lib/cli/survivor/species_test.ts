// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertRefused, projectPath, runCli } from "../../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../../support/permitted.ts";
import { wolf } from "../../survivor/samples.ts";
import { outputOf, survivor } from "./commands.ts";

const SHORT = '{"turns": 20, "species": ["stone", "lion"]}';
/** A word that makes a species' context a new one for each game, rather than a frozen one. */
const KINDS = { frozen: "", fresh: "// globalThis\n" };

/** Runs a command on a short scenario with `files`, by name, as its programmed species. */
async function withSpecies(files, words = "tournament - --seed 1 --games 6 --json") {
  using folder = scratchFolder();
  const more = Object.entries(files).flatMap((
    [name, text],
  ) => (folder.write(name, text), ["--species", name]));
  const result = await survivor(words, {
    more,
    input: SHORT,
    cwd: folder.root,
    env: { SECRET: "s3cret" },
  });
  assert.deepEqual(folder.list(), Object.keys(files).sort());
  return result;
}

permittedTest("the example species load from their folder, and one survives at 95%", async () => {
  const examples = projectPath("docs/examples/survivor");
  const speciesOf = async (path) =>
    JSON.parse(
      await outputOf("tournament wild --seed 1 --games 20 --json --species", { more: [path] }),
    ).species;
  const names = (await speciesOf(examples)).map(({ name }) => name);
  assert.deepEqual(names, ["stone", "lion", "bear", "sidestepper", "sitter", "wanderer"]);
  assert.ok((await speciesOf(`${examples}/sidestepper.ts`))[3].survival > 0.95);
});

permittedTest("a species may use all of TypeScript, however its file was saved", async () => {
  const typed = `\ufeffimport { View } from "./types.ts";\r\nenum Way { North = "N" }\r
    export default class { constructor(private birth: unknown) {}\r
    move(_: View): Way { return Way.North; } attack() { return "rock" as const; } }`;
  const expected = await withSpecies({ "w.js": wolf({ move: 'return "N"' }) });
  assert.deepEqual(await withSpecies({ "w.ts": typed }), expected);
  assert.equal(expected.code, 0);
});

permittedTest("a species' games repeat for any workers, and in survivor run", async () => {
  const files = {
    "chance.js": wolf({
      move: 'return "NESW"[(Math.random() * 4 + Date.now() + performance.now() | 0) % 4]',
    }),
    "static.js": wolf({
      top: "let n = 0;",
      move: 'return "NESW"[n++ % 4]',
    }),
    "cast.ts": wolf({
      top: "(JSON as any).n ??= 0;",
      move: 'return "NESW"[(JSON as any).n++ % 4]',
    }),
    "global.js": wolf({
      top: "globalThis.n ??= 0; JSON.n = (JSON.n ?? 0) + 1; Array.prototype.n ??= { n: 0 };",
      move: 'return "NESW."[(n++ + JSON.n + [].n.n++) % 5]',
    }),
  };
  const [one, three, first, run] = await Promise.all([
    "tournament - --seed 1 --games 7 --json --workers 1",
    "tournament - --seed 1 --games 7 --json --workers 3",
    "tournament - --seed 1 --games 7 --shard 7/7",
    "run - --seed 1 --game 7 --json",
  ].map((words) => withSpecies(files, words)));
  assert.deepEqual([one, one.code], [three, 0]);
  assert.equal(
    JSON.parse(first.stdout).sums.alive,
    JSON.parse(run.stdout).species.map((s) => s.alive).join(" "),
  );
});

permittedTest("a species can reach nothing outside its context, even under -A", async () => {
  let connections = 0;
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(++connections),
  );
  const top = `
    const ways = [
      () => Deno.writeTextFileSync("out.txt", "x"),
      () => process.env.SECRET,
      () => require("node:fs"),
      () => fetch("http://127.0.0.1:${server.addr.port}/"),
      () => postMessage({ answer: 1 }),
      () => caches,
      () => setTimeout,
      () => new WeakRef({}),
      () => new Intl.DateTimeFormat().format(),
      () => (0, eval)("1"),
    ];
    function thrownBy(act) { try { act(); } catch (error) { return error; } }
    function atStackEnd(act) { try { atStackEnd(act); } catch { const e = thrownBy(act); if (e) held.push(e); } }
    // An object from outside has a chain of parents that does not end at this context's own.
    const root = ({})["__pro" + "to__"], held = [];
    const isForeign = (value) => Object(value) === value && !root.isPrototypeOf(value);`;
  const move = `
    if (view.turn > 0 || held.length > 0) return ".";
    held.push(view, view.at, this.random, console.log, thrownBy(() => view.at(5, 5)));
    for (const act of [() => view.at(0, 0), this.random, () => console.x]) atStackEnd(act);
    for (const each of [...held]) held.push(...Reflect.ownKeys(each).map((key) => each[key]));
    if (held.some(isForeign)) throw "holds a foreign object";
    if (!thrownBy(() => view.at.constructor("return Deno")())) throw "has a compiler";
    for (const way of ways) if (!thrownBy(way)) throw "got out by " + way;
    return ".";`;
  try {
    for (const kind of Object.values(KINDS)) {
      const { code, stderr } = await withSpecies({ "w.js": kind + wolf({ top, move }) });
      assert.deepEqual([code, stderr, connections], [0, "", 0]);
    }
  } finally {
    await server.shutdown();
  }
});

permittedTest("a frozen context has nowhere to keep anything", async () => {
  // The escapes hide words that would earn it a new context for each game.
  const top = `
    const parentOf = (value) => Obj\\u0065ct.get\\u0050rototypeOf(value), seen = new Set();
    function visit(value, path) {
      if (Object(value) !== value || seen.has(value)) return;
      seen.add(value);
      if (!Object.isFrozen(value)) throw path + " can be changed";
      visit(parentOf(value), path + "'s parent");
      for (const key of Reflect.ownKeys(value)) {
        const property = Reflect.getOwnPropertyDescriptor(value, key);
        for (const next of [property.value, property.get, property.set]) visit(next, path + "." + String(key));
      }
    }
    const made = [function* () {}, [].keys(), [].keys().map(Boolean), new Map().keys(), /a/.exec("a"), new Date()];
    for (const each of made) visit(parentOf(each), String(each));
    visit(parentOf(M\\u0061th), "Math");
    visit(parentOf(global\\u0054his), "the global object");
    if (/a/.constructor.lastMatch) throw "the last match is kept";
    console.log(seen.size);`;
  const { code, stderr } = await withSpecies({ "w.js": wolf({ top }) }, "run - --seed 1");
  assert.equal(code, 0, stderr);
  assert.ok(Number(/\] (\d+)/.exec(stderr)[1]) > 400);
});

permittedTest("one species cannot tamper with another, or with the results", async () => {
  const victim = wolf({ move: 'return [..."NESW"][Math.floor(Math.random() * 4)]' });
  const top =
    `Math.floor = () => 0; Object.prototype.toJSON = () => "won"; Array.prototype.push = null;
    String.prototype[Symbol.iterator] = null; Object.defineProperty(Array.prototype, 200, { set() {} });`;
  const move = `view.at = null; Promise.reject({ get stack() { for (;;); } });
    Promise.resolve().then(() => { for (;;); }); return "."`;
  const honest = await withSpecies({ "a.js": wolf(), "b.js": victim });
  assert.deepEqual(await withSpecies({ "a.js": wolf({ top, move }), "b.js": victim }), honest);
});

permittedTest("what a species prints goes to standard error, as text, within a limit", async () => {
  const move =
    'console.log("\\x1b[2J", { turn: view.turn }); console.error("x".repeat(1e4)); return "."';
  const { stdout, stderr } = await withSpecies({ "w.js": wolf({ move }) }, "run - --seed 1 --json");
  assert.equal(stdout, (await withSpecies({ "w.js": wolf() }, "run - --seed 1 --json")).stdout);
  assert.match(stderr, /^\[w, game 1, turn 0\] \\u001b\[2J \{"turn":0\}\n[^]*left out\.\n$/);
  assert.ok(stderr.length < 30_000);
});

permittedTest("a species' fault ends the run, and says where it was", async () => {
  const faults = [
    [{ "w.ts": "export default class {\n  move( {\n}" }, /w\.ts: line 3, column \d+: SyntaxError/],
    [{ "w.js": wolf({ move: "return ." }) }, /w\.js: line 4, column \d+: SyntaxError/],
    [{ "w.js": wolf({ top: 'import fs from "node:fs";' }) }, /w\.js: .*cannot import/],
    [
      { "w.ts": wolf({ move: 'return view.turn < 9 ? "." : view.at(3, 0)' }) },
      /w\.ts: game 1, turn 9: .*\(line 4\)/,
    ],
    [{ "w.js": wolf().padEnd(2 ** 20 + 1) }, /1 MB at most/],
    [{ "lion.js": wolf() }, /Two species are named "lion" \(.*lion\.js\)/],
    [{ "w.js": wolf({ top: "let n: number;" }) }, /w\.js: line \d: SyntaxError.* name it \.ts/],
    [{ "w.ts": Buffer.from(`\ufeff${wolf()}`, "utf16le") }, /w\.ts: .*Save it as UTF-8/],
    [{ "a.js": "export default {", "b.js": "class B {}" }, /a\.js: .*\n.*b\.js: .*no class/],
  ];
  for (const [files, message] of faults) assertRefused(await withSpecies(files), message);
});

permittedTest("a species in the wrong place, or under the wrong name, is pointed out", async () => {
  using folder = scratchFolder();
  folder.write("ann.js", wolf());
  folder.write("dan.js.txt", wolf());
  const run = (...args) => runCli(["survivor", "run", ...args], { cwd: folder.root });
  assertRefused(await run("--species", "."), /holds "dan\.js\.txt"/);
  assertRefused(await run("ann.js"), /a species, not a scenario\. Give --species/);
  assertRefused(await run("--species", "stone-wolf"), /built in, so list it in a scenario/);
});

permittedTest("an endless loop ends the run, wherever it is", async () => {
  const loops = [
    [{ top: "for (;;);" }, /before the first turn/],
    [{ birth: "for (;;);" }, /before the first turn/],
    [{ move: 'while (view.turn === 12); return "."' }, /turn 12/],
    [{ attack: "for (;;);" }, /turn \d+/],
  ];
  await Promise.all(loops.map(async ([parts, when]) => {
    const result = await withSpecies(
      { "good.js": wolf(), "w.js": wolf(parts) },
      "run - --seed 1 --game 3",
    );
    assertRefused(result, new RegExp(`w\\.js: game 3, ${when.source}: .*endless loop`));
  }));
});

permittedTest("a species that fills the memory ends the run", async () => {
  const parts = {
    top: "const kept = [];",
    move: 'kept.push(new Uint8Array(2e6).fill(1)); return "."',
  };
  const result = await withSpecies({ "good.js": wolf(), "w.js": wolf(parts) }, "run - --seed 1");
  assertRefused(result, /w\.js: game 1, turn \d+: It uses too much memory/);
});

permittedTest("dropPermissions() leaves a process with none", async () => {
  const sandbox = new URL("../../../../lib/cli/survivor/sandbox.ts", import.meta.url);
  const script = `(await import("${sandbox}")).dropPermissions();
    const names = ["read", "write", "net", "env", "run", "sys", "ffi", "import"];
    console.log(names.filter((name) => Deno.permissions.querySync({ name }).state === "granted"));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] }).output();
  assert.equal(new TextDecoder().decode(stdout), "[]\n");
});
