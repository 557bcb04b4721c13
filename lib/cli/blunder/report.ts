// The judge's report, laid out for a terminal and as JSON.

import { sideBySide } from "../../blunder/judge/report/side_by_side.ts";
import { linesOf } from "../../blunder/explain/compare.ts";
import { type Check, STATUS_WORDS } from "../../blunder/judge/report/checklist.ts";
import type { Judgement } from "../../blunder/judge/judge.ts";
import { type Example, reportOn } from "../../blunder/judge/report/report.ts";
import { formatView } from "../../blunder/link.ts";
import { formatGrid } from "../../blunder/map/format_map.ts";
import { excerpt, printableJson } from "../../text.ts";
import { formatCommandLine, viewerCommand } from "../terminal/shell.ts";
import { paint, terminalSize } from "../terminal/style.ts";
import { wrap } from "../terminal/wrap.ts";
import { paintTiles } from "./paint_tiles.ts";

/** How to get a judgement again. */
interface Origin {
  readonly seed: number;
  readonly repeat: readonly string[];
}

const ERROR_LINES = 12;
const LONGEST_LINE = 200;
const TEXT_WIDTH = 100;
const STATUS_STYLES = { works: "green", fails: "red", untested: "dim" } as const;

function paragraph(text: string): string {
  const width = Math.min(TEXT_WIDTH, terminalSize().columns);
  return Deno.stdout.isTerminal() ? wrap(text, { width }) : text;
}

function answers(example: Example): string[] {
  const row = (line: string, left: string, right: string): string =>
    `${line.padStart(8)}  ${left.padEnd(10)}${right}`.trimEnd();
  const rows = sideBySide(example).map(({ line, expected, actual, isWrong }) => {
    const text = row(line, expected, actual);
    return isWrong ? paint(["bold", "red"], `${text}   <- first difference`) : text;
  });
  return [paint("dim", row("line", "expected", "yours")), ...rows];
}

function errorTail({ errors }: Example): string[] {
  const lines = [...linesOf(errors)].slice(-ERROR_LINES);
  if (lines.length === 0) return [];
  const shown = lines.map((line) => `  ${excerpt(line.replaceAll("\t", "  "), LONGEST_LINE)}`);
  return [paint("bold", "The end of its standard error"), ...shown];
}

function checkLine({ rule, status }: Check): string {
  return `  ${paint(STATUS_STYLES[status], STATUS_WORDS[status].padEnd(9))}  ${rule}`;
}

/** The report for a person to read. */
export function formatReport(judgement: Judgement, { seed, repeat }: Origin): string {
  const { title, mistake, sentences, checklist, example } = reportOn(judgement);
  if (!example) {
    const passed = `${paint(["bold", "green"], title)} of seed ${seed}.`;
    return [passed, ...sentences.map(paragraph)].join("\n");
  }
  const sections = [
    mistake ? [paint("bold", paragraph(mistake.sentence)), paragraph(mistake.mend)] : [],
    [
      `${paint(["bold", "red"], title)}. This map shows it:`,
      // Not indented, so that it can be pasted into the program as it is.
      paintTiles(formatGrid(example.map).trimEnd()),
    ],
    answers(example),
    errorTail(example),
    sentences.map(paragraph),
    [paint("bold", "Checklist"), ...checklist.map(checkLine)],
    [
      paint("bold", "Repeat this run"),
      `  ${formatCommandLine(repeat)}`,
      paint("bold", "Step through this map") + " (rows and columns count from 0)",
      `  ${viewerCommand(formatView(example))}`,
    ],
  ];
  return sections.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
}

/** The report for a program to read. */
export function formatJson(judgement: Judgement, { seed, repeat }: Origin): string {
  const { cases, failure, warning } = judgement;
  const { verdict, mistake, sentences, checklist, example } = reportOn(judgement);
  if (!example) return JSON.stringify({ verdict, seed, cases, mistake: null, warning });
  return printableJson({
    verdict,
    seed,
    cases,
    mistake: mistake ? { id: mistake.id, sentence: mistake.sentence } : null,
    mend: mistake?.mend,
    case: failure!.name,
    map: formatGrid(example.map),
    expected: example.expected,
    actual: example.actual,
    explanation: sentences.join(" "),
    line: example.line,
    stderr: verdict === "wrong-answer" ? undefined : example.errors,
    checklist,
    repeat: formatCommandLine(repeat),
    viewer: viewerCommand(formatView(example)),
  });
}
