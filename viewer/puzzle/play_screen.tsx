import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../shared/address.ts";
import { Button } from "../shared/controls/button.tsx";
import { Notice } from "../shared/controls/notice.tsx";
import { ControlsHelp, reminderOfControls } from "./controls_help.tsx";
import { Figures } from "./figures.tsx";
import { useListeners, useShortcuts } from "./listen.ts";
import type { OpenDeal } from "./open_deal.ts";
import { linkTo, START } from "./places.ts";
import { PlayBoard } from "./play_board.tsx";
import { Session } from "./session.ts";
import { ShareButton } from "./share_button.tsx";
import { listShelf } from "./shelf.ts";
import { Victory } from "./victory.tsx";
import { describeHint, formatTime } from "./words.ts";

function Timer({ session }: { session: Session }): JSX.Element {
  const read = (): string => formatTime(session.elapsed / 1000);
  const [time, setTime] = useState(read);
  useEffect(() => {
    const ticking = setInterval(() => setTime(read()), 200);
    return () => clearInterval(ticking);
  }, []);
  return <span role="timer">{time}</span>;
}

/** What to tell the player as a game opens, about this game or the others. */
function greetingFor({ save }: OpenDeal): string {
  if (save.game.moves.length > 0) return "Your game is as you left it.";
  const isNew = save.playedAt === 0;
  return isNew && listShelf().length > 0 ? "Your unfinished game is kept on the start screen." : "";
}

/** A game, from its first move to its victory screen. */
export function PlayScreen({ deal }: { deal: OpenDeal }): JSX.Element {
  const [session] = useState(() => new Session(deal));
  const [greeting] = useState(() => greetingFor(deal));
  const { game, board, hint, peeking, result, movesUnsaved, photoUnsaved } = session.state.use();
  const { setup } = deal.save;

  /** A won game leaves the history, or Back would deal it again. */
  function quit(): void {
    navigate(START, { replace: session.state.get().result !== undefined });
  }

  const undo = (): void => session.undo(), redo = (): void => session.redo();
  const showHint = (): void => session.showHint(), peek = (): void => session.togglePeek();
  useListeners((signal) => session.start(signal));
  useShortcuts({
    escape(): void {
      if (session.isHolding) session.drop();
      else if (session.state.get().peeking) session.togglePeek();
      else quit();
    },
    z: undo,
    y: redo,
    h: showHint,
    p: peek,
    "ctrl+z": undo,
    "ctrl+y": redo,
    "ctrl+shift+z": redo,
  });

  let status = game === deal.save.game && greeting || reminderOfControls(setup.turns);
  if (hint) status = describeHint(board, hint);
  if (peeking) status = "This is the finished picture.";

  return (
    <div class="workbench puzzle-bench">
      <PlayBoard session={session} />
      {result ? <Victory result={result} onEnd={quit} /> : (
        <div class="stack">
          <section class="panel" aria-label="Your game">
            <Figures
              of={{ Moves: game.moves.length, Par: deal.par, Time: <Timer session={session} /> }}
            />
            <div class="puzzle-tools">
              <Button icon="undo" disabled={game.moves.length === 0} onClick={undo}>Undo</Button>
              <Button icon="redo" disabled={game.undone.length === 0} onClick={redo}>Redo</Button>
              <Button icon="hint" onClick={showHint}>Hint</Button>
              <Button icon="eye" aria-pressed={Boolean(peeking)} onClick={peek}>Peek</Button>
            </div>
            <p class={`puzzle-status small ${hint ? "" : "muted"}`} role="status">{status}</p>
            {(movesUnsaved || photoUnsaved) && (
              <Notice tone="error">
                Storage is full or blocked, so {movesUnsaved ? "this game" : "your photo"}{" "}
                is not saved. You can carry on while this tab stays open.
              </Notice>
            )}
            <div class="puzzle-buttons">
              <Button icon="sparkle" onClick={() => navigate(linkTo(setup, { watch: true }))}>
                Watch it solve
              </Button>
              <ShareButton setup={setup} />
              <Button icon="close" onClick={quit}>Quit</Button>
            </div>
          </section>
          <ControlsHelp turns={setup.turns} />
        </div>
      )}
    </div>
  );
}
