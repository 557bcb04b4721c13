// For a move that a program got wrong: the rule that decides it, in a sentence.

import { formatCount } from "../../text.ts";
import { describePosition, isArrow, prioritiesOf } from "./explain.ts";
import { Robot } from "../walk/robot.ts";
import { observe, type Step } from "../walk/step.ts";
import type { Solved } from "../walk/walk.ts";

/** What has happened before a move, as far as it can bear on it. */
interface History {
  readonly previous?: Step;
  /** The last move that entered a `B`, an `I` or a `T`. */
  readonly latest: { readonly [tile: string]: number | undefined };
}

/** The move with this number, if the walk has one, as a loop always does, and what came before it. */
export function replayTo({ map, ending }: Solved, number: number): History & { step?: Step } {
  const latest: Record<string, number> = {};
  const last = ending.cycle ? number : Math.min(number, ending.length);
  let previous: Step | undefined;
  for (const step of observe(new Robot(map), { map, last })) {
    if (step.number === number) return { step, previous, latest };
    latest[step.entered] = step.number;
    previous = step;
  }
  return { previous, latest };
}

function since(tile: "B" | "I", { latest }: History): string {
  const move = latest[tile];
  return move === undefined ? "" : ` since the ${tile} of move ${formatCount(move)}`;
}

/** Why the cell that he enters is no obstacle, where that could be doubted. */
function whyFree({ entered, broke }: Step, history: History): string {
  if (entered === "@") return ", because @ is a blank";
  if (entered !== "X") return "";
  return broke
    ? `, because an X is free in breaker mode, which is on${since("B", history)}`
    : ", because the X there was broken earlier and is gone for good";
}

function turning(step: Step, history: History): string {
  const { before, blockedBy, direction, from } = step;
  const priorities = prioritiesOf(before);
  const mode = history.latest.B === undefined || before.breaker
    ? ""
    : ` with breaker mode off${since("B", history)}`;
  const changed = before.inverted ? "reversed" : "restored";
  let order = history.latest.I === undefined ? "" : ` (${changed}${since("I", history)})`;
  if (from === "I") order = ` (${changed} at once by the I that he stands on)`;
  return `${blockedBy} blocks him to the ${before.heading.toLowerCase()}${mode}, so he takes the ` +
    `first free of ${priorities.join(", ").toLowerCase()}${order}, always searching from the ` +
    `first: that is ${direction.toLowerCase()}${whyFree(step, history)}`;
}

function continuing(step: Step, history: History): string {
  const { number, from } = step;
  const way = step.direction.toLowerCase();
  let cause = "he turns only for an arrow or an obstacle";
  if (number === 1) cause = "he starts heading south";
  else if (isArrow(from)) cause = `entering ${from} sets his heading, every time`;
  else if (from === "I") cause = "an I changes the priorities but does not turn him";
  else if (from === "@") cause = "@ is only a blank after the start";
  return `${cause}, and ${way} is free${whyFree(step, history)}, so he goes ${way}`;
}

/** The sentence on a teleport before a move, since a wrong one shows only in later moves. */
export function teleportNote({ previous, latest }: History): string {
  if (latest.T === undefined) return "";
  const arrival = previous?.number === latest.T ? describePosition(previous.after) : "the other T";
  return `Move ${formatCount(latest.T)} entered a T, which put him on ${arrival} at no extra ` +
    "move, with his heading, breaker mode and priorities kept. ";
}

/** The rule that decides a move. */
export function ruleFor(step: Step, history: History): string {
  const rule = step.blockedBy ? turning(step, history) : continuing(step, history);
  return `${teleportNote(history)}On ${describePosition(step.before)}, ${rule}.`;
}
