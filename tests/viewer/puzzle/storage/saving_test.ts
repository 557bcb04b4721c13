// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests, VIEWER } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import {
  bringHome,
  drawRings,
  enter,
  figure,
  imageFile,
  mouse,
  pickFile,
  readBoard,
  readCells,
  removeGame,
  usePhoto,
  victory,
} from "../player.ts";

const test = browserTests();

async function newTab(context, fragment) {
  const tab = await context.newPage();
  await tab.goto(`${VIEWER}#${fragment}`);
  return tab;
}

const untilMoves = (page, count) =>
  page.locator(`dt:text-is("Moves") + dd:text-is("${count}")`).waitFor();

const countPhotos = (page) =>
  page.evaluate(() =>
    new Promise((resolve) => {
      indexedDB.open("gridgames.puzzle").onsuccess = ({ target }) => {
        target.result.transaction("photos").objectStore("photos").count().onsuccess = (
          { target },
        ) => resolve(target.result);
      };
    })
  );

/** Photos are freed in the background, so this gives their count time to settle. */
async function assertPhotos(page, count) {
  const end = Date.now() + 30_000;
  while (Date.now() < end && await countPhotos(page) !== count) await page.waitForTimeout(20);
  assert.equal(await countPhotos(page), count);
}

test("Resume brings back a game and its history after a reload, Escape or a closed tab", async ({ page, open, context }) => {
  await open("puzzle");
  await enter(page);
  const dealt = await readCells(page), hands = await mouse(page);
  await hands.swap(0, 7);
  await hands.turn(3);
  const played = await readCells(page);
  await button(page, "Undo").click();

  await page.reload();
  await enter(page, "Resume");
  await button(page, "Redo").click();
  await page.keyboard.press("Escape");
  await enter(page, "Resume");
  assert.deepEqual(await readCells(page), played);
  await page.close();

  const tab = await newTab(context, "puzzle");
  await enter(tab, "Resume");
  for (let i = 0; i < 2; i++) await button(tab, "Undo").click();
  assert.deepEqual(await readCells(tab), dealt);
});

test("a game keeps its photo until the player removes it", async ({ page, open }) => {
  await open("puzzle");
  await usePhoto(page, await imageFile(page, [400, 300], drawRings));
  await enter(page);
  await (await mouse(page)).swap(0, 7);
  const board = await readBoard(page);
  await page.keyboard.press("Escape");
  await usePhoto(page, await imageFile(page, [300, 300], drawRings));
  await page.getByRole("img", { name: "cut 4 × 4" }).waitFor();
  await assertPhotos(page, 2);

  await page.reload();
  await enter(page, "Resume");
  assert.deepEqual(await readBoard(page), board);
  await page.keyboard.press("Escape");
  await removeGame(page);
  await assertPhotos(page, 1);
}, { viewport: { width: 500, height: 800 }, reducedMotion: "reduce" });

test("a photo that is on offer outlasts a reload, however slow the storage", async ({ page, open }) => {
  await open("puzzle");
  await usePhoto(page, await imageFile(page, [400, 300], drawRings));
  const photo = await imageFile(page, [300, 530], drawRings);
  // A transaction that stays busy for a second holds up every later one.
  await page.evaluate(() => {
    indexedDB.open("gridgames.puzzle").onsuccess = ({ target }) => {
      const store = target.result.transaction("photos", "readwrite").objectStore("photos");
      const end = performance.now() + 1000;
      const stayBusy = () => performance.now() < end && (store.count().onsuccess = stayBusy);
      stayBusy();
    };
  });
  await pickFile(page, photo);
  await page.getByRole("img", { name: "cut 5 × 3" }).waitFor();
  await page.reload();
  const preview = page.getByRole("img", { name: "The picture, cut" });
  assert.match(await preview.getAttribute("aria-label"), /5 × 3/);
});

