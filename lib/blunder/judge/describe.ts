import { diagnose, type Diagnosis, endingOf, lastMoveOf } from "../explain/diagnose.ts";
import type { Solved } from "../walk/walk.ts";
import type { Failure } from "./judge.ts";
import type { Trial } from "./trial.ts";

/** A failure in words. */
interface Description {
  readonly sentences: readonly string[];
  /** Where the output first goes wrong, if that is what failed. */
  readonly diagnosis?: Diagnosis;
}

/** A failure that needs a longer side or walk than this is probably about size. */
const SMALL_SIDE = 12, SHORT_WALK = 200;

const FIRST_CRASH = "That was on the very first map, so suspect the command, or how the program " +
  "reads its input, before any rule.";

/** What there is to say about a map when the program's own moves are not known. */
function summarize(solved: Solved): string[] {
  const { map: { rows, columns }, ending } = solved;
  if (Math.max(rows, columns) > SMALL_SIDE || ending.length > SHORT_WALK) {
    return [
      endingOf(solved),
      `The small maps passed and this one is ${rows} by ${columns}, so suspect its size or the ` +
      "length of the walk: a buffer, recursion, or a slow loop test.",
    ];
  }
  return ending.outcome === "booth" ? [endingOf(solved), lastMoveOf(solved)] : [endingOf(solved)];
}

function timeout({ found, shrunk }: Failure): string[] {
  const limit = ({ limit }: Trial): string => `${+limit.toPrecision(2)} s`;
  const wait = found === shrunk
    ? `The program gave no answer within ${limit(found)}.`
    : `The program gave no answer within ${limit(found)} on the map that it first failed, ` +
      `nor within ${limit(shrunk)} on this simpler one.`;
  return [wait, ...summarize(shrunk.solved)];
}

/** What went wrong on the shrunk map, and the rule that decides it. */
export function describeFailure(failure: Failure): Description {
  const { solved, run, verdict } = failure.shrunk;
  if (verdict === "timeout") return { sentences: timeout(failure) };
  const diagnosis = diagnose(solved, run.output);
  if (verdict === "crash") {
    const rest = diagnosis
      ? failure.isFirst ? [FIRST_CRASH] : summarize(solved)
      : ["Its answer was right, but a program must exit with code 0."];
    return { sentences: [`The program ${run.status}.`, ...rest] };
  }
  const flood = run.end === "flood" ? ["The output did not end, and was cut off."] : [];
  return {
    sentences: diagnosis ? [...flood, diagnosis.finding, diagnosis.rule] : flood,
    diagnosis,
  };
}
