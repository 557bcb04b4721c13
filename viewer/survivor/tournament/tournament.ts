import { useMemo, useState } from "preact/hooks";
import type { ClassSummary } from "../../../lib/survivor/faults/class_tournament.ts";
import { USUAL_GAMES } from "../../../lib/survivor/tournament/tournament.ts";
import { type Task, useTask } from "../../shared/workers/task.ts";
import type { Lab } from "../state/lab.ts";
import { playTournament } from "./play.ts";

/** The lab's tournament. Its `value` is always of the present setup. */
export interface Tournament extends Task<ClassSummary> {
  /** Its length or, until it has been asked for, the length on offer. */
  readonly games: number;
  /** How often `run` has been called. */
  readonly attempt: number;
  setGames(games: number): void;
  /** Starts it, or starts it again. */
  run(): void;
}

/** Routes play so much faster than code that they are offered more games. */
const GAMES_OF_ROUTES = 10_000;

/** A hook: the tournament. Once asked for, it runs again whenever the setup changes. */
export function useTournament(lab: Lab): Tournament {
  const { setup, isEmpty, link: { games: asked } } = lab;
  const [offered, offer] = useState<number>();
  const [attempt, setAttempt] = useState(0);
  const games = asked ?? offered ?? (setup.programs.length > 0 ? USUAL_GAMES : GAMES_OF_ROUTES);
  const task = useTask(useMemo(
    () =>
      asked === undefined || isEmpty ? undefined : playTournament(setup, { games, curves: true }),
    [setup, asked, attempt],
  ));

  return {
    ...task,
    // The games before a fault are no fair sample: they are those in which it did not happen.
    value: task.problem ? undefined : task.value,
    games,
    attempt,
    setGames: (games) => asked === undefined ? offer(games) : lab.change({ games }),
    run(): void {
      lab.change({ games });
      setAttempt(attempt + 1);
    },
  };
}
