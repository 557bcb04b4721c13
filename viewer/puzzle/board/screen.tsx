import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/button.tsx";
import { useListeners } from "../listen.ts";

function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
}

/** Gives the board the screen or, where the browser will not, at least the header's room. */
export function FullScreenButton(): JSX.Element {
  const [isFull, setFull] = useState(() => Boolean(document.fullscreenElement));
  useListeners((signal) =>
    addEventListener("fullscreenchange", () => setFull(Boolean(document.fullscreenElement)), {
      signal,
    })
  );
  function toggle(): void {
    setFull(!isFull);
    if (isFull) leaveFullScreen();
    else document.documentElement.requestFullscreen?.().catch(() => {});
  }
  return (
    <Button
      kind="quiet"
      class="puzzle-full"
      icon="expand"
      label="Full screen"
      aria-pressed={isFull}
      onClick={toggle}
    />
  );
}

interface Props {
  title: string;
  /** The board's width over its height. */
  shape: number;
  /** What is in the bar above the board, and what is beside or under the board. */
  bar: ComponentChildren;
  side: ComponentChildren;
  children: ComponentChildren;
}

/** A board that has the window, with no scrolling. Full screen lasts from one such to the next. */
export function BoardScreen({ title, shape, bar, side, children }: Props): JSX.Element {
  useListeners((signal) =>
    signal.addEventListener("abort", () => {
      setTimeout(() => document.querySelector(".puzzle-screen") || leaveFullScreen());
    })
  );
  return (
    <div class="puzzle-screen" style={{ "--shape": shape }}>
      <h1 class="visually-hidden">{title}</h1>
      <div class="puzzle-bar">{bar}</div>
      {children}
      <div class="puzzle-side">{side}</div>
    </div>
  );
}
