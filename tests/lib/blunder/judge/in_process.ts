// @ts-nocheck: tests carry no types.
import { flawedSolve } from "./flawed_solver.ts";

/** A solver with these switches as the judge's program, with no process around it. */
export function flawedProgram(flaw, checkAt) {
  const run = { output: "", errors: "", status: "exited with code 0", seconds: 0.01 };
  return (input) => {
    try {
      const output = flawedSolve(input, flaw, checkAt);
      return { ...run, ...output === undefined ? { end: "timeout" } : { end: "exit", output } };
    } catch (error) {
      return { ...run, end: "crash", errors: String(error), status: "exited with code 1" };
    }
  };
}
