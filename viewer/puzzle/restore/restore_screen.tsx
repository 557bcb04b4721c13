import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { boardOf } from "../../../lib/puzzle/game/game.ts";
import { isSameData } from "../../../lib/same_data.ts";
import { cutTiles } from "../../../lib/puzzle/solver/layout/tiles.ts";
import { navigate } from "../../shared/address.ts";
import { Button } from "../../shared/controls/button.tsx";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { Question } from "../../shared/controls/question.tsx";
import { START } from "../links.ts";
import { useDoubleClickGuard } from "../listen.ts";
import { FileDrop } from "../photo/file_drop.tsx";
import { attempt, clearProblem } from "../problem.tsx";
import { GridStep } from "./grid_step.tsx";
import {
  advance,
  beginRestoring,
  endRestoring,
  resumeRestoring,
  useReading,
  useRestoration,
} from "./restoration.ts";
import { SolveStep } from "./solve_step.tsx";

function FileStep({ onFiles }: { onFiles: (files: File[]) => void }): JSX.Element {
  const share = useReading();
  return (
    <div class="puzzle-invitation">
      <h1>Restore a picture</h1>
      <p>
        Drop, paste or choose a scrambled picture, or its tiles as a file each. The solver finds the
        grid and puts the pieces back. Nothing leaves this device.
      </p>
      {share !== undefined && <progress value={share} aria-label="Reading" />}
      <div class="row">
        <FileButton kind="primary" accept="image/*" multiple onFiles={onFiles}>
          Choose a picture or tiles
        </FileButton>
        <Button onClick={() => navigate(START)}>Back</Button>
      </div>
    </div>
  );
}

/** Restores a scrambled picture in three steps: its files, its grid, and the result to mend. */
export function RestoreScreen(): JSX.Element {
  const restoration = useRestoration();
  const isReading = useReading() !== undefined;
  const [pending, setPending] = useState<() => void>();
  const { input, layout, solution, game } = restoration ?? {};
  const tiles = useMemo(
    () => input && layout && (input.loose ?? cutTiles(input.picture, layout)),
    [input, layout],
  );
  useDoubleClickGuard(tiles ?? input);
  useLayoutEffect(() => {
    attempt(resumeRestoring);
    return clearProblem;
  }, []);

  /** Does something that drops the player's mending, after asking if there is any. */
  function discarding(action: () => void): void {
    if (game && !isSameData(boardOf(game).cells, solution?.cells)) setPending(() => action);
    else action();
  }
  const takeFiles = (files: File[]): void => discarding(() => attempt(() => beginRestoring(files)));
  const changeGrid = (): void =>
    discarding(() => advance({ layout: undefined, solution: undefined, game: undefined }));

  function step(): JSX.Element {
    if (!restoration || isReading) return <FileStep onFiles={takeFiles} />;
    if (!tiles) {
      return <GridStep key={restoration.id} restoration={restoration} onClose={endRestoring} />;
    }
    return (
      <SolveStep key={tiles} restoration={restoration} tiles={tiles} onChangeGrid={changeGrid} />
    );
  }

  return (
    <>
      {step()}
      <FileDrop invitation="Drop a picture or tiles to restore" onFiles={takeFiles} />
      {pending && (
        <Question
          title="Discard your mending?"
          answers={{ Keep(): void {}, Discard: pending }}
          onClose={() => setPending(undefined)}
        >
          The moves that you made by hand will be lost.
        </Question>
      )}
    </>
  );
}
