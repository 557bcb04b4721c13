import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type EntryFault, forfeitFaults } from "../../../lib/survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../../lib/survivor/faults/rules.ts";
import type { GameId } from "../../../lib/survivor/threads/jobs.ts";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { PrintedText } from "../game/printed_text.tsx";
import type { FoundProgram } from "../state/programs.ts";
import type { ToolProps } from "../tool_props.ts";
import { faultsOf } from "../tournament/faults.tsx";
import { labThreads } from "../workers/threads.ts";

/** What is wrong with a species' code. */
export type CodeFault = Pick<EntryFault, "message" | "line" | "printed">;

/** The work of playing one game, to learn its faults. */
function findFaults({ setup, game }: GameId): Work<{ faults: EntryFault[] }> {
  return async (signal) => {
    const pool = labThreads(signal);
    const played = await underFaultRules(
      setup,
      { pool },
      (setup) => pool.run("history", { setup, game }),
    );
    return { faults: [...played.faults, ...forfeitFaults(played.setup, played.result.forfeits)] };
  };
}

/** A hook: a species' fault in the tournament or, until there is one, in the game on the board. */
export function useCodeFault(
  { lab, tournament }: ToolProps,
  program: FoundProgram | undefined,
): CodeFault | undefined {
  const { setup, link: { game, games } } = lab;
  const needsTrial = program !== undefined && games === undefined;
  const trial = useTask(useMemo(
    () => needsTrial ? findFaults({ setup, game }) : undefined,
    [setup, game, needsTrial],
  ));
  return faultsOf(needsTrial ? trial : tournament).find(({ species }) => species === program?.name);
}

/** A fault, which scrolls into sight as it appears, unless the focus is in another part of the page. */
export function FaultNotice({ fault: { message, printed } }: { fault: CodeFault }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    const isBusyElsewhere = activeElement !== body &&
      !box.current!.parentNode!.contains(activeElement);
    if (!isBusyElsewhere) box.current!.scrollIntoView({ block: "nearest" });
  }, [message]);
  return (
    <div ref={box} class="lab-fault">
      <Notice tone="error">
        <p>{message}</p>
        <PrintedText text={printed} />
      </Notice>
    </div>
  );
}
