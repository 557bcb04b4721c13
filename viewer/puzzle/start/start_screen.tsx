import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { PICTURE_NAMES } from "../../../lib/puzzle/pictures/paint.ts";
import { freshSeed } from "../../../lib/seed.ts";
import { navigate } from "../../shared/address.ts";
import { Button } from "../../shared/controls/button.tsx";
import { choosePicture, SQUARE, useChoice } from "./choice.ts";
import { PictureChooser, RuleChooser, SizeChooser } from "./chooser.tsx";
import { loadPicture } from "../photo/pictures.ts";
import { linkTo, RESTORE } from "../links.ts";
import { CutPreview } from "./preview.tsx";
import { recallResult } from "../storage/records.ts";
import { SavedGames } from "./saved_games.tsx";
import { Figures } from "../figures.tsx";
import { describeGrid, formatTime, titleOf } from "../words.ts";
import { Best } from "./best.tsx";
import { EndedGame } from "./ended_game.tsx";
import { ResultCard } from "../play/victory.tsx";

/** A hook: the named picture once it has loaded. A photo that is gone gives way to a built-in one. */
function usePicture(name: string): Picture | undefined {
  const [loaded, setLoaded] = useState<{ name: string; picture: Picture }>();
  useLayoutEffect(() => {
    let isWanted = true;
    loadPicture(name).then(
      (picture) => isWanted && setLoaded({ name, picture }),
      () => isWanted && choosePicture(PICTURE_NAMES[0], SQUARE),
    );
    return () => isWanted = false;
  }, [name]);
  return loaded?.name === name ? loaded.picture : undefined;
}

interface Props {
  onFile: (file: File) => void;
  /** Whether a photo is being read. */
  isReading: boolean;
  /** Whether the player has just left a game, and so the focus has nowhere to be. */
  isReturning: boolean;
}

/** Where a game is chosen, begun or resumed, and where the last result stays on show. */
export function StartScreen({ onFile, isReading, isReturning }: Props): JSX.Element {
  const choice = useChoice();
  const picture = usePicture(choice.picture);
  const result = recallResult();
  const screen = useRef<HTMLDivElement>(null);
  const start = (watch: boolean): void =>
    navigate(linkTo({ ...choice, seed: freshSeed() }, { watch }));
  /** Puts the focus on Resume or, with no game to resume, on Play. */
  const takeFocus = (): void =>
    screen.current!.querySelector<HTMLElement>(".primary")!.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (isReturning) takeFocus();
  }, []);

  return (
    <div class="puzzle-start" ref={screen}>
      <div class="stack puzzle-opening">
        <h1>Picture puzzle</h1>
        <EndedGame />
        <SavedGames onRemoved={takeFocus} />
      </div>
      <section class="puzzle-preview" aria-label="Size">
        <div class="puzzle-fit" style={{ "--shape": picture ? picture.width / picture.height : 1 }}>
          <div>{picture && <CutPreview picture={picture} grid={choice} />}</div>
        </div>
        <SizeChooser picture={picture} />
      </section>
      <div class="stack">
        <Button
          kind="primary"
          class="puzzle-play"
          icon="play"
          disabled={isReading}
          onClick={() => start(false)}
        >
          Play
        </Button>
        <Best choice={choice} />
        <RuleChooser />
        <PictureChooser onFile={onFile} />
        <div class="puzzle-buttons">
          <Button icon="sparkle" disabled={isReading} onClick={() => start(true)}>
            Watch it solve
          </Button>
          <Button icon="group" onClick={() => navigate(RESTORE)}>Restore a picture</Button>
        </div>
        {result && (
          <section class="panel">
            <ResultCard result={result} title="Last solved">
              <p class="muted small">
                {titleOf(result.setup.picture)}, {describeGrid(result.setup)}
              </p>
            </ResultCard>
            <Figures
              of={{ Moves: result.moves, Par: result.par, Time: formatTime(result.seconds) }}
            />
          </section>
        )}
      </div>
    </div>
  );
}
