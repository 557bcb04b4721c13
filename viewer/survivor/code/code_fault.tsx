import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTask } from "../../shared/workers/task.ts";
import type { FoundProgram } from "../state/programs.ts";
import type { ToolProps } from "../tool.ts";
import { labThreads } from "../workers/threads.ts";

/** What is wrong with a species' code. */
export interface CodeFault {
  readonly message: string;
  readonly line?: number;
  /** The last that it printed before the fault. */
  readonly printed?: string;
}

/** A hook: a species' fault in the game on the board, or else in the tournament. */
export function useCodeFault(
  { lab, tournament }: ToolProps,
  program: FoundProgram | undefined,
): CodeFault | undefined {
  const { setup, link: { game } } = lab;
  const trial = useTask(useMemo(
    () => program && ((signal: AbortSignal) => labThreads(signal).run("history", { setup, game })),
    [setup, game, program === undefined],
  ));
  const message = trial.problem ?? tournament.problem;
  return message === undefined ? undefined : { message };
}

/** A fault, which scrolls into sight as it appears. */
export function FaultNotice({ fault: { message, printed } }: { fault: CodeFault }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.scrollIntoView({ block: "nearest" }), [message]);
  return (
    <div ref={box} class="lab-fault">
      <Notice tone="error">
        <p>{message}</p>
        {printed && <pre class="lab-printed" tabIndex={0}><span>{printed}</span></pre>}
      </Notice>
    </div>
  );
}
