// A fault as results list it. It names no folder and quotes no code, so it is safe to publish.

import { plural, printable } from "../../text.ts";
import type { Forfeit } from "../engine/programmed/controller.ts";
import { describeFault, type ProgramFault } from "../programs/program_error.ts";
import type { Program } from "../programs/program.ts";
import { entryName, type Setup } from "../scenario/setup.ts";
import { isGradual } from "./limits.ts";

/** An entry never plays, or loses its animals in some games, or is taken out of all the games. */
export const FAULT_KINDS = ["not-entered", "forfeit", "disqualified"] as const;

/** An entry's fault. */
export interface EntryFault {
  /** The entry's name. */
  readonly species: string;
  readonly kind: typeof FAULT_KINDS[number];
  /** In how many games it happened. */
  readonly games: number;
  /** The file, the place and the cause. Of several forfeits, it tells of the first. */
  readonly message: string;
  /** The game that `message` tells of. */
  readonly game?: number;
  /** Its turn, or -1 if it was before the first. A limit on a whole game has none. */
  readonly turn?: number;
  /** The line of the file. */
  readonly line?: number;
  /** What it printed in the call that failed. */
  readonly printed?: string;
  /** The command that shows it again. Unlike the rest, it has the paths that were typed. */
  readonly replay?: string;
}

/** A file's name without its folders. */
export function fileName(path: string): string {
  return path.replace(/^.*[/\\]/s, "");
}

/** The fault of an entry that cannot play at all. `cause` starts with its place, if it has one. */
export function notEntered(
  entry: Pick<Program, "file" | "name">,
  { cause, line, printed }: ProgramFault,
): EntryFault {
  const message = `${printable(fileName(entry.file))}: ${cause}`;
  return { species: entryName(entry), kind: "not-entered", games: 0, message, line, printed };
}

/** The fault of an entry in a game. `games` is how many it forfeited in all. */
export function faultInGame(
  entry: Program,
  fault: ProgramFault & { game: number; turn: number; games?: number },
): EntryFault {
  const { passedLimit, cause, games = 1, game, line, printed } = fault;
  const turn = passedLimit && isGradual(cause) ? undefined : fault.turn;
  const kind = passedLimit ? "disqualified" : "forfeit";
  const message = describeFault(fileName(entry.file), { cause, game, turn });
  return { species: entryName(entry), kind, games, message, game, turn, line, printed };
}

/** The engine's `forfeits` in the games of a setup, as faults. */
export function forfeitFaults(setup: Setup, forfeits: readonly Forfeit[]): EntryFault[] {
  const firstProgrammed = setup.scenario.species.length;
  return forfeits.map((each) => faultInGame(setup.programs![each.species - firstProgrammed], each));
}

/** What a fault cost its entry, in a few words. */
export function describeEffect({ kind, games }: EntryFault): string {
  if (kind === "forfeit") return `forfeit of ${plural(games, "game")}`;
  return kind === "not-entered" ? "not entered" : kind;
}

/** The faults of several runs of games, with one for each entry and kind: that of its first game. */
export function joinFaults(faults: readonly EntryFault[]): EntryFault[] {
  const groups = Map.groupBy(faults, ({ species, kind }) => `${kind} ${species}`);
  const joined = Array.from(groups.values(), (own) => {
    const [first] = own.sort((a, b) =>
      (a.game ?? 0) - (b.game ?? 0) || (a.message < b.message ? -1 : 1)
    );
    if (first.kind !== "forfeit") return first;
    return { ...first, games: own.reduce((sum, { games }) => sum + games, 0) };
  });
  return joined.sort((a, b) =>
    FAULT_KINDS.indexOf(a.kind) - FAULT_KINDS.indexOf(b.kind) || (a.species < b.species ? -1 : 1)
  );
}
