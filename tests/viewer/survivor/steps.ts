// @ts-nocheck: tests carry no types.
// What a user does in the lab.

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

export function upload(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator(".panel > :not([hidden]) input[type=file]").setInputFiles(file);
}
