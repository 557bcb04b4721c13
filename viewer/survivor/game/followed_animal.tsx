import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Death } from "../../../lib/survivor/deaths/deaths.ts";
import { stepOf } from "../../../lib/survivor/deaths/ways.ts";
import { describeMove, describeView } from "../../../lib/survivor/deaths/wording.ts";
import { announce } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { moveBetween } from "../board/cells.ts";
import type { Scene } from "../board/scene.ts";
import { DeathStory } from "../deaths/death_story.tsx";
import { actorsIn, ViewPicture } from "../deaths/view_picture.tsx";
import { identify } from "../../../lib/survivor/scenario/animals.ts";
import type { Followed } from "../replay/replay.ts";
import { SpeciesName } from "../species_name.tsx";
import { PrintedText } from "./printed_text.tsx";

interface Props {
  followed: Followed;
  /** How it dies, if that is known. */
  death: Death | undefined;
  scene: Scene;
  onStop: () => void;
}

function State({ followed: { view, trail }, death, scene }: Omit<Props, "onStop">): JSX.Element {
  if (!view) return death ? <DeathStory death={death} scene={scene} /> : <span>It is dead.</span>;
  const [from, to] = trail.slice(-2);
  const move = to === undefined ? undefined : stepOf(moveBetween(from, to, scene));
  return (
    <>
      <ViewPicture actors={actorsIn(view, scene.looks)} />
      <span>
        It {move === undefined ? "has not moved yet" : describeMove(move)}, and sees{" "}
        {describeView(view, scene.roster)}.
      </span>
    </>
  );
}

/** The animal that is being followed: what it sees, its last move and what it printed. */
export function FollowedAnimal({ onStop, ...state }: Props): JSX.Element {
  const { followed, scene } = state;
  const { species, number } = identify(scene.roster, followed.animal);
  const { name } = scene.roster[species];
  useEffect(() => announce(`Following ${name}, animal ${number}`), [followed.animal]);
  return (
    <section class="lab-followed" aria-label="The followed animal">
      <h3>
        <SpeciesName name={`${name}, animal ${number}`} look={scene.looks[species]} />
      </h3>
      <Button kind="quiet" icon="close" label="Stop following" onClick={onStop} />
      <p class="lab-story">
        <State {...state} />
      </p>
      <PrintedText text={followed.printed} />
    </section>
  );
}
