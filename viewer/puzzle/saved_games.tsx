import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError } from "../../lib/input_error.ts";
import { boardOf } from "../../lib/puzzle/game/game.ts";
import type { Save } from "../../lib/puzzle/stored/save.ts";
import { plural } from "../../lib/text.ts";
import { navigate } from "../shared/address.ts";
import { Button } from "../shared/controls/button.tsx";
import { Notice } from "../shared/controls/notice.tsx";
import { Question } from "../shared/controls/question.tsx";
import { useListeners } from "./listen.ts";
import { linkTo } from "./places.ts";
import { Thumbnail } from "./preview.tsx";
import { listShelf, unshelve } from "./shelf.ts";
import { describeGrid, formatTime, titleOf } from "./words.ts";

const SHOWN_AT_FIRST = 3;

function SavedGame({ save, isLatest }: { save: Save; isLatest: boolean }): JSX.Element {
  const { setup, game, elapsed } = save;
  return (
    <>
      <Thumbnail picture={setup.picture} board={useMemo(() => boardOf(game), [game])} />
      <div>
        <h3>{titleOf(setup.picture)}</h3>
        <p class="muted small">
          {describeGrid(setup)}, {plural(game.moves.length, "move")}, {formatTime(elapsed / 1000)}
        </p>
      </div>
      <Button kind={isLatest ? "primary" : "plain"} onClick={() => navigate(linkTo(setup))}>
        {isLatest ? "Resume" : "Continue"}
      </Button>
    </>
  );
}

/** The unfinished games, the last played first. Only the player removes one. */
export function SavedGames(): JSX.Element | null {
  const [shelf, setShelf] = useState(listShelf);
  const [showingAll, setShowingAll] = useState(false);
  const [doomed, setDoomed] = useState<string>();
  useListeners((signal) => addEventListener("storage", () => setShelf(listShelf()), { signal }));
  if (shelf.length === 0) return null;

  function remove(key: string): void {
    unshelve(key);
    setShelf(listShelf());
  }

  const shown = showingAll ? shelf : shelf.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="panel" aria-label="Unfinished games">
      {shown.map(({ key, save }, i) => (
        <div key={key} class="puzzle-item">
          {save instanceof InputError
            ? <Notice>A saved game cannot be opened. {save.message}</Notice>
            : <SavedGame save={save} isLatest={i === 0} />}
          <Button
            kind="quiet"
            icon="trash"
            label="Remove this game"
            onClick={() => setDoomed(key)}
          />
        </div>
      ))}
      {shown.length < shelf.length && (
        <Button kind="quiet" onClick={() => setShowingAll(true)}>
          Show all {shelf.length} games
        </Button>
      )}
      {doomed && (
        <Question
          title="Remove this unfinished game?"
          answers={{ Keep(): void {}, Remove: () => remove(doomed) }}
          onClose={() => setDoomed(undefined)}
        >
          Its moves will be lost.
        </Question>
      )}
    </section>
  );
}
