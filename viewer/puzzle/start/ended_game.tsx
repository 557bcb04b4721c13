// An address may name a game that is over. It is dealt again only if the player asks.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import { navigate } from "../../shared/address.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { createStore } from "../../shared/store.ts";
import { linkTo, START } from "../links.ts";
import { keyOf, setEnding } from "../storage/saved_games.ts";

const ended = createStore<{ setup: Setup; news: string } | undefined>(undefined);

/** Leaves a game that is over for the start screen, which tells the `news`. */
export function showEnded(setup: Setup, news: string): void {
  ended.set({ setup, news });
  navigate(START, { replace: true });
}

/** The news of such a game, until the start screen is left. */
export function EndedGame(): JSX.Element | null {
  const game = ended.use();
  useLayoutEffect(() => () => ended.set(undefined), []);
  if (!game) return null;
  function playAgain(setup: Setup): void {
    setEnding(keyOf(setup));
    navigate(linkTo(setup));
  }
  return (
    <Notice>
      <div class="row between">
        {game.news}
        <Button onClick={() => playAgain(game.setup)}>Play it again</Button>
      </div>
    </Notice>
  );
}
