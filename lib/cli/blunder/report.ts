// The judge's verdict, for a person and as JSON.

import { answerText } from "../../blunder/walk/answer.ts";
import { linesOf } from "../../blunder/explain/compare.ts";
import { formatGrid } from "../../blunder/map/format_map.ts";
import { describeFailure } from "../../blunder/judge/describe.ts";
import type { Failure, Judgement } from "../../blunder/judge/judge.ts";
import { formatView } from "../../blunder/link.ts";
import { excerpt, formatCount, plural, printableJson } from "../../text.ts";
import { formatCommandLine, viewerCommand } from "../terminal/shell.ts";
import { paint, terminalSize } from "../terminal/style.ts";
import { wrap } from "../terminal/wrap.ts";
import { paintTiles } from "./paint_tiles.ts";

/** A judgement, and how to get it again. */
interface Report extends Judgement {
  readonly seed: number;
  readonly repeat: readonly string[];
}

const TITLES = {
  pass: "Passed",
  "wrong-answer": "Wrong answer",
  timeout: "Timeout",
  crash: "Crash",
};
/** The answers are shown this many lines before and after the first difference. */
const BEFORE = 8, AFTER = 5;
const ERROR_LINES = 12, LONGEST_LINE = 200, ANSWER_WIDTH = 40, TEXT_WIDTH = 100;
/** How much of an endless output JSON keeps beyond the length of the answer. */
const FLOOD_SAMPLE = 2000;

function commandToView({ shrunk }: Failure, move: number | undefined): string {
  return viewerCommand(formatView({ map: shrunk.solved.map, move }));
}

/** Both answers side by side, around the `wrong` line. */
function answers({ shrunk }: Failure, wrong: number | undefined): string[] {
  const first = Math.max(1, (wrong ?? 1) - BEFORE);
  const count = wrong === undefined ? BEFORE : wrong + AFTER - first + 1;
  const [expected, actual] = [answerText(shrunk.solved.map), shrunk.run.output].map((text) =>
    linesOf(text).drop(first - 1).take(count + 1).toArray()
  );
  const row = (number: string, left = "", right = ""): string =>
    `${number.padStart(8)}  ${left.padEnd(10)}${right}`.trimEnd();
  const rows = Array.from({ length: Math.max(expected.length, actual.length) }, (_, i) => {
    if (i === count) return row("", expected[i] && "…", actual[i] === undefined ? "" : "…");
    const missing = first + i === (wrong ?? 1) ? "(nothing)" : "";
    const given = actual[i] === undefined ? missing : excerpt(actual[i], ANSWER_WIDTH);
    const text = row(String(first + i), expected[i] ?? missing, given);
    return first + i === wrong ? paint(["bold", "red"], `${text}   <- first difference`) : text;
  });
  const skipped = first > 1 ? [row("", "…", "…")] : [];
  return [paint("dim", row("line", "expected", "yours")), ...skipped, ...rows];
}

function errorTail({ shrunk }: Failure): string[] {
  const lines = [...linesOf(shrunk.run.errors)].slice(-ERROR_LINES);
  if (lines.length === 0 || shrunk.verdict === "wrong-answer") return [];
  const shown = lines.map((line) => `  ${excerpt(line.replaceAll("\t", "  "), LONGEST_LINE)}`);
  return [paint("bold", "The end of its standard error"), ...shown, ""];
}

function failureLines(report: Report, failure: Failure): string[] {
  const { name, isFirst, found, shrunk } = failure;
  const { sentences, diagnosis } = describeFailure(failure);
  const { rows, columns } = found.solved.map;
  const origin = rows * columns > shrunk.solved.map.tiles.length
    ? `, shrunk from ${rows} by ${columns}`
    : "";
  const width = Math.min(TEXT_WIDTH, terminalSize().columns);
  return [
    `${paint(["bold", "red"], TITLES[shrunk.verdict])} on case ${formatCount(report.cases)} of ` +
    `${formatCount(report.planned)}${isFirst ? "" : `: ${name}`}`,
    "",
    paint("bold", "The map") + `${origin} (rows and columns count from 0)`,
    // Not indented, so that it can be pasted into the program as it is.
    paintTiles(formatGrid(shrunk.solved.map)),
    ...answers(failure, diagnosis?.line),
    "",
    ...errorTail(failure),
    ...sentences.map((text) => Deno.stdout.isTerminal() ? wrap(text, { width }) : text),
    "",
    paint("bold", "Repeat this run"),
    `  ${formatCommandLine(report.repeat)}`,
    paint("bold", "Step through this map"),
    `  ${commandToView(failure, diagnosis?.move)}`,
  ];
}

/** The report for a person to read. */
export function formatReport(report: Report): string {
  const { failure, cases, seed } = report;
  if (failure) return failureLines(report, failure).join("\n");
  return `${paint(["bold", "green"], TITLES.pass)} all ${plural(cases, "case")} of seed ${seed}.`;
}

/** The report for a program to read. */
export function formatJson({ failure, cases, seed, repeat }: Report): string {
  if (!failure) return JSON.stringify({ verdict: "pass", seed, cases });
  const { solved: { map }, run, verdict } = failure.shrunk;
  const { sentences, diagnosis } = describeFailure(failure);
  const expected = answerText(map);
  return printableJson({
    verdict,
    seed,
    cases,
    case: failure.name,
    map: formatGrid(map),
    expected,
    actual: run.end === "flood" ? run.output.slice(0, expected.length + FLOOD_SAMPLE) : run.output,
    explanation: sentences.join(" "),
    line: diagnosis?.line,
    stderr: verdict === "wrong-answer" ? undefined : run.errors,
    repeat: formatCommandLine(repeat),
    viewer: commandToView(failure, diagnosis?.move),
  });
}
