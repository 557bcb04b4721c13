// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { browserTests } from "../../../support/browser.ts";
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
  usePhoto,
  victory,
} from "../player.ts";

const test = browserTests();

/** Drops or pastes a file on the page. */
function hand(page, type, { name, buffer }) {
  return page.evaluate(([type, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(
      type === "drop"
        ? new DragEvent(type, { dataTransfer: data, bubbles: true })
        : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
    );
  }, [type, name, [...buffer]]);
}

/** The colour that the start screen's preview has at a share of its width and height. */
function previewAt(page, spot) {
  return page.getByRole("img", { name: "The picture, cut" }).evaluate(
    (
      canvas,
      [x, y],
    ) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
    spot,
  );
}

test("a photo is dropped or pasted, and its grid follows its shape", async ({ page, open }) => {
  await open("puzzle");
  await hand(page, "drop", await imageFile(page, [400, 300], drawRings, "image/webp"));
  await page.getByRole("img", { name: "cut 3 × 4" }).waitFor();
  await hand(page, "paste", await imageFile(page, [300, 530], drawRings));
  await page.getByText("6% cropped").waitFor();
  await page.getByRole("img", { name: "cut 5 × 3" }).waitFor();
  await enter(page);
  const { width, height } = await page.getByRole("gridcell").first().boundingBox();
  assert.ok(Math.abs(width - height) < 0.1);
});

test("a photo opens where workers cannot read files, as in WebKit from disk", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (data, transfer) {
      postMessage.call(this, data instanceof Blob ? new Blob() : data, transfer);
    };
  });
  await open("puzzle");
  await usePhoto(page, await imageFile(page, [400, 300], drawRings));
  await page.getByRole("img", { name: "cut 3 × 4" }).waitFor();
});

test("a phone's photo comes out upright", async ({ page, open }) => {
  await open("puzzle");
  const file = await imageFile(page, [400, 300], (context) => {
    context.fillStyle = "#f00";
    context.fillRect(0, 0, 130, 300);
  }, "image/jpeg");
  // An Exif segment whose one tag says to turn the picture a quarter clockwise.
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  await usePhoto(page, {
    ...file,
    buffer: Buffer.concat([file.buffer.subarray(0, 2), exif, file.buffer.subarray(2)]),
  });
  await page.getByRole("img", { name: "cut 4 × 3" }).waitFor();
  assert.ok((await previewAt(page, [0.9, 0.1]))[0] > 240);
  assert.ok((await previewAt(page, [0.1, 0.9]))[0] < 15);
});

test("a white logo on transparency gets a dark backdrop", async ({ page, open }) => {
  await open("puzzle");
  await usePhoto(
    page,
    await imageFile(page, [400, 400], (context) => {
      context.fillStyle = "#fff";
      context.fillRect(120, 120, 130, 170);
    }),
  );
  assert.deepEqual(await previewAt(page, [0.1, 0.1]), [38, 42, 54, 255]);
});

test("a noisy JPEG of a logo is won once the logo is whole", async ({ page, open }) => {
  await open("puzzle");
  await usePhoto(
    page,
    await imageFile(page, [600, 600], (context) => {
      const ground = context.createImageData(600, 600);
      for (let i = 0, noise = 1; i < ground.data.length; i++) {
        noise = noise * 48271 % 2147483647;
        ground.data[i] = [236, 230, 214, 255][i % 4] + (i % 4 < 3) * (noise % 9 - 4);
      }
      context.putImageData(ground, 0, 0);
      context.fillStyle = "#c22";
      context.fill(new Path2D("M170 190 430 240 380 420 210 370z"));
    }, "image/jpeg"),
  );
  await enter(page);
  await bringHome(page, await mouse(page), [5, 6, 9, 10]);
  await victory(page).waitFor();
  assert.ok((await readCells(page)).some(({ piece }, cell) => piece !== cell));
  assert.ok(Number(await figure(page, "Par")) <= 16);
});

test("the blank half of a large photo shows no trace of the other", async ({ page, open }) => {
  await open("puzzle");
  await usePhoto(
    page,
    await imageFile(page, [2400, 2400], (context) => {
      context.fillStyle = "#fff";
      context.fillRect(0, 0, 2400, 1200);
      for (let piece = 0; piece < 8; piece++) {
        context.fillStyle = `hsl(${piece * 45} 80% 30%)`;
        context.fillRect(piece % 4 * 600, 1200 + (piece >> 2) * 600, 600, 600);
      }
    }),
  );
  await enter(page);
  const cells = await readCells(page), { width, data } = await readBoard(page), side = width / 4;
  for (let pixel = 0; pixel < width * width; pixel++) {
    const [column, row] = [pixel % width, pixel / width].map((at) => Math.floor(at / side));
    const [red, green, blue] = data.subarray(pixel * 4);
    if (cells[row * 4 + column].piece < 8) assert.ok(red === green && green === blue);
  }
  await bringHome(page, await mouse(page), [8, 9, 10, 11, 12, 13, 14, 15]);
  await victory(page).waitFor();
}, { viewport: { width: 362, height: 800 }, reducedMotion: "reduce" });

test("a file that cannot be played gets a message, and the game stays", async ({ page, open }) => {
  await open("puzzle?seed=1");
  await (await mouse(page)).swap(0, 1);
  const played = await readCells(page);
  const refusals = [
    [
      { name: "<b>notes</b>.png", buffer: Buffer.from("hello") },
      '"<b>notes</b>.png": This file cannot be read as an image',
    ],
    [await imageFile(page, [90, 60], () => {}), "so plain that every deal looks solved"],
    [await imageFile(page, [1, 1], drawRings), "too small"],
  ];
  for (const [file, message] of refusals) {
    await hand(page, "drop", file);
    await page.getByRole("alert").getByText(message).waitFor();
    assert.deepEqual(await readCells(page), played);
  }
});

test("an image past a limit is refused before it is decoded", async ({ page, open }) => {
  await open("puzzle");
  // A GIF of 12,000 by 10,001 pixels, of which it paints one.
  const gif = "474946383961e02e1127800000000000ffffff2c00000000010001000002024401003b";
  await pickFile(page, {
    name: "vast.gif",
    mimeType: "image/gif",
    buffer: Buffer.from(gif, "hex"),
  });
  await page.getByRole("alert").getByText("120 megapixels").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(100_000_001)], "heavy.png"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.getByRole("alert").getByText("100 MB").waitFor();
});
