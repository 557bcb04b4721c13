// @ts-nocheck: tests carry no types.
// The viewer's controls, found as a screen reader finds them.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textbox = (page, name) => page.getByRole("textbox", { name });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
