import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Fields, formatLink, type GameName, GAMES, type Link } from "../lib/link.ts";
import { GAME_ENTRIES } from "./games.ts";
import { OpenLink } from "./open_link.tsx";
import { Button } from "./shared/controls/button.tsx";
import { setTheme, useTheme } from "./shared/theme.ts";

/** The name, the games' tabs and the viewer's own controls. */
export function Header({ link }: { link: Link }): JSX.Element {
  const other = useTheme() === "dark" ? "light" : "dark";
  // Each tab leads back to where that game was left.
  const left = useRef<Partial<Record<GameName, Fields>>>({}).current;
  if (link.game) left[link.game] = link.fields;

  return (
    <header class="masthead">
      <a class="brand" href="#" aria-label="gridgames home">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect x="1" y="1" width="10" height="10" rx="3" fill="#e8930c" />
          <rect x="13" y="1" width="10" height="10" rx="5" fill="#14a37f" />
          <rect x="1" y="13" width="10" height="10" rx="3" fill="#7a68f0" />
          <rect x="14" y="14" width="8" height="8" rx="2" fill="none" stroke="currentColor" />
        </svg>
        <span>gridgames</span>
      </a>
      <nav aria-label="Games">
        {GAMES.map((game) => (
          <a
            key={game}
            data-game={game}
            href={`#${formatLink({ game, fields: left[game] ?? {} })}`}
            aria-current={game === link.game ? "page" : undefined}
          >
            {GAME_ENTRIES[game].tab}
          </a>
        ))}
      </nav>
      <OpenLink />
      <Button
        kind="quiet"
        icon={other === "dark" ? "moon" : "sun"}
        label={`Switch to ${other} colours`}
        onClick={() => setTheme(other)}
      />
    </header>
  );
}
