import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GALLERY } from "../../../lib/blunder/map/gallery.ts";
import { Canvas } from "../../shared/canvas/canvas.tsx";
import { openMap } from "../address.tsx";
import { scrollToBoard } from "../board/board.tsx";
import { still } from "../board/scene.ts";

const PICTURES = GALLERY.map(({ map }) => still(map, 0));

/** One small map for each rule. */
export function Gallery(): JSX.Element {
  // The pictures are below the first screen, which should not wait for them.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return (
    <section class="panel" aria-labelledby="blunder-rules">
      <h2 id="blunder-rules">The rules, a map each</h2>
      <ul class="blunder-gallery">
        {GALLERY.map(({ title, rule, map }, i) => (
          <li key={title}>
            <button
              type="button"
              onClick={() => {
                openMap(map);
                scrollToBoard();
              }}
            >
              {isPainted && <Canvas paint={PICTURES[i]} />}
              <span>
                <b>{title}</b> <span class="small muted">{rule}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
