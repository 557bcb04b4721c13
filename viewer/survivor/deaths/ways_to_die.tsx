import type { JSX } from "preact";
import type { LostFight, WayToDie } from "../../../lib/survivor/deaths/ways.ts";
import { describeWay } from "../../../lib/survivor/deaths/wording.ts";
import { type Offset, STEP_OFFSETS } from "../../../lib/survivor/scenario/route.ts";
import { ANY_WOLF, type Look } from "../board/looks.ts";
import { type Actor, killerActor, ViewPicture } from "./view_picture.tsx";

interface Props {
  ways: readonly WayToDie[];
  /** The look of the species that dies. */
  look: Look;
  /** Every species that may have killed it. */
  species: readonly { readonly name: string; readonly look: Look }[];
}

/** The victim and, if it was in sight, the killer. Each ends on the cell where they fought. */
function actorsOf(fight: LostFight | null, { look, species }: Omit<Props, "ways">): Actor[] {
  const move = fight && fight.move !== "jump" ? STEP_OFFSETS[fight.move] : undefined;
  const victim: Actor = { look, at: [0, 0], move };
  if (!fight?.side) return [victim];
  const { side, killer } = fight;
  const killerLook = species.find(({ name }) => name === killer)?.look ?? ANY_WOLF;
  const killerMove: Offset | undefined = move && [move[0] - side[0], move[1] - side[1]];
  return [killerActor(killerLook, side, killerMove), victim];
}

/** A species' commonest ways to die, as sentences with small pictures. */
export function WaysToDie({ ways, ...looks }: Props): JSX.Element {
  if (ways.length === 0) return <p class="muted">None of its animals died.</p>;
  return (
    <ol class="lab-ways">
      {ways.map((way, i) => (
        <li key={i} class="lab-story">
          <ViewPicture actors={actorsOf(way.fight, looks)} />
          <span>{describeWay(way)}.</span>
        </li>
      ))}
    </ol>
  );
}
