import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { InputError } from "../lib/input_error.ts";
import type { GameName } from "../lib/link.ts";
import { GAME_ENTRIES } from "./games.ts";
import { Header } from "./header.tsx";
import { Home } from "./home.tsx";
import { useLink, useTimesOpened } from "./shared/address.ts";
import { Announcements } from "./shared/announce.tsx";
import { Notice } from "./shared/controls/notice.tsx";

/** Shows what a page throws while it is drawn, so that the viewer is never blank. */
function Guard(
  { game, children }: { game: GameName; children: ComponentChildren },
): JSX.Element {
  const [error, reset] = useErrorBoundary();
  useEffect(() => {
    addEventListener("hashchange", reset);
    return () => removeEventListener("hashchange", reset);
  });
  if (!error) return <>{children}</>;
  return (
    <Notice tone="error">
      This page could not be shown: {String(error.message)}{" "}
      <a href={`#${game}`} onClick={reset}>Start {GAME_ENTRIES[game].title} again</a>
    </Notice>
  );
}

/** The whole viewer: the header, and the page that the address names. */
export function App(): JSX.Element {
  const link = useLink();
  const timesOpened = useTimesOpened();
  const refused = link instanceof InputError;
  const { game, fields } = refused ? { game: undefined, fields: {} } : link;
  const entry = game && GAME_ENTRIES[game];

  useEffect(() => {
    document.title = entry ? `${entry.title} · gridgames` : "gridgames";
    scrollTo(0, 0);
  }, [game]);

  return (
    <div class="app" data-game={game}>
      <Header link={{ game, fields }} />
      <main>
        {refused && <Notice tone="error">{link.message}</Notice>}
        {game && entry
          ? (
            <Guard key={`${game} ${timesOpened}`} game={game}>
              <entry.Page fields={fields} />
            </Guard>
          )
          : <Home />}
      </main>
      <Announcements />
    </div>
  );
}
