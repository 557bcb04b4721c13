import type { JSX } from "preact";

/** Outlines on a grid of 24 by 24. */
const ICONS = {
  arrow: "M5 12h14m-6-6 6 6-6 6",
  back: "M18 5v14l-9-7zM6 5v14",
  check: "m5 13 4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  group: "M4 4h16v8h-8v8H4zM16 16h4v4h-4z",
  help:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7m0 3.2h.1",
  hint: "M9 17h6m-5 4h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8v5m0-8h.1",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  minus: "M5 12h14",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  pin: "M9 3h6l-1 7 4 4H6l4-4zm3 11v7",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  redo: "m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h4",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  send: "M21 3 3 10l7 4 4 7zM10 14 21 3",
  sparkle: "M11 3l2 6 6 2-6 2-2 6-2-6-6-2 6-2zm8 14v4m-2-2h4",
  step: "M6 5v14l9-7zM18 5v14",
  stop: "M6 6h12v12H6z",
  sun:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  turn: "M20 4v6h-6m5.5 0A8 8 0 1 0 19 16",
  undo: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4",
  upload: "M12 16V5m-5 5 5-5 5 5M5 20h14",
  warning: "M12 4 2 20h20zm0 6v4m0 3h.1",
} as const;

export type IconName = keyof typeof ICONS;

/** A small drawing in the colour of the text, hidden from screen readers. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
