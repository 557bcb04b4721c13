import type { JSX } from "preact";
import type { Fight } from "../../../lib/survivor/game.ts";
import { formatCount } from "../../../lib/text.ts";
import type { Scene } from "../board/scene.ts";
import { SpeciesName } from "../species_name.tsx";

/** The latest fight or, until there has been one, what fights are. */
export function LastFight({ fight, scene }: { fight?: Fight; scene: Scene }): JSX.Element {
  const name = (species: number): JSX.Element => (
    <SpeciesName name={scene.roster[species].name} look={scene.looks[species]} />
  );
  return (
    <p class="small muted">
      {fight
        ? (
          <>
            Last fight, on turn {formatCount(fight.turn)}: {name(fight.winner)} beat{" "}
            {name(fight.loser)}
          </>
        )
        : "Animals that meet fight at rock, paper, scissors. The loser dies."}
    </p>
  );
}
