import type { JSX } from "preact";
import type { Death } from "../../../lib/survivor/deaths/deaths.ts";
import { fightOf, stepOf } from "../../../lib/survivor/deaths/ways.ts";
import { describeFight, describeMove } from "../../../lib/survivor/deaths/wording.ts";
import { formatCount } from "../../../lib/text.ts";
import type { Scene } from "../board/scene.ts";
import { identify } from "../../../lib/survivor/scenario/animals.ts";
import { actorsIn, killerActor, ViewPicture } from "./view_picture.tsx";

/** One death: the view before the move, both moves and both attacks. */
export function DeathStory({ death, scene }: { death: Death; scene: Scene }): JSX.Element {
  const { turn, view, victim, killer } = death;
  const { roster, looks } = scene;
  const actors = [
    ...actorsIn(view, looks),
    ...killer ? [killerActor(looks[killer.species], killer.from, killer.move)] : [],
    { look: looks[victim.species], at: [0, 0] as const, move: victim.move },
  ];
  return (
    <>
      <ViewPicture actors={actors} />
      <span>
        <b>Turn {formatCount(turn)}</b>: animal {identify(roster, victim.animal).number}{" "}
        {describeFight(fightOf(death, roster))}.
        {killer && ` Its killer ${describeMove(stepOf(killer.move))}.`}
      </span>
    </>
  );
}
