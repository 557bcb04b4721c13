// @ts-nocheck: tests carry no types.
// Solutions to paste into Your code, and the controls there.

import { projectPath } from "../../../support/cli.ts";
import { button, choose, textbox } from "../../../support/controls.ts";

/** A right `solve(lines)`, which returns the output. */
export const SOLVE = `function solve(lines) {
  const grid = lines.slice(1).map((line) => [...line]);
  const find = (tile) => grid.flatMap((row, y) => row.flatMap((it, x) => it === tile ? [[y, x]] : []));
  const steps = { SOUTH: [1, 0], EAST: [0, 1], NORTH: [-1, 0], WEST: [0, -1] };
  const order = Object.keys(steps), moves = [], seen = new Set(), teleporters = find("T");
  let [[y, x]] = find("@"), heading = "SOUTH", breaker = false;
  const ahead = (way) => grid[y + steps[way][0]][x + steps[way][1]];
  const isFree = (way) => ahead(way) !== "#" && (breaker || ahead(way) !== "X");
  while (grid[y][x] !== "$") {
    const state = [y, x, heading, breaker, order[0]].join();
    if (seen.has(state)) return "LOOP";
    seen.add(state);
    if (!isFree(heading)) heading = order.find(isFree);
    moves.push(heading);
    y += steps[heading][0];
    x += steps[heading][1];
    const tile = grid[y][x];
    heading = order.find((way) => way[0] === tile) ?? heading;
    if (tile === "I") order.reverse();
    if (tile === "B") breaker = !breaker;
    if (tile === "T") [y, x] = teleporters.find(([row, column]) => row !== y || column !== x);
    if (tile === "X") {
      grid[y][x] = " ";
      seen.clear();
    }
  }
  return moves.join("\\n");
}
`;

/** A right solution as CodinGame runs it. */
export const JAVASCRIPT = `${SOLVE}const lines = [readline()];
for (let i = parseInt(lines[0]); i > 0; i--) lines.push(readline());
console.log(solve(lines));
`;

/** One of the manual's examples. */
export const example = (name) =>
  Deno.readTextFileSync(projectPath(`docs/examples/blunder/${name}`));

export const editor = (page) => textbox(page, "Your solution");

/** Puts `code` in Your code, and presses Judge. */
export async function submit(page, code) {
  await choose(page, "Your code");
  await editor(page).fill(code);
  await button(page, "Judge").click();
}

/** All that the judge says, once it has finished. */
export async function verdict(page) {
  await page.locator(".blunder-code .notice").waitFor({ timeout: 300_000 });
  return (await page.locator(".blunder-judge ~ *").allInnerTexts()).join("\n");
}

/** Judges `code`, and returns the verdict. */
export async function judge(page, code) {
  await submit(page, code);
  return verdict(page);
}
