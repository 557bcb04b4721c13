// @ts-nocheck: tests carry no types.
import { GALLERY } from "../../../../lib/blunder/map/gallery.ts";
import { formatMap, generateMap } from "../../../../lib/blunder/mod.ts";
import { city } from "../../../lib/blunder/maps.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import {
  assertMap,
  BEER,
  linkTo,
  mapText,
  pasteAtCaret,
  PLAIN,
  shown,
  STILL,
} from "../debugger.ts";

const test = browserTests();

test(
  "an invalid map shows its cause, and outlasts a reload and another game",
  async ({ page, open }) => {
    const typed = "my map\n3 5\n#####\n#@?$#\n#####";
    await open("blunder");
    await mapText(page).fill(typed);
    await page.getByRole("alert").getByText('line 4, column 3: "?" is not a tile').waitFor();
    await assertAccessible(page);
    await page.reload();
    await page.getByRole("link", { name: "Survivor" }).click();
    await page.getByRole("link", { name: "Blunder" }).click();
    await assertMap(page, typed);
    await button(page, "Show me").click();
    await page.keyboard.type("e");
    await shown(page, "Booth after 2 moves");
    await assertMap(page, typed.replace("?", "e"));
  },
  { ...STILL, colorScheme: "dark" },
);

test("a map is typed key by key, and a pasted map replaces it", async ({ page, open, context }) => {
  const typed = "4 4\n####\n#@ #\n# $#\n####";
  await open("blunder");
  await mapText(page).press("Control+a");
  await page.keyboard.type(typed, { delay: 20 });
  await assertMap(page, typed);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), formatMap(BEER));
  await page.keyboard.press("Control+v");
  await assertMap(page, BEER);
}, STILL);

test(
  "half-edited text outlasts a reload, whatever another tab opens",
  async ({ page, open, context }) => {
    await open(linkTo(PLAIN));
    await mapText(page).fill("#@?$#");
    const tab = await context.newPage();
    await tab.goto(page.url().replace(/#.*/, `#${linkTo(BEER)}`));
    await assertMap(tab, BEER);
    await page.reload();
    await assertMap(page, "#@?$#");
  },
  STILL,
);

test("gallery and generator open maps, and Back returns", async ({ page, open }) => {
  await open(linkTo(PLAIN));
  await page.getByRole("button", { name: /^Loop/ }).click();
  await assertMap(page, GALLERY.at(-1).map);

  await choose(page, "Generate");
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await choose(page, "Map");
  await assertMap(page, generateMap({ seed: 7 }));
  await page.goBack();
  await assertMap(page, GALLERY.at(-1).map);
  await page.goBack();
  await assertMap(page, PLAIN);
}, STILL);

test(
  "a pasted map with a mistake replaces the text, but a few rows go in",
  async ({ page, open }) => {
    await open(linkTo(PLAIN));
    const mistaken = ["4 4\n####\n#  #\n####", "####\n#?$#\n####", "## #\n#@$#\n###", "@.\n.?$"];
    for (const text of mistaken) {
      await pasteAtCaret(mapText(page), text);
      await assertMap(page, text);
    }
    await page.keyboard.press("Control+z");
    await assertMap(page, mistaken.at(-2));

    await mapText(page).fill("####\n#@$#\n");
    await pasteAtCaret(mapText(page), "#  #\n####");
    await assertMap(page, "####\n#@$#\n#  #\n####");
  },
  STILL,
);

test(
  "Ctrl-Z after a resize brings the tiles back, and Redo outlasts a reload",
  async ({ page, open }) => {
    await open(linkTo(BEER));
    await page.getByLabel("Columns", { exact: true }).selectText();
    await page.keyboard.type("5\n");
    await assertMap(page, city("@ $|B  |XXB"));
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Tab");
    await assertMap(page, BEER);
    await page.reload();
    await button(page, "Redo").click();
    await assertMap(page, city("@ $|B  |XXB"));
  },
  STILL,
);
