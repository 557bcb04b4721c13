import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { evolve, type EvolveProgress } from "../../../lib/survivor/evolve/evolve.ts";
import { underFaultRules } from "../../../lib/survivor/faults/rules.ts";
import { rosterOf } from "../../../lib/survivor/scenario/setup.ts";
import type { Species } from "../../../lib/survivor/scenario/species.ts";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { toast, toastRefusal } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTheme } from "../../shared/theme.ts";
import { describeAttack, withSpecies } from "../design/edits.ts";
import type { ToolProps } from "../tool_props.ts";
import { looksOf } from "../board/looks.ts";
import { RoutePreview } from "../design/route_preview.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { labThreads } from "../workers/threads.ts";
import { FaultList } from "../tournament/faults.tsx";
import { keepSearch, type LastSearch, lastSearch } from "./last_search.ts";

/** A search under way or stopped. One that has ended leaves its wolf in storage instead. */
type Search = { readonly progress?: EvolveProgress };

function Figure({ found, isOutdated }: LastSearch): JSX.Element {
  if (isOutdated) return <>Found by an earlier release. Adopt it to measure it.</>;
  const decimals = decimalsFor(found.margin);
  return (
    <>
      <b class="lab-figure">{percent(found.survival, decimals)}</b> ±{" "}
      {percent(found.margin, decimals)} survive, in {formatCount(found.freshGames)} fresh games.
    </>
  );
}

/** Searches for the best wolf to add to the lab's setup, and offers it. */
export function SearchTab({ lab }: ToolProps): JSX.Element {
  const { setup } = lab;
  const theme = useTheme();
  const [work, setWork] = useState<Work<Search>>();
  useLayoutEffect(() => setWork(undefined), [setup]);
  const { value: { progress } = {}, running, problem, stop } = useTask(work);
  const ended = running || progress ? undefined : lastSearch(setup);
  const wolf = problem ? undefined : ended?.found ?? progress?.leader;

  const search: Work<Search> = async (signal, report) => {
    const pool = labThreads(signal);
    const { result: found, faults } = await underFaultRules(
      setup,
      { pool },
      (setup) =>
        evolve(setup, {
          signal,
          players: pool.players,
          onProgress: (progress) => report(() => ({ progress })),
        }),
    );
    keepSearch(setup, { found, faults });
    return {};
  };

  function adopt(species: Species): void {
    toastRefusal(() => {
      lab.edit(withSpecies(setup.scenario, setup.scenario.species.length, species));
      toast(`Added ${species.name} to the scenario.`);
    });
  }

  return (
    <>
      <p class="muted">
        Tries thousands of routes and attacks, to find the wolf that would survive best here.
      </p>
      <div class="row">
        <Button
          kind={wolf ? "plain" : "primary"}
          icon={running ? "stop" : "sparkle"}
          disabled={lab.isEmpty}
          onClick={running ? stop : () => setWork(() => search)}
        >
          {running ? "Stop the search" : "Run the search"}
        </Button>
        {wolf && !running && (
          <Button kind="primary" icon="plus" onClick={() => adopt(wolf.species)}>
            Adopt this wolf
          </Button>
        )}
        {progress && (
          <span class="small muted">
            {formatCount(progress.done)} of {plural(progress.games, "game")}
          </span>
        )}
      </div>
      {running && (
        <progress aria-label="Search" value={progress ? progress.done / progress.games : 0} />
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      <FaultList faults={ended?.faults ?? []} />
      {wolf && (
        <div class="lab-design">
          <div class="stack">
            <p role="status" aria-busy={running}>
              {ended ? <Figure {...ended} /> : (
                <>
                  <b class="lab-figure">{percent(wolf.survival)}</b>{" "}
                  survive so far. The games that chose it flatter it a little.
                </>
              )}
            </p>
            <p>
              Route <code>{String(wolf.species.move)}</code>
              <br />
              {describeAttack(wolf.species.attack)}
            </p>
          </div>
          <RoutePreview
            move={wolf.species.move}
            look={looksOf([...rosterOf(setup), wolf.species], theme).at(-1)!}
          />
        </div>
      )}
    </>
  );
}
