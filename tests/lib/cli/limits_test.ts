// @ts-nocheck: tests carry no types.
import { assertRefused, runCli } from "../../support/cli.ts";
import { permittedTest, scratchFolder } from "../../support/permitted.ts";

/** A small heap, and a time that only work on the whole input would reach. */
const capped = (input) => ({
  input,
  allow: ["-A", "--v8-flags=--max-old-space-size=100"],
  signal: AbortSignal.timeout(30_000),
});

const scenario = (fields) => JSON.stringify({ species: ["stone"], ...fields });
const herd = (length, fields) =>
  Array.from({ length }, (_, i) => ({ name: `s${i}`, move: "E", attack: "rock", ...fields }));

/** The header of a GIF, which is all that tells its size. */
const gif = (width, height) =>
  new Blob(["GIF89a", Uint16Array.of(width, height), new Uint8Array(20)]);

const PAST_THE_LIMITS = [
  ["blunder solve", () => `${"#".repeat(4097)}\n`.repeat(4097), /4,096 cells a side/],
  ["blunder generate --rows 4097", () => "", /from 4 to 4,096/],
  ["survivor run -", () => scenario().padEnd(2 ** 20 + 1), /1 MB at most/],
  ["survivor run -", () => scenario({ height: 4097 }), /from 1 to 4,096/],
  ["survivor run -", () => scenario({ turns: 10_000_001 }), /from 1 to 10,000,000/],
  ["survivor run -", () => scenario({ species: herd(201, { move: "E100000" }) }), /200 at most/],
  ["survivor run -", () => scenario({ species: herd(101, { count: 9901 }) }), /1,000,001 animals/],
  ["survivor run -", () => scenario({ species: herd(1, { move: "E100001" }) }), /100,000 steps/],
  ["puzzle solve -", () => new Uint8Array(100 * 2 ** 20 + 1), /100 MB/],
  ["puzzle solve -", () => gif(12_001, 10_000), /120 megapixels/],
  ["puzzle scramble --grid 73x137 --out a.png", () => "", /10,000 pieces, not 10,001/],
];

permittedTest("input just past each limit is refused within little memory", async () => {
  using folder = scratchFolder();
  for (const [line, makeInput, message] of PAST_THE_LIMITS) {
    assertRefused(
      await runCli(line.split(" "), { ...capped(makeInput()), cwd: folder.root }),
      message,
    );
  }
});
