import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { findOnPath, PERMITTED } from "./permitted.ts";

/** The built viewer's address. */
export const VIEWER: string = new URL("../../dist/index.html", import.meta.url).href;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findChromium(): string | undefined {
  return Deno.env.get("CHROMIUM") ?? findOnPath(NAMES) ?? USUAL_PLACES.find(existsSync);
}

/** Starts Chromium: the one that `CHROMIUM` names, or else the first that is installed. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  assert.ok(executablePath, "No Chromium was found. Install it, or set CHROMIUM to its path.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** What a browser test is given. */
interface Visit {
  readonly page: Page;
  readonly context: BrowserContext;
  open(fragment?: string): Promise<unknown>;
}

type BrowserTest = (
  name: string,
  body: (visit: Visit) => Promise<void>,
  options?: BrowserContextOptions,
) => void;

/**
 * Declares a file's browser tests, which share one Chromium: `const test = browserTests()`.
 *
 * Each `test(name, async ({ page, open, context }) => ..., contextOptions)` has fresh storage, and
 * `open("blunder")` loads the built viewer there. An uncaught error or a network request fails it.
 * Without Chromium the tests are ignored, except in CI.
 */
export function browserTests(): BrowserTest {
  const ignore = !PERMITTED || !(Deno.env.get("CI") || findChromium());
  let browser: Browser | undefined;
  Deno.test.afterAll(() => browser?.close());

  return (name, body, options = {}) =>
    Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
      browser ??= await launchBrowser();
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        ...options,
      });
      const faults: unknown[] = [];
      context.on("weberror", (event) => faults.push(event.error().stack));
      context.on("requestfinished", (request) => {
        if (!/^(file|blob|data):/.test(request.url())) faults.push(`requested ${request.url()}`);
      });
      try {
        const page = await context.newPage();
        const open = (fragment = "") => page.goto(`${VIEWER}#${fragment}`);
        await body({ page, open, context });
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    });
}

/** Checks that axe finds nothing serious on the page as it stands, and that it fits its window. */
export async function assertAccessible(page: Page): Promise<void> {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
  assert.ok(overflow <= 0, `The page scrolls sideways by ${overflow} px.`);
}
