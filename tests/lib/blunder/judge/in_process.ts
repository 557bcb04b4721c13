// @ts-nocheck: tests carry no types.
import { judge } from "../../../../lib/blunder/judge/judge.ts";
import { reportOn } from "../../../../lib/blunder/judge/report/report.ts";
import { Crash, flawedSolve } from "./flawed_solver.ts";

/** A solver with these switches as the judge's program, with no process around it. */
export function flawedProgram(flaw, checkAt) {
  const run = {
    output: "",
    errors: "",
    errorLength: 0,
    status: "exited with code 0",
    seconds: 0.01,
  };
  return (input) => {
    try {
      const output = flawedSolve(input, flaw, checkAt);
      return { ...run, ...output === undefined ? { end: "timeout" } : { end: "exit", output } };
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      return { ...run, end: "crash", errors: String(error), status: "exited with code 1" };
    }
  };
}

/** The judge's report on such a program. */
export async function reportFor(program, { parallel = 1, cases } = {}) {
  return reportOn(await judge({ program, seconds: 10, parallel }, { seed: 1, cases }));
}
