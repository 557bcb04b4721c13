// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import {
  bringHome,
  enter,
  figure,
  imageFile,
  mouse,
  PHONE,
  readCells,
  usePhoto,
  victory,
} from "../player.ts";

const test = browserTests();

const MESSAGE = '</script><img src=x onerror="document.title=1"> $& Grüße';

/** Noise, which no format packs well, between red margins that a square grid crops away. */
function drawNoise(context) {
  const { width, height } = context.canvas, image = context.createImageData(width, height);
  for (let i = 0, noise = 1; i < image.data.length; i++) {
    image.data[i] = [0, (noise = noise * 48271 % 2147483647) % 256, i / width / 25, 255][i % 4];
  }
  context.putImageData(image, 0, 0);
  context.fillStyle = "#f00";
  context.fillRect(0, 0, 100, height);
  context.fillRect(width - 100, 0, 100, height);
}

async function sendFile(page, message = "") {
  await button(page, "Share").click();
  await page.getByLabel("Message").fill(message);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Send as a file").click(),
  ]);
  return Deno.readTextFileSync(await download.path());
}

/** Opens a file on a phone that has never had the viewer. */
async function receive(page, folder, html) {
  const context = await page.context().browser().newContext({ ...PHONE, offline: true });
  const theirs = await context.newPage();
  await theirs.goto(pathToFileURL(folder.write("sent.html", html)).href);
  return theirs;
}

test("a photo is sent as one small file that opens on the same deal, with nothing else", async ({ page, open }) => {
  await open("puzzle");
  const photo = await imageFile(page, [1900, 1600], drawNoise, "image/jpeg");
  const comment = Buffer.from("\xff\xfe\x00\x0cAT MY HOME", "latin1");
  const buffer = Buffer.concat([photo.buffer.subarray(0, 2), comment, photo.buffer.subarray(2)]);
  await usePhoto(page, { ...photo, name: "private.jpg", buffer });
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill("2");
  await page.keyboard.press("Enter");
  await enter(page);
  const dealt = await readCells(page);
  await (await mouse(page)).turn(0);
  const html = await sendFile(page, MESSAGE);
  assert.ok(Buffer.byteLength(html) < 1_500_000);

  const { content } = JSON.parse(/type="application\/json">(\{.*?)<\/script>/.exec(html)[1]);
  assert.deepEqual(Object.keys(content), ["save", "message", "image"]);
  assert.match(content.save, /"moves":\[\],"undone":\[\],"elapsed":0,"hints":0,"playedAt":0/);
  assert.ok(
    !atob(content.image.split(",")[1]).includes("AT MY HOME") && !html.includes("private.jpg"),
  );
  const [width, height, red] = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(image, 0, 0, 16, image.height, 0, 0, 1, 1);
    return [image.width, image.height, context.getImageData(0, 0, 1, 1).data[0]];
  }, content.image);
  assert.ok(width === height && red < 128);

  using folder = scratchFolder();
  const theirs = await receive(page, folder, html);
  assert.deepEqual([await readCells(theirs), await figure(theirs, "Moves")], [dealt, "0"]);
  assert.equal(await theirs.getByLabel("Message from the sender").innerText(), MESSAGE);
  await assertAccessible(theirs);
  await theirs.reload();
  await enter(theirs, "Resume");
  await bringHome(theirs, await mouse(theirs));
  await victory(theirs).waitFor();
  await theirs.context().close();
});

test("a built-in picture is sent with its rules, and a damaged file says so", async ({ page, open }) => {
  await open("puzzle?grid=6x6&picture=reef&turns=off");
  const dealt = await readCells(page), html = await sendFile(page);
  using folder = scratchFolder();
  const theirs = await receive(page, folder, html);
  assert.deepEqual(await readCells(theirs), dealt);
  assert.match(theirs.url(), /picture=reef&groups=on&turns=off$/);
  await theirs.goto(pathToFileURL(folder.write("bad.html", html.replace('"message"', '"m"'))).href);
  await theirs.getByRole("alert").getByText("The puzzle in this file is damaged").waitFor();
  await enter(theirs);
  await theirs.context().close();
});

test("the file goes to the share sheet where there is one, and is saved if that fails", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = ({ files: [{ name, type }] }) => {
      if (globalThis.shared) return Promise.reject(new DOMException("", "NotAllowedError"));
      return Promise.resolve(globalThis.shared = [name, type]);
    };
  });
  await open("puzzle?seed=1");
  await button(page, "Share").click();
  await button(page, "Send as a file").click();
  assert.deepEqual(await page.evaluate(() => shared), ["puzzle-4x4.html", "text/html"]);
  assert.match(await sendFile(page), /^<!DOCTYPE html>/);
});

test("where the clipboard is refused, the link is shown to copy by hand", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    globalThis.prompt = (_, text) => globalThis.offered = text;
  });
  await open("puzzle?seed=5");
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  assert.match(
    await (await page.waitForFunction(() => globalThis.offered)).jsonValue(),
    /#puzzle\?v=2&seed=5&/,
  );
});
