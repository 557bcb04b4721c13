import { keep, recall } from "./storage.ts";
import { createStore } from "./store.ts";

export type Theme = "light" | "dark";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const theme = createStore<Theme>("light");

function systemTheme(): Theme {
  return prefersDark.matches ? "dark" : "light";
}

function show(shown: Theme): void {
  theme.set(shown);
  document.documentElement.dataset.theme = shown;
}

function applyTheme(): void {
  const chosen = recall("theme");
  show(chosen === "light" || chosen === "dark" ? chosen : systemTheme());
}

prefersDark.addEventListener("change", applyTheme);
// Paper is white.
addEventListener("beforeprint", () => show("light"));
addEventListener("afterprint", applyTheme);
applyTheme();

/** A hook: the colours in use. */
export const useTheme: () => Theme = theme.use;

/** Chooses the colours. Choosing the system's own goes back to following the system. */
export function setTheme(chosen: Theme): void {
  keep("theme", chosen === systemTheme() ? "" : chosen);
  applyTheme();
}

/** Whether the user has asked for less motion. Then nothing should play by itself. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
