import type { Mistake } from "../mistake.ts";
import { ARROW_MISTAKES } from "./arrows.ts";
import { BEER_MISTAKES } from "./beer.ts";
import { CAP_MISTAKES } from "./caps.ts";
import { INPUT_OUTPUT_MISTAKES } from "./input_output.ts";
import { INVERTER_MISTAKES } from "./inverter.ts";
import { LOOP_MISTAKES } from "./loops.ts";
import { SIDE_EFFECTS } from "./side_effects.ts";
import { TELEPORT_MISTAKES } from "./teleport.ts";
import { TURNING_MISTAKES } from "./turning.ts";

/** Every mistake that the judge can name. Of two that no map tells apart, it names the earlier. */
export const CATALOGUE: readonly Mistake[] = [
  ...INVERTER_MISTAKES,
  ...TURNING_MISTAKES,
  ...ARROW_MISTAKES,
  ...BEER_MISTAKES,
  ...TELEPORT_MISTAKES,
  ...SIDE_EFFECTS,
  ...LOOP_MISTAKES,
  ...CAP_MISTAKES,
  ...INPUT_OUTPUT_MISTAKES,
];
