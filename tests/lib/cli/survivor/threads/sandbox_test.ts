// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { evaluateInContext } from "../../../../../lib/cli/survivor/threads/sandbox.ts";
import { permittedTest } from "../../../../support/permitted.ts";
import { DATES_AND_TEXT, ERRORS, printEach } from "../../../survivor/programs/realm_samples.ts";
import { wolf } from "../../../survivor/samples.ts";
import { withSpecies } from "../commands.ts";

const RUN = "run short.json --seed 1";

/** What each expression gives in a species, or the name of what it throws. */
async function valuesOf(table, options) {
  const top = printEach(table);
  const { code, stderr } = await withSpecies({ "w.js": wolf({ top }) }, RUN, options);
  assert.equal(code, 0, stderr);
  return stderr.trimEnd().split("\n").map((line) => line.replace("[w, game 1, start] ", ""));
}

// So every test that plays a species also fails if its permissions were not dropped first.
permittedTest("evaluateInContext() runs nothing while the process has a permission", () => {
  assert.throws(() => evaluateInContext("1"), /may not run while the process has read permission/);
});

permittedTest("dropPermissions() leaves a process with none", async () => {
  const sandbox = import.meta.resolve("../../../../../lib/cli/survivor/threads/sandbox.ts");
  const script = `(await import("${sandbox}")).dropPermissions();
    const names = ["read", "write", "net", "env", "run", "sys", "ffi", "import"];
    console.log(names.filter((name) => Deno.permissions.querySync({ name }).state === "granted"));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] }).output();
  assert.equal(new TextDecoder().decode(stdout), "[]\n");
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
      () => Promise,
      () => new WeakRef({}),
      () => new Intl.DateTimeFormat().format(),
      () => (0, eval)("1"),
    ];
    function thrownBy(act) { try { act(); } catch (error) { return error; } }
    function atStackEnd(act) { try { atStackEnd(act); } catch { const e = thrownBy(act); if (e) held.push(e); } }
    // An object from outside has a chain of parents that does not end at this context's own.
    const root = ({}).__proto__, held = [];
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
    for (const allow of [["-A"], ["--allow-read", "--allow-write", "--allow-net", "--allow-env"]]) {
      const options = { allow, env: { SECRET: "s3cret" } };
      const { code, stderr } = await withSpecies({ "w.js": wolf({ top, move }) }, RUN, options);
      assert.deepEqual([code, stderr, connections], [0, "", 0]);
    }
  } finally {
    await server.shutdown();
  }
});

permittedTest("a species has nowhere to keep anything from game to game", async () => {
  const top = `
    const parentOf = Object.getPrototypeOf, seen = new Set();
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
    visit(parentOf(globalThis), "the global object");
    for (const each of [Math, console, console.log, console.assert, performance]) visit(each, "an own global");
    console.log(seen.size);`;
  const move = 'visit(view.at, "view.at"); visit(this.random, "random"); return "."';
  const { code, stderr } = await withSpecies({ "w.js": wolf({ top, move }) }, RUN);
  assert.equal(code, 0, stderr);
  assert.ok(Number(/\] (\d+)/.exec(stderr)[1]) > 400);
});

permittedTest("what a species may not do throws, whatever its comments say", async () => {
  assert.deepEqual(await valuesOf(ERRORS), Object.values(ERRORS));
});

permittedTest("a species' dates and text are the same in every time zone and locale", async () => {
  for (
    const [TZ, LC_ALL] of [["America/Los_Angeles", "sv_SE.UTF-8"], ["Asia/Kolkata", "tr_TR.UTF-8"]]
  ) {
    assert.deepEqual(
      await valuesOf(DATES_AND_TEXT, { env: { TZ, LC_ALL } }),
      Object.values(DATES_AND_TEXT),
    );
  }
});

permittedTest("a species' games repeat for any workers, and in survivor run", async () => {
  const files = {
    "chance.js": wolf({
      move: 'return "NESW"[(Math.random() * 4 + Date.now() + performance.now() | 0) % 4]',
    }),
    "counter.js": wolf({ top: "let n = 0;", move: 'return "NESW"[n++ % 4]' }),
    "global.js": wolf({ top: "globalThis.n ??= 0;", move: 'return "NESW."[globalThis.n++ % 5]' }),
    "vandal.js": wolf({ move: 'view.at = null; return "."' }),
  };
  const [one, three, last, run] = await Promise.all([
    "tournament short.json --seed 1 --games 7 --json --workers 1",
    "tournament short.json --seed 1 --games 7 --json --workers 3",
    "tournament short.json --seed 1 --games 7 --shard 7/7",
    "run short.json --seed 1 --game 7 --json",
  ].map((words) => withSpecies(files, words)));
  assert.deepEqual([one, one.code], [three, 0]);
  const alive = JSON.parse(run.stdout).species.map(({ alive }) => alive);
  assert.equal(JSON.parse(last.stdout).sums.alive, alive.join(" "));
});

permittedTest(
  "each species prints to standard error, as text, within its own allowance",
  async () => {
    const files = {
      "noisy.js": wolf({
        move: 'console.log("\\x1b[2J", { turn: view.turn }, "x".repeat(999)); return "."',
      }),
      "quiet.js": wolf({ move: 'if (view.turn === 19) console.error("last"); return "."' }),
    };
    const { stdout, stderr } = await withSpecies(files, `${RUN} --json`);
    assert.equal(JSON.parse(stdout).species.length, 4);
    assert.match(stderr, /^\[noisy, game 1, turn 0\] \\u001b\[2J \{"turn":0\} x/);
    assert.match(
      stderr,
      /What noisy prints from here on is left out\.\n\[quiet, game 1, turn 19\] last/,
    );
    assert.ok(stderr.length < 30_000);
  },
);
