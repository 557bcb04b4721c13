import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seamsOf } from "../../../lib/puzzle/game/groups.ts";
import { Figures } from "../figures.tsx";
import { describeJoins, formatTime } from "../words.ts";
import type { Clock } from "./clock.ts";
import type { Session } from "./session.ts";

function Timer({ clock }: { clock: Clock }): JSX.Element {
  const read = (): string => formatTime(clock.elapsed / 1000);
  const [time, setTime] = useState(read);
  useEffect(() => {
    const ticking = setInterval(() => setTime(read()), 200);
    return () => clearInterval(ticking);
  }, []);
  return <span role="timer">{time}</span>;
}

/** How the game stands: its joins, its moves beside par, and its time. */
export function Score({ session, par }: { session: Session; par: number }): JSX.Element {
  const { game, board, joins } = session.controller.position.use();
  return (
    <div class="puzzle-score">
      <Figures
        of={{
          Joins: describeJoins(board, joins),
          Moves: game.moves.length,
          Par: par,
          Time: <Timer clock={session.clock} />,
        }}
      />
      <progress value={joins.length} max={seamsOf(board).length} aria-hidden="true" />
    </div>
  );
}
