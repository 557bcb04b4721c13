// deno task pictures [NAME...]: takes the manual's pictures, or those named, from the built viewer.

import { fileURLToPath, pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchBrowser, VIEWER } from "../../tests/support/browser.ts";
import { projectPath, runCli } from "../../tests/support/cli.ts";
import { choose } from "../../tests/support/controls.ts";
import { scratchFolder } from "../../tests/support/permitted.ts";
import { bringHome, mouse } from "../../tests/viewer/puzzle/player.ts";

interface Shot {
  /** The page. The default is the built viewer. */
  readonly file?: string;
  readonly fragment: string;
  /** Brings the page to what should be seen. */
  readonly pose: (page: Page) => Promise<unknown>;
  /** The part to take; without one, the window. */
  readonly part?: string;
}

const scrubTo = (step: number) => (page: Page): Promise<void> =>
  page.getByRole("slider", { name: "Timeline" }).fill(String(step));

using folder = scratchFolder();
await runCli([
  ...["survivor", "tournament", "classic", "--seed", "7", "--games", "200"],
  ...["--species", projectPath("docs/examples/survivor"), "--report", folder.path("class.html")],
]);

const SHOTS: Record<string, Shot> = {
  games: { fragment: "", pose: (page) => page.locator(".cards").waitFor(), part: ".cards" },
  blunder: { fragment: "blunder", pose: scrubTo(40) },
  survivor: {
    fragment: "survivor?seed=7&games=200&scenario=classic",
    pose: scrubTo(12),
    part: "main",
  },
  deaths: {
    fragment: "survivor?seed=7&scenario=classic",
    async pose(page): Promise<void> {
      await choose(page, "Deaths");
      await page.getByRole("radiogroup", { name: "Deaths" }).getByRole("radio").nth(30).click();
    },
  },
  report: {
    file: pathToFileURL(folder.path("class.html")).href,
    fragment: "survivor",
    pose: (page) => page.getByRole("article").first().waitFor(),
  },
  puzzle: {
    fragment: "puzzle?seed=7&picture=harbour&grid=6x6&turns=off",
    async pose(page): Promise<void> {
      await bringHome(page, await mouse(page, { alone: true }), [
        15,
        16,
        17,
        21,
        22,
        23,
        27,
        28,
        29,
        26,
        32,
        33,
        2,
        3,
        9,
        8,
      ]);
    },
  },
};

const browser = await launchBrowser();
for (const [name, { file = VIEWER, fragment, pose, part }] of Object.entries(SHOTS)) {
  if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
  const page: Page = await browser.newPage({
    viewport: { width: 1200, height: 800 },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto(`${file}#${fragment}`);
  await pose(page);
  // Workers are still painting.
  await page.waitForTimeout(1500);
  const path = fileURLToPath(new URL(`${name}.jpg`, import.meta.url));
  await (part ? page.locator(part) : page).screenshot({ path, quality: 85 });
  await page.close();
  console.log(path);
}
await browser.close();
