// A failure in words: what the program did on the map that is shown, and the rule that decides it.

import { formatCount } from "../../../text.ts";
import { diagnose, type Diagnosis, endingOf, lastMoveOf } from "../../explain/diagnose.ts";
import { describeReturn } from "../../explain/false_loop.ts";
import { replayTo, ruleFor, teleportNote } from "../../explain/rule.ts";
import type { Variation } from "../../mistakes/mistake.ts";
import { Simulation } from "../../mistakes/simulate.ts";
import { type Direction, DIRECTIONS, Robot } from "../../walk/robot.ts";
import type { Solved } from "../../walk/walk.ts";
import { Clarity, clarityOf } from "../clarity.ts";
import type { Failure } from "../judge.ts";
import type { Trial } from "../trial.ts";

/** Sentences on a failure, and the place in the output and in the walk that they speak of. */
interface Description extends Partial<Pick<Diagnosis, "line" | "move" | "stray">> {
  readonly sentences: readonly string[];
}

/** A failure that needs a longer side or walk than this is probably about size. */
const SMALL_SIDE = 12, SHORT_WALK = 200;

const NO_MISTAKE = "No mistake that the judge knows fits what your program does.";
const ALWAYS_FAILS = "It passed no map at all, so suspect the command, or how the program reads " +
  "its input, before any rule.";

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

/** How a run that gave no answer ended. */
function describeEnd({ found, shown }: Failure): string {
  if (shown.verdict === "crash") return `The program ${shown.run.status}.`;
  if (shown.run.end === "flood") return "The output did not end, and was cut off.";
  const time = ({ limit }: Trial): string =>
    limit === undefined ? "in time" : `within ${+limit.toPrecision(2)} s`;
  return found === shown
    ? `The program gave no answer ${time(found)}.`
    : `The program gave no answer ${time(found)} on the map that it first failed, ` +
      `nor ${time(shown)} on this simpler one.`;
}

/** Where a simulated program's robot leaves the true walk, or gives up on it. */
function describeSimulation(solved: Solved, variation: Variation): Description {
  const robot = new Robot(solved.map);
  let agreed = 0;
  let stray: Direction | undefined;
  let isApart = false;
  const { end } = new Simulation(solved, variation, ({ entry, robot: own }) => {
    if (isApart || robot.arrived) return;
    if (robot.step() !== entry.heading) stray = DIRECTIONS[entry.heading];
    isApart = robot.cell !== own.cell;
    if (!isApart) agreed++;
  });
  const { step, ...history } = replayTo(solved, agreed + 1);
  const move = Math.min(agreed, solved.ending.length);
  const number = formatCount(agreed + 1);
  if (step && (stray || (end === "some-failure" && !isApart))) {
    const own = stray ? `your robot goes ${stray}` : "your robot does not";
    const finding = `On move ${number} he goes ${step.direction}, and ${own}.`;
    return { move, stray, sentences: [finding, ruleFor(step, history)] };
  }
  if (isApart) {
    return { move, sentences: [teleportNote(replayTo(solved, agreed + 2)).trimEnd()] };
  }
  if (end === "loop" && solved.ending.outcome === "booth") {
    return { move, sentences: [describeReturn(solved, agreed)] };
  }
  return { sentences: solved.ending.cycle ? [endingOf(solved)] : [] };
}

/** What went wrong on the map that is shown. */
export function describeFailure(failure: Failure): Description {
  const { shown, mistake, variation, checklist } = failure;
  const { solved, run, verdict } = shown;
  const diagnosis = diagnose(solved, run.output);
  const lead = mistake ? [] : [NO_MISTAKE];
  if (run.end !== "exit") lead.push(describeEnd(failure));

  if (verdict === "wrong-answer" && diagnosis) {
    const { line, move, stray, finding, rule } = diagnosis;
    if (!variation || clarityOf(shown) !== Clarity.falseLoop) {
      return { line, move, stray, sentences: [...lead, finding, rule] };
    }
    const cause = describeSimulation(solved, variation);
    return { line, ...cause, sentences: [finding, ...cause.sentences] };
  }
  if (verdict === "crash" && !diagnosis) {
    return { sentences: [...lead, "Its answer was right, but a program must exit with code 0."] };
  }
  if (mistake) {
    const cause = variation ? describeSimulation(solved, variation) : { sentences: [] };
    const about = cause.sentences.length > 0 ? cause.sentences : [endingOf(solved)];
    return { ...cause, sentences: [...lead, ...about] };
  }
  const neverPassed = checklist.every(({ status }) => status !== "works");
  return { sentences: [...lead, ...neverPassed ? [ALWAYS_FAILS] : summarize(solved)] };
}
