import {
  boardOf,
  type Entrant,
  rosterOf,
  type Setup,
} from "../../../lib/survivor/scenario/setup.ts";
import type { Extent } from "../../shared/canvas/camera.ts";
import type { Theme } from "../../shared/theme.ts";
import { type Look, looksOf } from "./looks.ts";

/** What stays the same through a game: the board's size in cells, the species and their looks. */
export interface Scene extends Extent {
  readonly roster: readonly Entrant[];
  readonly looks: readonly Look[];
  /** A species to stand out, by the others being drawn faintly. */
  readonly highlighted?: number;
}

/** The scene of a setup's games. */
export function sceneOf(setup: Setup, theme: Theme): Scene {
  const roster = rosterOf(setup);
  return { ...boardOf(setup), roster, looks: looksOf(roster, theme) };
}
