// Which rules work, and which do not yet. A named mistake fails its own rule. Other failures are
// blamed as in spectrum-based fault localization: on the rule whose maps fail furthest beyond
// the usual rate.

import { firstDifference } from "../../explain/compare.ts";
import { isArrow } from "../../explain/explain.ts";
import type { Finding } from "../../mistakes/identify.ts";
import { type Rule, RULES } from "../../rules.ts";
import { isAnswerLine, LOOP } from "../../walk/answer.ts";
import { Robot } from "../../walk/robot.ts";
import { observe } from "../../walk/step.ts";
import type { Trial } from "../trial.ts";

/** A status in words. A rule is untested while other failures hide it. */
export const STATUS_WORDS = { works: "works", fails: "not yet", untested: "not tried" } as const;

/** One line of the checklist. */
export interface Check {
  readonly rule: string;
  readonly status: keyof typeof STATUS_WORDS;
}

const TILE_RULES: Readonly<Record<string, Rule>> = { I: "inverter", B: "beer", T: "teleport" };
const ALL_RULES = Object.keys(RULES) as Rule[];
/** A map with a longer side or walk than this tries a program's buffers and limits. */
const LARGE = { side: 40, walk: 1000 };

/** The rules that a trial depends on, up to its first wrong move. */
function rulesUsed({ solved, run, verdict }: Trial): Set<Rule> {
  const { map, ending } = solved;
  const difference = verdict === "wrong-answer" ? firstDifference(solved, run.output) : undefined;
  const { line = 0, expected = LOOP, actual = LOOP } = difference ?? {};
  if (!isAnswerLine(actual)) return new Set(["format"]);
  const isWrongMove = expected !== LOOP && actual !== LOOP;
  const rules = new Set<Rule>(isWrongMove ? ["start"] : ["format", "start"]);
  const cells = new Set<string>();
  for (const step of observe(new Robot(map), { map, last: isWrongMove ? line : ending.length })) {
    const { entered, blockedBy, after, number } = step;
    if (blockedBy) rules.add("obstacles");
    if (isWrongMove && number === line) break;
    if (isArrow(entered)) rules.add("arrows");
    if (entered in TILE_RULES) rules.add(TILE_RULES[entered]);
    if (entered === "$") rules.add("booth");
    // Coming back to a cell asks whether that is a loop, but only LOOP can be a wrong answer to it.
    const isBack = cells.size === cells.add(`${after.row},${after.column}`).size;
    if (isBack && (actual === LOOP || expected === LOOP) && (verdict !== "pass" || ending.cycle)) {
      rules.add("loop");
    }
  }
  if (ending.cycle) rules.add("loop");
  if (Math.max(map.rows, map.columns) > LARGE.side || ending.length > LARGE.walk) rules.add("size");
  return rules;
}

/** The rule that is most to blame for `failed`, given the rules that `passed` used. */
function mostSuspect(failed: readonly Set<Rule>[], passed: readonly Set<Rule>[]): Rule {
  const uses = (sets: readonly Set<Rule>[], rule: Rule): number =>
    sets.filter((rules) => rules.has(rule)).length;
  const failureRate = failed.length / (failed.length + passed.length);
  function suspicion(rule: Rule): number {
    const all = uses(failed, rule) + uses(passed, rule);
    return (uses(failed, rule) - failureRate * all) / Math.sqrt(all);
  }
  return ALL_RULES.filter((rule) => uses(failed, rule) > 0)
    .reduce((most, rule) => suspicion(rule) > suspicion(most) ? rule : most);
}

/** The checklist for a program's trials, and the mistakes that were found in them. */
export function checklistOf(trials: readonly Trial[], findings: readonly Finding[] = []): Check[] {
  const failing = new Set(findings.map(({ variant }) => variant.mistake.rule));
  const explained = new Set(findings.flatMap(({ support }) => support));
  // A walk that is only printed wrongly still shows that its rules work.
  const misprinted = findings
    .filter(({ variant: { variation } }) => variation.prints || variation.answerIn)
    .flatMap(({ support }) => support.map((trial): Trial => ({ ...trial, verdict: "pass" })));
  const passed = [...trials.filter(({ verdict }) => verdict === "pass"), ...misprinted].map(
    rulesUsed,
  );
  let failed = trials.filter((trial) => trial.verdict !== "pass" && !explained.has(trial))
    .map(rulesUsed);
  while ((failed = failed.filter((rules) => rules.isDisjointFrom(failing))).length > 0) {
    failing.add(mostSuspect(failed, passed));
  }
  return ALL_RULES.map((rule) => {
    const tried = passed.some((rules) => rules.has(rule)) ? "works" : "untested";
    return { rule: RULES[rule], status: failing.has(rule) ? "fails" : tried };
  });
}