test("neither a new game nor a link discards an unfinished one", async ({ page, open }) => {
  await open("puzzle");
  await enter(page);
  await (await mouse(page)).swap(0, 7);
  const first = await readCells(page);
  await page.keyboard.press("Escape");
  await enter(page);
  await page.getByText("Your unfinished game is kept").waitFor();
  await open("puzzle?picture=reef&grid=2x2");
  await page.getByRole("gridcell").nth(4).waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  assert.deepEqual(await readCells(page), first);
});

test("two tabs on one game keep each other's moves", async ({ page, open, context }) => {
  await open("puzzle?seed=1");
  await (await mouse(page)).swap(0, 1);
  const tab = await newTab(context, "puzzle");
  await enter(tab, "Resume");
  await (await mouse(tab)).swap(2, 3);
  await untilMoves(page, 2);
  await (await mouse(page)).turn(4);
  await untilMoves(tab, 3);
  const played = await readCells(page);
  await tab.keyboard.press("Escape");
  await page.reload();
  await enter(page, "Resume");
  assert.deepEqual(await readCells(page), played);
});

test("a tab is told when its game ends in another", async ({ page, open, context }) => {
  await open("puzzle?seed=1");
  await (await mouse(page)).swap(0, 1);
  const tab = await newTab(context, "puzzle");
  await removeGame(tab);
  await page.getByText("This game was removed in another tab.").waitFor();
  assert.equal(await page.getByRole("grid").count(), 0);

  await open("puzzle?grid=2x2");
  await page.getByRole("grid").waitFor();
  await tab.goto(`${VIEWER}#puzzle?grid=2x2`);
  await bringHome(tab, await mouse(tab));
  await page.getByText("This game was won in another tab.").waitFor();
  assert.equal(await page.getByRole("grid").count() + await button(page, "Resume").count(), 0);
});

test("a tab that missed the news does not overwrite the other's moves", async ({ page, open, context }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation())
  );
  await open("puzzle?seed=1");
  await page.getByRole("grid").waitFor();
  const tab = await newTab(context, "puzzle?seed=1");
  await (await mouse(tab)).swap(2, 3);
  await tab.close();
  assert.equal(await figure(page, "Moves"), "0");
  await page.keyboard.press("Escape");
  await enter(page, "Resume");
  assert.equal(await figure(page, "Moves"), "1");
});

const BROKEN_STORAGE = {
  full() {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked() {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(globalThis, name, { get });
    }
  },
};
for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the player is told and play goes on`, async ({ page, open }) => {
    await page.addInitScript(`(function ${breakStorage})()`);
    await open("puzzle");
    await usePhoto(page, await imageFile(page, [300, 200], drawRings));
    await page.getByRole("slider").fill("0");
    await enter(page);
    await page.getByRole("alert").getByText("Storage is full or blocked").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("radio", { name: "Reef" }).check();
    await enter(page, "Resume");
    await bringHome(page, await mouse(page));
    await victory(page).waitFor();
  });
}

test("a photo that could not be stored is reported, and choosing it again mends the game", async ({ page, open, context }) => {
  await page.addInitScript(() => delete IDBObjectStore.prototype.put);
  await open("puzzle");
  const photo = await imageFile(page, [300, 200], drawRings);
  await usePhoto(page, photo);
  await enter(page);
  await page.getByRole("alert").getByText("your photo is not saved").waitFor();
  await (await mouse(page)).swap(0, 1);

  const tab = await newTab(context, "puzzle");
  await button(tab, "Resume").click();
  await tab.getByRole("alert").getByText("Choose the same file again").waitFor();
  await usePhoto(tab, photo);
  await enter(tab, "Resume");
  assert.equal(await figure(tab, "Moves"), "1");
});

test("a save from a newer release is named and left alone", async ({ page, open }) => {
  const key = "gridgames.puzzle.game.balloons.4x4.turns.1";
  await open();
  await page.evaluate((key) => localStorage.setItem(key, '{"version":3}'), key);
  await open("puzzle?seed=1");
  await page.getByRole("alert").getByText("from a newer gridgames").waitFor();
  await enter(page);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), '{"version":3}');
});
