import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { setupAsPlayed } from "../../../lib/survivor/faults/class_tournament.ts";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import { tournament } from "../../../lib/survivor/tournament/tournament.ts";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTheme } from "../../shared/theme.ts";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { looksOf } from "../board/looks.ts";
import { threadsFor } from "../replay/whole_game.ts";
import { SpeciesMenu, useChosenSpecies } from "./species_menu.tsx";
import { WaysToDie } from "./ways_to_die.tsx";

/** Watching each death is slower than ranking, and so many games give thousands of them. */
const MOST_GAMES = 200;
const WAYS_SHOWN = 6;

/** The work of playing a tournament's first games again, to count how their animals die. */
function countDeaths(whole: Setup, results: Summary): Work<Summary> {
  return (signal, report) =>
    tournament(setupAsPlayed(whole, results), {
      games: Math.min(results.games, MOST_GAMES),
      deaths: true,
      players: threadsFor({ setup: whole }, signal).players,
      onProgress: (_done, soFar) => report(soFar),
    });
}

/** How each species dies in a tournament, once its `results` are in. */
export function TournamentDeaths(
  { setup, results }: { setup: Setup; results: Summary | undefined },
): JSX.Element | null {
  const theme = useTheme();
  const [species, choose] = useChosenSpecies(results?.species ?? []);
  const task = useTask(useMemo(() => results && countDeaths(setup, results), [results]));
  if (!results) return null;

  const looks = looksOf(results.species, theme);
  const roster = results.species.map(({ name }, i) => ({ name, look: looks[i] }));
  const ways = task.value?.waysToDie?.[species].slice(0, WAYS_SHOWN);
  return (
    <section class="stack" aria-label="How they die">
      <div class="row">
        <h3>How they die</h3>
        <SpeciesMenu
          label="Whose ways to die"
          roster={roster}
          species={species}
          onChange={choose}
        />
        <span class="small muted">In the first {plural(task.value?.games ?? 0, "game")}</span>
        {task.running && (
          <Button kind="quiet" icon="stop" onClick={task.stop}>
            Stop counting
          </Button>
        )}
      </div>
      {task.problem && <Notice tone="error">{task.problem}</Notice>}
      {ways && <WaysToDie ways={ways} look={looks[species]} species={roster} />}
    </section>
  );
}
