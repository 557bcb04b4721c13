// The protocol of the contest "Create Your Wolf". One process plays all of a species' animals. Each
// question is a line of a letter, the animal's two digits and what it knows. Each answer is a line
// of a letter and the same two digits.

import type { Appearance } from "../../../survivor/scenario/setup.ts";
import { listOf, quote } from "../../../text.ts";

/** As many as two digits can number. */
export const MOST_ANIMALS = 100;

/** What is said of an entry that would have more. */
export const TOO_MANY_ANIMALS =
  `Its protocol has room for ${MOST_ANIMALS} animals. Lower "programmedCount".`;

/** The letters for `STEPS`: hold, up, right, down and left. */
export const STEP_LETTERS = "HURDL";

/** The letters for `ATTACKS`, and then for `GIVE_UP`. */
export const ATTACK_LETTERS = "RPSD";

/** By a question's letter, those that may answer it. */
const ANSWER_LETTERS: Readonly<Record<string, string>> = {
  S: "K",
  M: STEP_LETTERS,
  A: ATTACK_LETTERS,
};

const NUMBERS = Array.from({ length: MOST_ANIMALS }, (_, i) => String(i).padStart(2, "0"));

/** The letter for an animal of a species: S, L or B, and W for any other. */
export function letterOf({ name, isWolf }: Appearance): string {
  return isWolf ? "W" : name[0].toUpperCase();
}

/** Tells an animal that it is born, on a board of this side. */
export function birthQuestion(animal: number, side: number): string {
  return `S${NUMBERS[animal]}${side}\n`;
}

/** Asks for a step. `view` is nine letters, row by row, with a space for an empty cell. */
export function moveQuestion(animal: number, view: string): string {
  return `M${NUMBERS[animal]}${view}\n`;
}

/** Asks for an attack against an animal with this letter. */
export function attackQuestion(animal: number, opponent: string): string {
  return `A${NUMBERS[animal]}${opponent}\n`;
}

/** Whether `answer` is a valid one to the question that starts at `start` in `questions`. */
export function isAnswer(answer: string, questions: string, start: number): boolean {
  return answer.length === 3 && ANSWER_LETTERS[questions[start]].includes(answer[0]) &&
    answer[1] === questions[start + 1] && answer[2] === questions[start + 2];
}

/** Says what is wrong with an answer that is not valid. */
export function describeWrongAnswer(answer: string, question: string): string {
  const valid = [...ANSWER_LETTERS[question[0]]].map((letter) => letter + question.slice(1, 3));
  const hint = answer.length > 3 ? " Anything but answers must go to standard error." : "";
  return `The answer to ${quote(question)} must be ${listOf(valid, "or")}, not ${
    quote(answer)
  }.${hint}`;
}
