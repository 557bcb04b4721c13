import { excerpt } from "../../../text.ts";
import { linesOf } from "../../explain/compare.ts";
import type { Example } from "./report.ts";

/** A line of the right answer beside the program's. A row of "…" stands for lines left out. */
export interface AnswerRow {
  readonly line: string;
  readonly expected: string;
  readonly actual: string;
  /** Whether this is the first difference. */
  readonly isWrong: boolean;
}

/** The answers are shown this many lines before and after the first difference. */
const BEFORE = 8, AFTER = 5;
const LONGEST_LINE = 40;

function ellipses(inExpected: boolean, inActual: boolean): AnswerRow[] {
  if (!inExpected && !inActual) return [];
  return [{
    line: "",
    expected: inExpected ? "…" : "",
    actual: inActual ? "…" : "",
    isWrong: false,
  }];
}

/** Both answers around their first difference, or else from their start. */
export function sideBySide(example: Example): AnswerRow[] {
  const wrong = example.line;
  const first = Math.max(1, (wrong ?? 1) - BEFORE);
  const count = wrong === undefined ? BEFORE : wrong + AFTER - first + 1;
  const [expected, actual] = [example.expected, example.actual].map((text) =>
    linesOf(text).drop(first - 1).take(count + 1).toArray()
  );
  const length = Math.min(count, Math.max(expected.length, actual.length));
  const rows = Array.from({ length }, (_, i) => {
    const missing = first + i === (wrong ?? 1) ? "(nothing)" : "";
    return {
      line: String(first + i),
      expected: expected[i] ?? missing,
      actual: excerpt(actual[i] ?? missing, LONGEST_LINE),
      isWrong: first + i === wrong,
    };
  });
  return [
    ...ellipses(first > 1, first > 1),
    ...rows,
    ...ellipses(expected.length > count, actual.length > count),
  ];
}
