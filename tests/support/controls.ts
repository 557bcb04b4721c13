// The viewer's controls, found as a screen reader finds them.

import type { Locator, Page } from "playwright-core";

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function textbox(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("textbox", { name });
}

export function choose(page: Page | Locator, name: string | RegExp): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}
