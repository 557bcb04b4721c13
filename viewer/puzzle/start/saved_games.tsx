import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../lib/input_error.ts";
import { boardOf } from "../../../lib/puzzle/game/game.ts";
import type { Save } from "../../../lib/puzzle/stored/save.ts";
import { plural } from "../../../lib/text.ts";
import { navigate } from "../../shared/address.ts";
import { announce } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { Question } from "../../shared/controls/question.tsx";
import { linkTo } from "../links.ts";
import { useListeners } from "../listen.ts";
import { endGame, listSavedGames, type SavedGame } from "../storage/saved_games.ts";
import { describeGrid, formatTime, titleOf } from "../words.ts";
import { Thumbnail } from "./preview.tsx";

function progressOf({ setup, game, elapsed }: Save): string {
  const moves = plural(game.moves.length, "move");
  return `${describeGrid(setup)}, ${moves}, ${formatTime(elapsed / 1000)}`;
}

function nameOf({ save }: SavedGame): string {
  if (save instanceof InputError) return "the game that cannot be opened";
  return `${titleOf(save.setup.picture)}, ${progressOf(save)}`;
}

function BoardThumbnail({ save: { setup, game } }: { save: Save }): JSX.Element {
  return <Thumbnail picture={setup.picture} board={useMemo(() => boardOf(game), [game])} />;
}

function Resumable({ save, isLatest }: { save: Save; isLatest: boolean }): JSX.Element {
  return (
    <>
      <BoardThumbnail save={save} />
      <div>
        <h3>{titleOf(save.setup.picture)}</h3>
        <p class="muted small">{progressOf(save).replaceAll(/(?<!,) /g, "\u00a0")}</p>
      </div>
      <Button kind={isLatest ? "primary" : "plain"} onClick={() => navigate(linkTo(save.setup))}>
        {isLatest ? "Resume" : "Continue"}
      </Button>
    </>
  );
}

/** The unfinished games, the last played first. `onRemoved` is to find the focus a new place. */
export function SavedGames({ onRemoved }: { onRemoved: () => void }): JSX.Element | null {
  const [games, setGames] = useState(listSavedGames);
  const [shownCount, setShownCount] = useState(innerWidth > 860 ? 3 : 1);
  const [toRemove, setToRemove] = useState<SavedGame>();
  const [removedKey, setRemovedKey] = useState<string>();
  useListeners((signal) =>
    addEventListener("storage", () => setGames(listSavedGames()), { signal })
  );
  useEffect(() => {
    if (removedKey) onRemoved();
  }, [removedKey]);
  if (games.length === 0) return null;

  function remove(game: SavedGame): void {
    endGame(game.key, "removed");
    setGames(listSavedGames());
    setRemovedKey(game.key);
    announce(`Removed ${nameOf(game)}.`);
  }

  return (
    <section class="panel puzzle-saved" aria-label="Unfinished games">
      {games.slice(0, shownCount).map((game, i) => (
        <div key={game.key} class="puzzle-item">
          {game.save instanceof InputError
            ? <Notice>A saved game cannot be opened. {game.save.message}</Notice>
            : <Resumable save={game.save} isLatest={i === 0} />}
          <Button
            kind="quiet"
            icon="trash"
            label={`Remove ${nameOf(game)}`}
            onClick={() => setToRemove(game)}
          />
        </div>
      ))}
      {shownCount < games.length && (
        <Button kind="quiet" onClick={() => setShownCount(Infinity)}>
          Show all {games.length} games
        </Button>
      )}
      {toRemove && (
        <Question
          title={`Remove ${nameOf(toRemove)}?`}
          answers={{ Keep(): void {}, Remove: () => remove(toRemove) }}
          onClose={() => setToRemove(undefined)}
        >
          <span class="puzzle-item">
            {!(toRemove.save instanceof InputError) && <BoardThumbnail save={toRemove.save} />}
            Its moves will be lost.
          </span>
        </Question>
      )}
    </section>
  );
}
