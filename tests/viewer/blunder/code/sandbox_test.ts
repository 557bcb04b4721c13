// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { GALLERY } from "../../../../lib/blunder/map/gallery.ts";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { shown, STILL } from "../debugger.ts";
import { JAVASCRIPT, judge, submit, verdict } from "./solutions.ts";

const test = browserTests();

/** Does `fault` on the first map, and is right on the others, so that the judge is soon done. */
const onFirstMap = (fault) =>
  JAVASCRIPT.replace(
    "console.log(",
    `if (lines.slice(1).join("") === FIRST) { ${fault} }\nconsole.log(`,
  )
    .replace("FIRST", () => JSON.stringify(GALLERY[0].map.tiles));

test("endless loops and floods are stopped, and the page goes on", async ({ page, open }) => {
  await open("blunder");
  const faults = [
    ["const all = []; while (true) all.push({ row: all.length, seen: [] });", /Timeout/],
    ["for (;;) try { for (;;) console.log('SOUTH'); } catch {}", /cut off/],
    // No check goes into this loop, so its frame is replaced.
    ["for (const _ of { [Symbol.iterator]: () => ({ next: () => ({}) }) });", /Timeout/],
  ];
  for (const [fault, said] of faults) {
    assert.match(await judge(page, onFirstMap(fault)), said, fault);
  }
  assert.match(await judge(page, JAVASCRIPT), /^Passed all/);
}, STILL);

test("Stop ends a run", async ({ page, open }) => {
  await open("blunder");
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      globalThis.hasSentCode ||= message?.input?.code !== undefined;
      postMessage.call(this, message, ...rest);
    };
  });
  await submit(page, "while (true) {}");
  // A frame that has no run yet is kept for the next judging.
  await page.waitForFunction(() => globalThis.hasSentCode);
  assert.equal(await page.locator("iframe").count(), 1);
  await button(page, "Stop").click();
  await page.locator("iframe").waitFor({ state: "detached" });
  assert.match(await judge(page, "throw new Error('the next one')"), /the next one/);
}, STILL);

test("pasted code reaches neither the network nor what the page stores", async ({ page, open }) => {
  let requests = 0;
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => {
    requests++;
    return new Response("");
  });
  await open("blunder");
  const code = `const address = "http://127.0.0.1:${server.addr.port}/";
    const tries = {
      request() { const it = new XMLHttpRequest(); it.open("GET", address, false); it.send(); },
      script: () => importScripts(address),
      database: () => indexedDB.open("gridgames"),
      caches: () => caches.keys(),
      storage: () => localStorage.length,
    };
    fetch(address).catch(() => {});
    import(address).catch(() => {});
    const refused = Object.keys(tries).filter((name) => { try { tries[name](); } catch { return true; } });
    throw new Error(self.origin + " refused " + refused);`;
  assert.match(await judge(page, code), /null refused request,script,database,caches,storage/);
  assert.equal(requests, 0);
}, STILL);

test("judging goes on in a hidden page, which gets no frames", async ({ page, open }) => {
  await open("blunder");
  await submit(page, JAVASCRIPT);
  await page.evaluate(() => {
    globalThis.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.match(await verdict(page), /^Passed all/);
  await shown(page, "Maps of seed");
}, STILL);
