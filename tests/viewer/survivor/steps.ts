// @ts-nocheck: tests carry no types.
// What a user does in the lab.

import { runCli } from "../../support/cli.ts";
import { button, choose, textbox } from "../../support/controls.ts";

/** Clicks a button, and returns the text of the file that it saves. */
export async function downloadBy(page, name) {
  const saved = page.waitForEvent("download");
  await button(page, name).click();
  return Deno.readTextFileSync(await (await saved).path());
}

export async function runCode(page, source) {
  await choose(page, "Code");
  await textbox(page, "JavaScript").fill(source);
  await button(page, "Run code").click();
}

/** Opens files, given as their contents by name, in the tool that is on show. */
export function upload(page, contents) {
  const files = Object.entries(contents).map(([name, content]) => (
    { name, mimeType: "text/plain", buffer: Buffer.from(content) }
  ));
  return page.locator(".panel > :not([hidden]) input[type=file]").setInputFiles(files);
}

/** Waits for an error that says `text`. */
export function alert(page, text) {
  return page.getByRole("alert").getByText(text).first().waitFor();
}

/** The scenario on show, as Export saves it. */
export async function exported(page) {
  await choose(page, "Scenario");
  return JSON.parse(await downloadBy(page, "Export"));
}

export const scenarioPicker = (page) => page.getByRole("combobox", { name: "Scenario" });

/** The texts of a menu's options. */
export function optionsOf(page, name) {
  return page.getByRole("combobox", { name }).locator("option").allTextContents();
}

/** Waits until a text box holds `text`. */
export async function waitForText(page, name, text) {
  const box = await textbox(page, name).elementHandle();
  await page.waitForFunction(([box, text]) => box.value === text, [box, text]);
}

/** Waits until the board's legend lists just these species, in this order. */
export function waitForRoster(page, names) {
  const hasText = new RegExp(`^${names.map((name) => `${name}[\\d,]+`).join("")}$`);
  return page.getByRole("list", { name: "Animals alive" }).filter({ hasText }).waitFor();
}

/** A programmed species that always plays rock, and whose `move(view)` has this body. */
export function wolf(move) {
  return `export default class { move(view) { ${move} } attack() { return "rock"; } }`;
}

export const WILD = "survivor?seed=7&scenario=wild";

/** What `gridgames survivor` prints, given the rest of its line. */
export async function survivorCli(line) {
  return (await runCli(["survivor", ...line.split(" ")])).stdout;
}

/** The lab's address for a scenario. */
export function labOf(scenario) {
  return `survivor?seed=7&scenario=${encodeURIComponent(JSON.stringify(scenario))}`;
}

/** Moves the timeline to where so many turns have been played. */
export function seek(page, played) {
  return page.getByRole("slider", { name: "Timeline" }).fill(String(played));
}

export const followedAnimal = (page) => page.getByRole("region", { name: "The followed animal" });
