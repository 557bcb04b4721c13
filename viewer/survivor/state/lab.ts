// The lab's state. The address holds all of it but the code, which stays on this device.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { type Fields, formatLink, parseLink } from "../../../lib/link.ts";
import { freshSeed } from "../../../lib/seed.ts";
import { builtInName, formatLab, type Lab, parseLab } from "../../../lib/survivor/link.ts";
import { type Scenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { checkSetup, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { listOf, quote } from "../../../lib/text.ts";
import { navigate } from "../../shared/address.ts";
import { keep, recall } from "../../shared/storage.ts";
import { keptProgram, useRunCode } from "./saved_code.ts";
import { keepScenario, ownNumberOf } from "./saved_scenarios.ts";

const LAST_LINK = "survivor.link";

/** The games of a first tournament. */
export const FIRST_GAMES = 10_000;

/** What the lab's panels read and change. */
export interface Bench {
  readonly lab: Lab;
  /** What is played. It keeps its identity for as long as it stays the same. */
  readonly setup: Setup;
  /** Changes the lab, as a step that Back undoes. It refuses with an `InputError`. */
  change(changes: Partial<Lab>): void;
  /**
   * Changes the scenario, and keeps it as the user's own.
   * Back undoes a run of small steps together, and a large one by itself. A new scenario is kept
   * beside the one before.
   */
  edit(scenario: Scenario, options?: { step?: "small" | "large" | "new" }): void;
}

function lastLab(): Lab {
  const lab = outcomeOf(() => parseLab(parseLink(recall(LAST_LINK) ?? "").fields));
  if (!(lab instanceof InputError)) return lab;
  return {
    scenario: SCENARIOS.classic,
    seed: freshSeed(),
    game: 1,
    games: undefined,
    programs: [],
  };
}

function setupOf({ scenario, seed, programs }: Lab): Setup {
  return checkSetup({
    scenario,
    seed,
    programs: programs.flatMap((name) => keptProgram(name) ?? []),
  });
}

function go(lab: Lab, options: { replace: boolean }): void {
  const link = { game: "survivor", fields: formatLab(lab) } as const;
  keep(LAST_LINK, formatLink(link));
  navigate(link, options);
}

/** The lab that a link asks for, or as near to it as can be played, and what was wrong. */
function openLab(fields: Fields): { lab: Lab; problem?: string } {
  const lab = Object.keys(fields).length === 0 ? lastLab() : outcomeOf(() => parseLab(fields));
  if (lab instanceof InputError) return { ...openLab({}), problem: lab.message };
  const setup = outcomeOf(() => setupOf(lab));
  if (setup instanceof InputError) return { lab: { ...lab, programs: [] }, problem: setup.message };
  const missing = lab.programs.filter((name) => !keptProgram(name));
  if (missing.length === 0) return { lab };
  const names = listOf(missing.map((name) => quote(name)), "and");
  return {
    lab: { ...lab, programs: lab.programs.filter((name) => !missing.includes(name)) },
    problem: `A link never carries code, so the lab plays without ${names}. ` +
      'Ask for the file, and open it under "Code".',
  };
}

/** A hook: the lab that the address describes. */
export function useBench(fields: Fields): Bench & { readonly problem: string | undefined } {
  const code = useRunCode();
  const { lab, problem } = useMemo(() => openLab(fields), [fields, code]);
  useLayoutEffect(() => {
    if (Object.keys(fields).length === 0) go(lab, { replace: true });
  }, [fields]);
  const latest = setupOf(lab), setup = useMemo(() => latest, [JSON.stringify(latest)]);

  return {
    lab,
    setup,
    problem,
    change(changes): void {
      setupOf({ ...lab, ...changes });
      go({ ...lab, ...changes }, { replace: false });
    },
    edit(changed, { step = "small" } = {}): void {
      const { scenario } = setupOf({ ...lab, scenario: changed });
      const own = step === "new" ? undefined : ownNumberOf(lab.scenario);
      if (!builtInName(scenario) && !ownNumberOf(scenario)) keepScenario(scenario, own);
      go({ ...lab, scenario }, { replace: step === "small" && own !== undefined });
    },
  };
}
