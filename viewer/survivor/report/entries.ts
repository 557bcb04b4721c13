import type { PublicFault } from "../../../lib/survivor/report/public_fault.ts";
import { replaySetup, type Report } from "../../../lib/survivor/report/report.ts";
import { appearancesOf } from "../../../lib/survivor/scenario/setup.ts";
import type { Ranked } from "../ranking/ranked.ts";

/** A report's entries, which are its wolves: every species but the stone, the lion and the bear. */
export interface Entries {
  /** The best first. */
  readonly played: readonly Ranked[];
  readonly leftOut: readonly PublicFault[];
}

/** The entries among a report's `ranked` species and its faults. */
export function entriesOf(report: Report, ranked: readonly Ranked[]): Entries {
  const appearances = appearancesOf(replaySetup(report));
  return {
    played: ranked.filter(({ index }) => appearances[index].isWolf),
    leftOut: report.faults.filter(({ kind }) => kind !== "forfeit"),
  };
}
