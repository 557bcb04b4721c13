import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Death } from "../../../lib/survivor/deaths/deaths.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { type Task, useTask } from "../../shared/workers/task.ts";
import type { Scene } from "../board/scene.ts";
import { MOST_DEATHS, type Watched } from "../replay/jobs.ts";
import { threadsFor } from "../replay/whole_game.ts";
import { DeathStory } from "./death_story.tsx";
import { SpeciesMenu } from "./species_menu.tsx";

const DEATHS_A_PAGE = 100;

/** A hook: the deaths of a species in a game, if a species is given. */
export function useDeaths(watched: Watched, species: number | undefined): Task<Death[]> {
  return useTask(useMemo(() => {
    if (species === undefined) return undefined;
    return (signal) => threadsFor(watched, signal).run("firstDeaths", { ...watched, species });
  }, [watched, species]));
}

interface RowsProps {
  deaths: readonly Death[];
  scene: Scene;
  followed: number | undefined;
  onChoose: (death: Death) => void;
  /** Told too when a death is chosen with a pointer. */
  onPoint: () => void;
}

/** The deaths are radio buttons, so that they are one stop of Tab and the arrows go through them. */
function Rows({ deaths, scene, followed, onChoose, onPoint }: RowsProps): JSX.Element {
  const name = useId();
  const [first, setFirst] = useState(0);
  const page = useMemo(() => deaths.slice(first, first + DEATHS_A_PAGE), [deaths, first]);
  // Kept from frame to frame, since the board plays on beside them.
  const rows = useMemo(() =>
    page.map((death, i) => (
      <label key={i} class="lab-story">
        <input type="radio" name={name} value={i} checked={death.victim.animal === followed} />
        <DeathStory death={death} scene={scene} />
      </label>
    )), [page, scene, followed]);

  function click({ target, detail }: MouseEvent): void {
    if (!(target instanceof HTMLInputElement)) return;
    onChoose(page[Number(target.value)]);
    if (detail > 0) onPoint();
  }

  const end = first + page.length;
  return (
    <>
      <div key={first} class="lab-deaths" role="radiogroup" aria-label="Deaths" onClick={click}>
        {rows}
      </div>
      {deaths.length > DEATHS_A_PAGE && (
        <div class="row between small">
          <Button disabled={first === 0} onClick={() => setFirst(first - DEATHS_A_PAGE)}>
            Earlier
          </Button>
          {formatCount(first + 1)} to {formatCount(end)}
          <Button disabled={end === deaths.length} onClick={() => setFirst(end)}>Later</Button>
        </div>
      )}
    </>
  );
}

function describeCount(deaths: readonly Death[] | undefined): string {
  if (!deaths) return "Playing the whole game…";
  if (deaths.length === 0) return "None of them dies in this game.";
  const count = plural(deaths.length, "death");
  return `${deaths.length === MOST_DEATHS ? `The first ${count}` : count}. Choose one to see it.`;
}

interface Props extends Omit<RowsProps, "deaths"> {
  deaths: Task<Death[]>;
  species: number;
  onSpecies: (species: number) => void;
}

/** The deaths of one species in a game. */
export function DeathList({ deaths, species, onSpecies, ...rows }: Props): JSX.Element {
  const { value, problem } = deaths;
  return (
    <>
      <div class="row">
        <SpeciesMenu
          label="Whose deaths"
          roster={rows.scene.roster}
          species={species}
          onChange={onSpecies}
        />
        {!problem && <span class="small muted" role="status">{describeCount(value)}</span>}
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      {value ? <Rows deaths={value} {...rows} /> : <div class="lab-deaths" />}
    </>
  );
}
