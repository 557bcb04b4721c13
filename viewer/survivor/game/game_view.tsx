import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Death } from "../../../lib/survivor/deaths/deaths.ts";
import { useZoom } from "../../shared/canvas/zoom.ts";
import { ZoomButtons } from "../../shared/canvas/zoom_buttons.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { useTheme } from "../../shared/theme.ts";
import { Board } from "../board/board.tsx";
import { centreOf } from "../board/cells.ts";
import { sceneOf } from "../board/scene.ts";
import { DeathList, useDeaths } from "../deaths/death_list.tsx";
import { identify } from "../../../lib/survivor/scenario/animals.ts";
import { useChosenSpecies } from "../deaths/species_menu.tsx";
import type { Watched } from "../replay/jobs.ts";
import { useWholeGame } from "../replay/whole_game.ts";
import { FollowedAnimal } from "./followed_animal.tsx";
import { GameFaults } from "./game_faults.tsx";
import { LastFight } from "./last_fight.tsx";
import { Population } from "./population.tsx";
import { Timeline, useTimeline } from "./timeline.tsx";

/** In CSS pixels, the largest that a cell gets, and the least that it is when a death is shown. */
const LARGEST_CELL = 56;
const CELL_AT_A_DEATH = 30;
const TABS = [["population", "Population"], ["deaths", "Deaths"]] as const;

interface Props {
  /** It should keep its identity for as long as it stays the same. */
  id: Watched;
  /** Each new one opens the list of that species' deaths. */
  subject?: { readonly species: number };
  /** Whether it waits for Play. */
  startsPaused?: boolean;
  /** Shown beside the board, above the population. */
  children?: ComponentChildren;
}

/** One game as it plays. Only this part of the page is drawn anew at each frame. */
export function GameView({ id, subject, startsPaused = false, children }: Props): JSX.Element {
  const theme = useTheme();
  const whole = useWholeGame(id);
  const timeline = useTimeline(whole.watched, { startsPaused });
  // Until a new game's first frame comes, all of the view stays with the old game.
  const { watched, frame, halt } = timeline.shown;
  const scene = useMemo(() => sceneOf(watched.setup, theme), [watched, theme]);
  const zoom = useZoom(scene, { largest: LARGEST_CELL });
  const boardPanel = useRef<HTMLElement>(null);

  const [tab, setTab] = useState<typeof TABS[number][0]>("population");
  const [species, choose] = useChosenSpecies(scene.roster);
  const followed = frame?.followed;
  const hasDied = followed !== undefined && !followed.view;
  const deaths = useDeaths(watched, tab === "deaths" || hasDied ? species : undefined);
  const highlighted = tab === "deaths" && !followed ? species : undefined;
  const boardScene = useMemo(() => ({ ...scene, highlighted }), [scene, highlighted]);

  useLayoutEffect(() => {
    if (!subject) return;
    choose(subject.species);
    setTab("deaths");
  }, [subject]);

  const showBoard = (): void => boardPanel.current!.scrollIntoView({ block: "nearest" });
  useLayoutEffect(() => {
    if (followed) showBoard();
  }, [followed === undefined]);

  function follow(animal: number | undefined): void {
    timeline.follow(animal);
    if (animal !== undefined) choose(identify(scene.roster, animal).species);
  }

  function showDeath({ turn, cell, victim }: Death): void {
    timeline.playback.seek(turn + 1);
    timeline.follow(victim.animal);
    zoom.zoomBy(Math.max(1, CELL_AT_A_DEATH / zoom.camera.scale));
    zoom.centreOn(centreOf(cell, scene));
  }

  return (
    <div class="workbench lab-game">
      <section ref={boardPanel} class="panel" aria-label="The game">
        <Board scene={boardScene} moment={timeline.moment} zoom={zoom} onFollow={follow} />
        <Timeline timeline={timeline} />
        <div class="lab-caption">
          <LastFight fight={frame?.fights.at(-1)} scene={scene} />
          <ZoomButtons zoom={zoom} />
        </div>
        {followed && (
          <FollowedAnimal
            followed={followed}
            death={deaths.value?.find(({ victim }) => victim.animal === followed.animal)}
            scene={scene}
            onStop={() => follow(undefined)}
          />
        )}
        <GameFaults {...{ frame, halt, scene }} leftOut={whole.leftOut} />
      </section>
      <div class="stack">
        {children}
        <section class="panel" aria-label="The animals">
          <Segmented label="The animals" options={TABS} value={tab} onChange={setTab} />
          {tab === "population"
            ? <Population {...{ watched, frame, scene, whole }} onFollow={follow} />
            : (
              <DeathList
                {...{ deaths, species, scene }}
                followed={timeline.followed}
                onSpecies={choose}
                onChoose={showDeath}
                onPoint={showBoard}
              />
            )}
        </section>
      </div>
    </div>
  );
}
