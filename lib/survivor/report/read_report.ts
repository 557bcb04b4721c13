// A report is kept for years and passed from hand to hand, so it is checked when it is opened.

import { InputError, within } from "../../input_error.ts";
import { FAULT_KINDS } from "../faults/entry_fault.ts";
import { FIGHT_CHOICES } from "../game.ts";
import { isObject } from "../scenario/json.ts";
import { STEPS } from "../scenario/route.ts";
import { checkSetup, rosterOf } from "../scenario/setup.ts";
import { curveTurns } from "../tournament/tally.ts";
import { replaySetup, type Report, REPORT_FORMAT, REPORT_VERSION } from "./report.ts";
import { list, number, oneOf, optional, record, type Shape, text } from "./shape.ts";

const DAMAGED = "This report is damaged";

const FIGHT = record({
  move: oneOf([...STEPS, "jump"]),
  killer: text,
  side: optional(list(oneOf([-1, 0, 1]), 2)),
  attack: oneOf(FIGHT_CHOICES),
  against: oneOf(FIGHT_CHOICES),
});

const FAULT = record({
  ...{ species: text, kind: oneOf(FAULT_KINDS), games: number, cause: text },
  ...{ game: optional(number), turn: optional(number), line: optional(number) },
});

function checkFields(data: object, shapes: Partial<Record<keyof Report, Shape>>): void {
  for (const [key, shape] of Object.entries(shapes)) {
    if (record({ [key]: shape })(data)) continue;
    throw new InputError(`${DAMAGED}: its "${key}" cannot be read. Ask for a new copy.`);
  }
}

function checkResults(report: Report): void {
  const setup = within(DAMAGED, () => checkSetup(replaySetup(report)));
  const roster = rosterOf(setup);
  const turns = curveTurns(setup.scenario.turns);
  const standing = record({
    ...{ survival: number, margin: number, rank: number, tier: number, first: number },
    ...{ kills: list(number, roster.length), tiedWith: list(number) },
  });
  const curves = list(list(number, turns.length), roster.length);
  const answers = record({ answers: text, fault: optional(record({ cause: text })) });
  checkFields(report, {
    games: number,
    gamesAsked: number,
    extraGames: number,
    species: list(standing, roster.length),
    curves: record({ turns: list(number, turns.length), survival: curves, margin: curves }),
    seconds: list(optional(number), roster.length),
    faults: list(FAULT),
    alone: list(record({ species: text, survival: number, margin: number })),
    waysToDie: list(list(record({ share: number, fight: optional(FIGHT) }))),
    replays: list(record({ game: number, programs: list(answers, setup.programs.length) })),
  });
}

/** Returns `data` if it is a whole report of this version, and refuses it otherwise. */
export function readReport(data: unknown): Report {
  if (!isObject(data) || data.format !== REPORT_FORMAT) {
    throw new InputError(`${DAMAGED}: its results cannot be read. Ask for a new copy.`);
  }
  if (data.version !== REPORT_VERSION) {
    throw new InputError("This report is of another version. Open the file that it came in.");
  }
  checkFields(data, {
    scenario: record({ species: list(isObject) }),
    species: list(record({ name: text })),
  });
  const report = data as unknown as Report;
  checkResults(report);
  return report;
}
