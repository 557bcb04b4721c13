import { diagnose, type Diagnosis } from "../../../lib/blunder/explain/diagnose.ts";
import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { type Recording, recordWalk } from "../../../lib/blunder/walk/timeline.ts";
import type { Solved } from "../../../lib/blunder/walk/walk.ts";

/** A map to walk, or an output to check against a walk. */
export type Job = { readonly map: CityMap } | { readonly solved: Solved; readonly output: string };

/** The moves walked so far, or the result. */
export type Reply = { readonly moves: number } | {
  readonly result: Recording | Diagnosis | undefined;
};

const REPORT_MS = 100;
const reply: (message: Reply) => void = self.postMessage.bind(self);
let reportedAt = performance.now();

function report(moves: number): boolean {
  if (performance.now() - reportedAt < REPORT_MS) return true;
  reportedAt = performance.now();
  reply({ moves });
  return true;
}

self.onmessage = ({ data: job }: MessageEvent<Job>) =>
  reply({ result: "map" in job ? recordWalk(job.map, report) : diagnose(job.solved, job.output) });
