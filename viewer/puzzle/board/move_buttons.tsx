import type { JSX } from "preact";
import { Button } from "../../shared/controls/button.tsx";
import type { Controller } from "./controller.ts";

/** Undo, Redo and the turns. With nothing to do a button is dimmed, but keeps the focus. */
export function MoveButtons({ controller }: { controller: Controller }): JSX.Element {
  const { moves, undone, turns } = controller.position.use().game;
  const turn = (direction: 1 | -1): void => controller.turn(controller.cursor.get(), direction);
  return (
    <>
      <Button icon="undo" aria-disabled={moves.length === 0} onClick={() => controller.undo()}>
        Undo
      </Button>
      <Button icon="redo" aria-disabled={undone.length === 0} onClick={() => controller.redo()}>
        Redo
      </Button>
      {turns && (
        <>
          <Button icon="restart" label="Turn left" data-keeps-hand onClick={() => turn(-1)}>
            Left
          </Button>
          <Button icon="turn" label="Turn right" data-keeps-hand onClick={() => turn(1)}>
            Right
          </Button>
        </>
      )}
    </>
  );
}
