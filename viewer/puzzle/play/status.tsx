import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { carryOf } from "../../../lib/puzzle/game/move.ts";
import { isUntouched, listSavedGames } from "../storage/saved_games.ts";
import { describeHint } from "../words.ts";
import { reminderOfControls } from "./help_dialog.tsx";
import type { OpenDeal } from "./open_deal.ts";
import type { Session } from "./session.ts";

/** What to tell the player as a game opens, about this game or the others. */
function greetingFor({ save }: OpenDeal): string {
  if (save.game.moves.length > 0) return "Your game is as you left it.";
  const hasOthers = listSavedGames().some(({ save }) => !isUntouched(save));
  return save.playedAt === 0 && hasOthers
    ? "Your unfinished game is kept on the start screen."
    : "";
}

/** One line on what the player most needs to know now. */
export function Status({ session, deal }: { session: Session; deal: OpenDeal }): JSX.Element {
  const [greeting] = useState(() => greetingFor(deal));
  const { setup, hint, isPeeking } = session.state.use();
  const { game, board, groups, hand, refusal } = session.controller.position.use();

  function news(): string | undefined {
    if (isPeeking) return "This is the finished picture.";
    if (refusal) return refusal;
    if (hint) {
      const { cells, from } = carryOf(hint.move);
      const alone = setup.groups && cells.length < groups[from].cells.length;
      return describeHint(board, hint.move, { alone });
    }
    if (!hand && groups[0].cells.length === groups.length) {
      return `The picture is whole. ${
        setup.groups ? "Turn" : "Switch Groups on, and turn"
      } it upright.`;
    }
    return game === deal.save.game ? greeting : undefined;
  }

  const text = news();
  return (
    <p class={`puzzle-status ${text ? "" : "muted"}`} role="status">
      {text || reminderOfControls(setup)}
    </p>
  );
}
