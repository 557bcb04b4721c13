import type { Lab } from "../state/lab.ts";
import { type FoundProgram, programOf } from "../state/programs.ts";
import { baselineOf, saveBaseline, saveCode, savedCode, saveVersion } from "../state/saved_code.ts";
import type { Baseline } from "../tournament/baseline.tsx";
import { enter } from "./actions.ts";

/** The baseline of a programmed species that plays. It is kept with its code. */
export function codeBaseline(lab: Lab, playing: FoundProgram): Baseline {
  const { savedAs } = playing;
  const version = baselineOf(savedAs);
  const programs = version &&
    lab.playing.map((each) => programOf(each === playing ? { ...each, version } : each));

  return {
    setup: programs && { ...lab.setup, programs },
    keep: () => saveBaseline(savedAs, playing.version),
    swap(): void {
      saveBaseline(savedAs, playing.version);
      saveCode({ ...savedCode(savedAs)!, text: version!.text });
      saveVersion(savedAs, version!);
      enter(lab, savedAs);
    },
    drop: () => saveBaseline(savedAs, undefined),
  };
}
