import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { PICTURE_NAMES } from "../../lib/puzzle/pictures/paint.ts";
import { freshSeed } from "../../lib/seed.ts";
import { navigate } from "../shared/address.ts";
import { Button } from "../shared/controls/button.tsx";
import { choosePicture, SQUARE, useChoice } from "./choice.ts";
import { PictureChooser, SizeChooser } from "./chooser.tsx";
import { loadPicture } from "./pictures.ts";
import { linkTo } from "./places.ts";
import { CutPreview } from "./preview.tsx";
import { recallResult } from "./records.ts";
import { SavedGames } from "./saved_games.tsx";
import { Stage } from "./stage.tsx";
import { ResultCard } from "./victory.tsx";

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
  const choice = useChoice(), picture = usePicture(choice.picture), result = recallResult();
  const start = (watch: boolean): void =>
    navigate(linkTo({ ...choice, seed: freshSeed() }, { watch }));
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [play, resume] = side.current!.querySelectorAll<HTMLElement>(".primary");
    if (isReturning) (resume ?? play).focus({ preventScroll: true });
  }, []);

  return (
    <div class="workbench puzzle-bench puzzle-start">
      <Stage grid={picture ? { rows: picture.height / picture.width, columns: 1 } : choice}>
        {picture && <CutPreview picture={picture} grid={choice} />}
      </Stage>
      <div class="stack" ref={side}>
        <div class="puzzle-buttons puzzle-begin">
          <Button kind="primary" icon="play" disabled={isReading} onClick={() => start(false)}>
            Play
          </Button>
          <Button icon="sparkle" disabled={isReading} onClick={() => start(true)}>
            Watch it solve
          </Button>
        </div>
        <SavedGames />
        {result && (
          <section class="panel">
            <ResultCard result={result} title="Last solved" />
          </section>
        )}
        <section class="panel" aria-label="Picture and size">
          <PictureChooser onFile={onFile} />
          <SizeChooser picture={picture} />
        </section>
      </div>
    </div>
  );
}
