import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { wholeBoard } from "../../../lib/puzzle/board.ts";
import { carryOf } from "../../../lib/puzzle/game/move.ts";
import { navigate } from "../../shared/address.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { Outline } from "../board/marks.tsx";
import { MoveButtons } from "../board/move_buttons.tsx";
import { PlayableBoard } from "../board/playable_board.tsx";
import { isPanPress } from "../board/pointer.ts";
import { BoardScreen } from "../board/screen.tsx";
import { PieceCanvas } from "../board/stage.tsx";
import { linkTo, START } from "../links.ts";
import { useDoubleClickGuard, useListeners, useShortcuts } from "../listen.ts";
import { Message } from "../send/message.tsx";
import { ShareDialog } from "../send/share_dialog.tsx";
import { showEnded } from "../start/ended_game.tsx";
import { useDealView } from "./deal_view.ts";
import { HelpDialog } from "./help_dialog.tsx";
import type { OpenDeal } from "./open_deal.ts";
import { ReferencePicture } from "./reference_picture.tsx";
import { Score } from "./score.tsx";
import { Session } from "./session.ts";
import { chime, setSound, useSound } from "./sound.ts";
import { Status } from "./status.tsx";
import { Celebration, Victory } from "./victory.tsx";

/** A game, from its first move to its victory screen. */
export function PlayScreen({ deal }: { deal: OpenDeal }): JSX.Element {
  const [session] = useState(() => new Session(deal));
  const [dialog, setDialog] = useState<"help" | "share">();
  const { controller } = session;
  const { setup, hint, isPeeking, result, isRecord, endedElsewhere, movesUnsaved, photoUnsaved } =
    session.state.use();
  const { board, newJoins } = controller.position.use();
  const view = useDealView(deal, { pansOn: isPanPress });
  const hasSound = useSound();
  const hinted = useMemo(() => hint && carryOf(hint.move), [hint]);
  const whole = useMemo(() => wholeBoard(board), []);

  /** A won game leaves the history. */
  const quit = (): void => navigate(START, { replace: session.state.get().result !== undefined });
  const takeHint = (): void => session.takeHint();
  const peek = (): void => session.togglePeek();
  const closeDialog = (): void => setDialog(undefined);

  useListeners((signal) => session.start(signal));
  useShortcuts({
    escape(): void {
      if (controller.isHolding) controller.drop();
      else if (session.state.get().isPeeking) peek();
      else quit();
    },
    h: takeHint,
    p: peek,
    "?": () => setDialog("help"),
  });
  useDoubleClickGuard(result);
  useLayoutEffect(() => chime(newJoins.length), [newJoins]);
  useEffect(() => {
    if (endedElsewhere) showEnded(setup, `This game was ${endedElsewhere} in another tab.`);
  }, [endedElsewhere]);
  // The victory, and both ends of a hint, need the whole board.
  useEffect(() => {
    if (result || hint) view.zoom.zoomBy(0);
  }, [result, hint?.piece]);

  const bar = (
    <>
      <Button kind="quiet" icon="close" label="Quit" onClick={quit} />
      <Score session={session} par={deal.par} />
      <Button kind="quiet" icon="help" label="Help" onClick={() => setDialog("help")} />
    </>
  );
  const tools = (
    <>
      <ReferencePicture
        deal={deal}
        controller={controller}
        view={view}
        isEnlarged={Boolean(isPeeking)}
        onEnlarge={peek}
      >
        <Status session={session} deal={deal} />
      </ReferencePicture>
      {(movesUnsaved || photoUnsaved) && (
        <Notice tone="error">
          Storage is full or blocked, so {movesUnsaved ? "this game" : "your photo"}{" "}
          is not saved. Keep this tab open.
        </Notice>
      )}
      <div class="puzzle-tools">
        <MoveButtons controller={controller} />
        <Button icon="hint" onClick={takeHint}>{hint ? "Do it" : "Hint"}</Button>
        <Button icon="group" aria-pressed={setup.groups} onClick={() => session.toggleGroups()}>
          Groups
        </Button>
        <Button icon="send" onClick={() => setDialog("share")}>Share</Button>
      </div>
    </>
  );
  const victory = result && (
    <Victory
      result={result}
      isRecord={Boolean(isRecord)}
      isWaiting={dialog !== undefined}
      onShare={() => setDialog("share")}
      onEnd={quit}
    />
  );
  const enlarged = isPeeking && (
    <div class="puzzle-peek" role="img" aria-label="The whole picture" onClick={peek}>
      <PieceCanvas view={view} scene={{ board: whole }} />
    </div>
  );

  return (
    <BoardScreen
      title="Picture puzzle"
      shape={setup.columns / setup.rows}
      bar={bar}
      side={
        <>
          <Message setup={setup} key={result} />
          {victory || tools}
        </>
      }
    >
      <PlayableBoard
        controller={controller}
        view={view}
        cover={enlarged}
        shownBoard={result && whole}
      >
        {hinted && <Outline grid={board} kind="hint" cells={hinted.cells} />}
        {hinted && hinted.from !== hinted.to && (
          <Outline grid={board} kind="goal" cells={hinted.cells} carry={hinted} />
        )}
        {result && <Celebration />}
      </PlayableBoard>
      {dialog === "share" && <ShareDialog deal={deal} setup={setup} onClose={closeDialog} />}
      {dialog === "help" && (
        <HelpDialog rules={setup} onClose={closeDialog}>
          <label class="puzzle-switch">
            <input type="checkbox" checked={hasSound} onChange={() => setSound(!hasSound)} />
            Sound
          </label>
          {!result && (
            <Button
              icon="sparkle"
              onClick={() => navigate(linkTo(setup, { watch: true }))}
            >
              Watch it solve
            </Button>
          )}
        </HelpDialog>
      )}
    </BoardScreen>
  );
}
