import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { classTournament } from "../../../lib/survivor/faults/class_tournament.ts";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import { plural } from "../../../lib/text.ts";
import { useTheme } from "../../shared/theme.ts";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { looksOf } from "../board/looks.ts";
import { labThreads } from "../workers/threads.ts";
import { SpeciesMenu } from "./species_menu.tsx";
import { WaysToDie } from "./ways_to_die.tsx";

/** Watching each death is slower than ranking, and so many games give thousands of them. */
const MOST_GAMES = 200;
const WAYS_SHOWN = 6;

/** How each species dies in the first games of a tournament, once its `results` are in. */
export function TournamentDeaths(
  { setup, results }: { setup: Setup; results: Summary | undefined },
): JSX.Element | null {
  const theme = useTheme();
  const [chosenName, setChosenName] = useState<string>();
  const { value: summary } = useTask(useMemo((): Work<Summary> | undefined => {
    if (!results) return undefined;
    return (signal, report) =>
      classTournament(setup, {
        pool: labThreads(signal),
        games: Math.min(results.games, MOST_GAMES),
        deaths: true,
        onProgress: (_done, soFar) => report(soFar),
      });
  }, [results]));
  if (!summary) return null;

  const looks = looksOf(summary.species, theme);
  const roster = summary.species.map(({ name }, i) => ({ name, look: looks[i] }));
  const chosen = roster.findIndex(({ name }) => name === chosenName);
  const species = chosen < 0 ? roster.length - 1 : chosen;
  return (
    <section class="stack" aria-label="How they die">
      <div class="row">
        <h3>How they die</h3>
        <SpeciesMenu
          label="Whose ways to die"
          roster={roster}
          species={species}
          onChange={(i) => setChosenName(roster[i].name)}
        />
        <span class="small muted">In the first {plural(summary.games, "game")}</span>
      </div>
      <WaysToDie
        ways={summary.waysToDie![species].slice(0, WAYS_SHOWN)}
        look={looks[species]}
        species={roster}
      />
    </section>
  );
}
