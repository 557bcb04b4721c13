// Playwright drives only its own build of Firefox, so the one that users have is driven by Puppeteer.

import assert from "node:assert/strict";
import type { Browser, Page } from "puppeteer-core";
import { VIEWER } from "./browser.ts";
import { findOnPath, PERMITTED } from "./permitted.ts";

const NAMES = ["firefox-esr", "firefox"];
const PATIENCE_MS = 60_000;

/** Starts the Firefox that is on the path. */
export async function launchFirefox(): Promise<Browser> {
  const executablePath = findOnPath(NAMES);
  assert.ok(executablePath, "No Firefox was found. Install it.");
  const { launch } = await import("puppeteer-core");
  const defaultViewport = { width: 1280, height: 800 };
  return launch({ browser: "firefox", executablePath, defaultViewport, timeout: PATIENCE_MS });
}

/**
 * Declares a file's tests in one Firefox. Each opens the built viewer at `fragment`, and an uncaught
 * error fails it. Without Firefox they are ignored, except in CI.
 */
export function firefoxTests(): (
  name: string,
  fragment: string,
  body: (page: Page) => Promise<void>,
) => void {
  const ignore = !PERMITTED || !(Deno.env.get("CI") || findOnPath(NAMES));
  let browser: Browser | undefined;
  Deno.test.afterAll(() => browser?.close());

  return (name, fragment, body) =>
    Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
      browser ??= await launchFirefox();
      const page = await browser.newPage();
      const faults: unknown[] = [];
      page.on("pageerror", (error) => void faults.push(error));
      page.setDefaultTimeout(PATIENCE_MS);
      try {
        await page.goto(`${VIEWER}#${fragment}`);
        await body(page);
        assert.deepEqual(faults, []);
      } finally {
        await page.close();
      }
    });
}
