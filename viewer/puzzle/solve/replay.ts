import { useLayoutEffect } from "preact/hooks";
import { type Playback, usePlayback } from "../../shared/controls/playback.tsx";
import { prefersStillness } from "../../shared/theme.ts";

/** A replay is first played at the slowest speed that ends within this many seconds. */
const SHOW_SECONDS = 8;
/** Pieces a second. */
export const SPEEDS: readonly number[] = [1, 4, 10, 25, 50, 250, 1250];

/** A hook: plays through the placing of `count` pieces, once they are solved. */
export function useReplay(count: number, isSolved: boolean): Playback {
  const speed = SPEEDS.find((speed) => count <= speed * SHOW_SECONDS)!;
  const playback = usePlayback(isSolved ? count : 0, { speed });
  useLayoutEffect(() => {
    if (isSolved && prefersStillness()) playback.seek(count);
  }, [isSolved]);
  return playback;
}
