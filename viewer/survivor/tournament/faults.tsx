import type { JSX } from "preact";
import {
  describeEffect,
  type EntryFault,
  joinFaults,
} from "../../../lib/survivor/faults/entry_fault.ts";
import { faultOf } from "../../../lib/survivor/faults/rules.ts";
import { ProgramError } from "../../../lib/survivor/programs/program_error.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import type { Task } from "../../shared/workers/task.ts";
import type { Lab } from "../state/lab.ts";

/** The faults that a task has met: a class's, or the one of a lone species that ended it. */
export function faultsOf(
  { value, error }: Task<{ readonly faults: readonly EntryFault[] }>,
): readonly EntryFault[] {
  return error instanceof ProgramError ? [faultOf(error.entry, error)] : value?.faults ?? [];
}

/** A class's faults, as the command line lists them. Given the `lab`, each game can be watched. */
export function FaultList(
  { faults, lab }: { faults: readonly EntryFault[]; lab?: Lab },
): JSX.Element | null {
  if (faults.length === 0) return null;
  const joined = joinFaults(faults);

  function watch(game: number): void {
    lab!.change({ game });
    scrollTo(0, 0);
  }

  return (
    <Notice tone="error">
      <p>{plural(joined.length, "fault")}</p>
      <ul class="lab-faults">
        {joined.map((fault) => (
          <li key={`${fault.kind} ${fault.species}`}>
            <b>
              <bdi>{fault.species}</bdi>: {describeEffect(fault)}.
            </b>{" "}
            {fault.message} {lab && fault.kind === "forfeit" && (
              <Button
                kind="quiet"
                icon="eye"
                onClick={() => watch(fault.game!)}
              >
                Watch game {formatCount(fault.game!)}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
