// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { puzzle } from "../../../../mod.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { drawn } from "../../../lib/puzzle/fixtures.ts";
import { enter, mouse, PHONE, pickFile, readCells } from "../player.ts";

const test = browserTests();
const STILL = { reducedMotion: "reduce" };

const GRID = { rows: 5, columns: 6 };
const ORIGINAL = puzzle.paintPicture("reef", { width: 240, height: 200 });
const SCRAMBLED = puzzle.arrange(ORIGINAL, puzzle.deal(GRID, { seed: 1, turns: false }));

const part = ({ width, data }, [left, top], size) =>
  drawn(...size, (x, y) => {
    const at = ((top + y) * width + left + x) * 4;
    return data.subarray(at, at + 4);
  });

async function pngFile(page, name, { width, height, data }) {
  const address = await page.evaluate(([width, height, bytes]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const data = Uint8ClampedArray.from(atob(bytes), (byte) => byte.charCodeAt(0));
    canvas.getContext("2d").putImageData(new ImageData(data, width), 0, 0);
    return canvas.toDataURL();
  }, [width, height, Buffer.from(data).toString("base64")]);
  return { name, mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Saves the result, and checks that it is the very pixels of `expected`. */
async function assertSaves(page, expected) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a PNG").click(),
  ]);
  const saved = Deno.readFileSync(await download.path());
  const files = [Buffer.from(saved), (await pngFile(page, "", expected)).buffer];
  const [ours, theirs] = await page.evaluate((files) =>
    Promise.all(files.map(async (file) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${file}` });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return `${width} ${context.getImageData(0, 0, width, height).data}`;
    })), files.map((file) => file.toString("base64")));
  assert.ok(ours === theirs, "The saved picture differs.");
  return download.suggestedFilename();
}

test(
  "a scrambled picture is restored, mended by hand, kept over a reload and saved",
  async ({ page, open }) => {
    await open("puzzle");
    await button(page, "Restore a picture").click();
    await button(page, "Choose a picture or tiles").waitFor();
    await pickFile(page, await pngFile(page, "found.png", SCRAMBLED));
    await page.getByText("Found 30 pieces of 40 px (5x6).").waitFor();
    await assertAccessible(page);
    await enter(page, "Solve");
    await page.getByText(/confidence \d+%/).waitFor();
    await assertAccessible(page);
    assert.equal(await assertSaves(page, ORIGINAL), "found-restored.png");

    await (await mouse(page)).swap(0, 7);
    const mended = await readCells(page);
    await button(page, "Change the grid").click();
    await button(page, "Keep").click();
    await page.reload();
    assert.deepEqual(await readCells(page), mended);
    const cells = Array.from({ length: 30 }, (_, piece) => ({ piece, turns: 0 }));
    const swapped = cells.with(0, cells[7]).with(7, cells[0]);
    await assertSaves(page, puzzle.arrange(ORIGINAL, { ...GRID, cells: swapped }));
    await button(page, "Turn it all").click();
    const upsideDown = swapped.toReversed().map(({ piece }) => ({ piece, turns: 2 }));
    await assertSaves(page, puzzle.arrange(ORIGINAL, { ...GRID, cells: upsideDown }));
  },
  { ...PHONE, ...STILL },
);

test("tiles are restored from a file each, and an odd one is named", async ({ page, open }) => {
  await open("puzzle?restore=on");
  const files = [{ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("hello") }];
  for (const [name, piece] of [7, 2, 9, 4, 0, 11, 5, 1, 10, 3, 8, 6].entries()) {
    const corner = [piece % 3 * 80, Math.floor(piece / 3) * 50];
    files.push(await pngFile(page, `${name}.png`, part(ORIGINAL, corner, [80, 50])));
  }
  await pickFile(page, [...files, await pngFile(page, "whole.png", ORIGINAL)]);
  await page.getByRole("alert").getByText("whole.png is 240 by 200").waitFor();
  await pickFile(page, files);
  await page.getByText('Passed over "notes.txt"').waitFor();
  await enter(page, "Solve");
  await assertSaves(page, ORIGINAL);
  await (await mouse(page)).turn(0);
  assert.equal((await readCells(page))[0].turns, 2);
});

test(
  "where no cuts show the grid is given by hand, and doubts are marked",
  async ({ page, open }) => {
    await open("puzzle?restore=on");
    // Each tile has a blank rim, so nothing shows where it is cut or what lies beside it.
    const dotted = drawn(
      210,
      200,
      (x, y) => Array(3).fill(Math.hypot(x - 90, y - 80) < 9 ? 0 : 255),
    );
    await pickFile(page, await pngFile(page, "dots.png", dotted));
    await page.getByRole("alert").getByText("No cuts show").waitFor();
    await page.getByLabel("Rows").fill("4");
    await page.getByLabel("Columns").fill("3");
    await choose(page, "No");
    await page.getByRole("img", { name: "The tiles, 4 × 3" }).waitFor();
    await enter(page, "Solve");
    assert.ok(await page.locator(".doubt path").first().getAttribute("d"));
    await button(page, "Marks").click();
    assert.equal(await page.locator(".doubt").count(), 0);
  },
  STILL,
);
