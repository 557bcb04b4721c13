import { useEffect, useRef, useState } from "preact/hooks";

/** Long work. `report` offers its state so far, which is worked out only when it will be shown. */
export type Work<T> = (signal: AbortSignal, report: (soFar: () => T) => void) => Promise<T>;

/** Where a piece of work stands. */
export interface Task<T> {
  /** Its result or, until then, its latest report. */
  readonly value: T | undefined;
  readonly running: boolean;
  /** Why it failed, if it did. */
  readonly problem: string | undefined;
  /** The error whose message that is. */
  readonly error: Error | undefined;
  /** Ends it, and keeps its latest report. */
  stop(): void;
}

/** A slider makes new work many times a second, so work waits this long to see if it is wanted. */
const SETTLE_MS = 60;
const REPORT_MS = 80;

/** A hook: does `work`, and abandons it when the component goes or is given other work. */
export function useTask<T>(work: Work<T> | undefined): Task<T> {
  type State = { work?: Work<T>; value?: T; error?: Error; ended?: boolean };
  const [state, setState] = useState<State>({});
  const stop = useRef(() => {});

  useEffect(() => {
    if (!work) return;
    const controller = new AbortController(), { signal } = controller;
    function update(change: State): void {
      if (!signal.aborted) setState((old) => ({ ...old.work === work && old, work, ...change }));
      if (change.ended) controller.abort();
    }
    stop.current = () => update({ ended: true });

    let nextReport = 0;
    function report(soFar: () => T): void {
      const start = performance.now();
      if (start < nextReport) return;
      update({ value: soFar() });
      nextReport = start + REPORT_MS + 10 * (performance.now() - start);
    }
    const timer = setTimeout(() =>
      work(signal, report).then(
        (value) => update({ value, ended: true }),
        (error) => update({ error, ended: true }),
      ), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [work]);

  const { value, error, ended }: State = state.work === work ? state : {};
  const running = work !== undefined && !ended;
  return { value, error, problem: error?.message, running, stop: () => stop.current() };
}
