import type { JSX } from "preact";
import { GAMES } from "../lib/link.ts";
import { GAME_ENTRIES } from "./games.ts";
import { Canvas } from "./shared/canvas/canvas.tsx";
import { Icon } from "./shared/controls/icon.tsx";

/** The home page: a picture of each game. */
export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1>Three small games on a grid</h1>
      <p class="lead">Play them, take them apart, and put your own ideas to the test.</p>
      <ul class="cards">
        {GAMES.map((game) => {
          const { title, pitch, invitation, paintPoster } = GAME_ENTRIES[game];
          return (
            <li key={game} data-game={game}>
              <a href={`#${game}`}>
                <Canvas paint={paintPoster} />
                <h2>{title}</h2>
                <p>{pitch}</p>
                <span class="invitation">
                  {invitation} <Icon name="arrow" />
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      <p class="muted small">Everything runs on this device, offline. Nothing is sent anywhere.</p>
    </div>
  );
}
