import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatCount } from "../../../lib/text.ts";
import { Button } from "./button.tsx";
import { prefersStillness } from "../theme.ts";

/** The longest time that one frame may stand for, so that a hidden tab does not leap ahead. */
const LONGEST_FRAME_MS = 100;

/** A place on a timeline that moves while it plays. */
export interface Playback {
  /** From 0 to `length`. While playing it has a fraction, for drawing between steps. */
  readonly position: number;
  readonly length: number;
  readonly playing: boolean;
  /** Steps a second. */
  readonly speed: number;
  /** Goes to a step and pauses there. */
  seek(position: number): void;
  /** Goes to the start and plays, unless the user has asked for less motion. */
  restart(): void;
  setPlaying(playing: boolean): void;
  setSpeed(speed: number): void;
}

/** A hook: plays through `length` steps, from the start, at `speed` steps a second to begin with. */
export function usePlayback(length: number, initial: { speed: number }): Playback {
  const [exact, setPosition] = useState(0);
  const [wanted, setWanted] = useState(() => !prefersStillness());
  const [speed, setSpeed] = useState(initial.speed);
  const position = Math.min(exact, length);
  const playing = wanted && position < length;
  const end = useRef(length);
  end.current = length;

  // A layout effect, so that a pause cancels the very next frame.
  useLayoutEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now): void {
      const steps = speed * Math.min(now - (last ?? now), LONGEST_FRAME_MS) / 1000;
      last = now;
      setPosition((position) => Math.min(position + steps, end.current));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);

  return {
    position: playing ? position : Math.floor(position),
    length,
    playing,
    speed,
    setSpeed,
    seek(to): void {
      setWanted(false);
      setPosition(Math.max(0, Math.min(to, length)));
    },
    restart(): void {
      setWanted(!prefersStillness());
      setPosition(0);
    },
    setPlaying(play): void {
      if (play && position >= length) setPosition(0);
      setWanted(play);
    },
  };
}

interface Props {
  playback: Playback;
  /** What a step is called, with a capital: "Move". Or else a function that words each place. */
  unit: string | ((step: number) => string);
  /** The speeds on offer, in steps a second. */
  speeds: readonly number[];
  /** Marks to lay over the timeline, placed by per cent. */
  children?: ComponentChildren;
}

/** Play, pause, step, a timeline to scrub, and the speed. */
export function PlaybackBar({ playback, unit, speeds, children }: Props): JSX.Element {
  const { length, playing, speed, seek } = playback;
  const step = Math.floor(playback.position);
  const place = typeof unit === "string"
    ? `${unit} ${formatCount(step)} of ${formatCount(length)}`
    : unit(step);
  return (
    <div class="playback">
      <div class="timeline">
        {children}
        <input
          type="range"
          min={0}
          max={length}
          value={step}
          aria-label="Timeline"
          aria-valuetext={place}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row tight">
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={() => playback.setPlaying(!playing)}
        />
        <Button icon="back" label="Step back" onClick={() => seek(step - 1)} />
        <Button icon="step" label="Step forward" onClick={() => seek(step + 1)} />
        <Button icon="restart" label="Back to the start" onClick={() => seek(0)} />
      </div>
      <span class="place">{place}</span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {speeds.map((each) => <option key={each} value={each}>{formatCount(each)} / s</option>)}
      </select>
    </div>
  );
}
