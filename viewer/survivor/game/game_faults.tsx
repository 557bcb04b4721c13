import type { JSX } from "preact";
import type { EntryFault } from "../../../lib/survivor/faults/entry_fault.ts";
import { ProgramError, type ProgramFault } from "../../../lib/survivor/programs/program_error.ts";
import { listOf } from "../../../lib/text.ts";
import { Notice } from "../../shared/controls/notice.tsx";
import type { Scene } from "../board/scene.ts";
import type { Halt } from "../replay/frames.ts";
import { labelLines, turnLabel } from "../replay/print_log.ts";
import type { Frame } from "../replay/replay.ts";
import { PrintedText } from "./printed_text.tsx";

interface Props {
  frame: Frame | undefined;
  halt: Halt | undefined;
  leftOut: readonly EntryFault[];
  scene: Scene;
}

function printedAt({ printed = "", turn }: ProgramFault & { turn: number }): string {
  return labelLines(printed, turnLabel(turn));
}

function when(turn: number): string {
  return turn < 0 ? "before the first turn" : `on ${turnLabel(turn)}`;
}

/** What programmed species have printed and done wrong in a game, up to its frame. */
export function GameFaults({ frame, halt, leftOut, scene }: Props): JSX.Element {
  const fault = halt?.error instanceof ProgramError ? halt.error.fault : undefined;
  const isAtFault = fault && (frame?.played ?? 0) >= fault.turn;
  // A followed animal's own text is shown with it.
  const earlier = frame?.followed ? "" : frame?.printed ?? "";
  const forfeits = frame?.forfeits ?? [];
  return (
    <>
      {leftOut.length > 0 && (
        <Notice>
          This game is played without {listOf(leftOut.map(({ species }) => species), "and")}.
        </Notice>
      )}
      {halt && !fault && <Notice tone="error">{halt.error.message}</Notice>}
      {fault && (
        <Notice>The game stops {when(fault.turn)}, at a fault in a programmed species.</Notice>
      )}
      {forfeits.length > 0 && (
        <Notice>
          {forfeits.map((forfeit) => (
            <div key={forfeit.species} class="small">
              <bdi>{scene.roster[forfeit.species].name}</bdi> forfeits {when(forfeit.turn)}.{" "}
              {forfeit.cause}
              <PrintedText text={printedAt(forfeit)} />
            </div>
          ))}
        </Notice>
      )}
      <PrintedText text={earlier + (isAtFault ? printedAt(fault) : "")} />
    </>
  );
}
