// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Game } from "../../../../lib/survivor/game.ts";
import { readScenario } from "../../../../lib/survivor/scenario/scenario.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { followedAnimal, labOf, runCode, seek } from "../steps.ts";

const test = browserTests();
const STILL = { reducedMotion: "reduce" };
const STONES = { width: 20, height: 20, species: [{ name: "stone", count: 6 }] };
const board = (page) => page.getByRole("application");

/** By animal, where the six stones are. */
function stones() {
  const places = [];
  new Game({ scenario: readScenario(STONES), seed: 7 }).forEachAnimal((cell, _, animal) => {
    places[animal] = { x: cell % 20 + 0.5, y: Math.floor(cell / 20) + 0.5 };
  });
  return places;
}

function following(page, animal) {
  return followedAnimal(page).getByText(`stone, animal ${animal}`).waitFor();
}

/** Clicks until the first frame has come, and the click finds the animal. */
async function clickOn(page, position, animal) {
  const heading = followedAnimal(page).getByText(`stone, animal ${animal}`);
  for (let tries = 0; tries < 200 && !await heading.isVisible(); tries++) {
    await board(page).click({ position });
  }
  await following(page, animal);
}

test("a click follows the animal under it, zoomed or not", async ({ page, open }) => {
  await open(labOf(STONES));
  const { width } = await board(page).boundingBox();
  const cell = width / 20;
  const places = stones();
  for (const [animal, { x, y }] of places.entries()) {
    await clickOn(page, { x: x * cell, y: y * cell }, animal);
  }
  await button(page, "Stop following").click();
  await followedAnimal(page).waitFor({ state: "hidden" });

  // One step of zoom is 1.5 times, about the middle.
  await button(page, "Zoom in").click();
  const zoomed = places.map(({ x, y }) => ({ x: 1.5 * x - 5, y: 1.5 * y - 5 }));
  const animal = zoomed.findIndex(({ x, y }) => Math.min(x, y) > 1 && Math.max(x, y) < 19);
  await clickOn(page, { x: zoomed[animal].x * cell, y: zoomed[animal].y * cell }, animal);
}, STILL);

test("the keyboard alone follows animals", async ({ page, open }) => {
  await open(labOf(STONES));
  await page.getByText("Click an animal to follow it").waitFor();
  await seek(page, 3);
  await button(page, /^stone/).press("Enter");
  await following(page, 0);
  await followedAnimal(page).getByText("It stayed put, and sees").waitFor();
  await assertAccessible(page);

  const [first] = stones();
  await board(page).press(first.x < 10 ? "ArrowRight" : "ArrowLeft");
  await followedAnimal(page).getByText(/stone, animal [1-5]/).waitFor();
  await board(page).press("Escape");
  await followedAnimal(page).waitFor({ state: "hidden" });
}, STILL);

test("a followed animal shows its last move, and only what it printed", async ({ page, open }) => {
  await open(labOf({ width: 400, height: 400, species: ["stone"] }));
  await runCode(
    page,
    `let born = 0;
    export default class {
      me = born++;
      move(view) { console.log("I am", this.me); return view.turn % 2 ? "N" : "E"; }
      attack() { return "rock"; }
    }`,
  );
  await seek(page, 2);
  await page.getByText("turn 1: I am 99").waitFor();
  for (const animal of [0, 1]) {
    await button(page, /^coded-wolf/).click();
    await followedAnimal(page).getByText(`coded-wolf, animal ${animal}`).waitFor();
  }
  await followedAnimal(page).getByText("It stepped north").waitFor();
  const printed = await followedAnimal(page).locator("pre").innerText();
  assert.equal(printed.trim(), "turn 0: I am 1\nturn 1: I am 1");
}, STILL);
