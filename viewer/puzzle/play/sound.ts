// The soft chime of a join. It is made on the spot, so the page carries no recording.

import { keep, recall } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";

/** A pentatonic scale, in hertz, so that any run of its notes is pleasant. */
const NOTES = [523, 659, 784, 880, 1047, 1319];
const NOTE_SECONDS = 0.28;
const STEP_SECONDS = 0.06;
const LOUDNESS = 0.07;

const isOn = createStore(recall("puzzle.sound") !== "off");
let audio: AudioContext | undefined;

/** A hook: whether joins are heard. */
export const useSound: () => boolean = isOn.use;

export function setSound(on: boolean): void {
  isOn.set(on);
  keep("puzzle.sound", on ? "on" : "off");
}

/** Plays a rising run, with a note for each of some new joins. */
export function chime(joins: number): void {
  if (!isOn.get() || joins === 0) return;
  audio ??= new AudioContext();
  // A phone suspends it when the page is left.
  audio.resume().catch(() => {});
  for (const [i, frequency] of NOTES.slice(0, joins).entries()) {
    const start = audio.currentTime + i * STEP_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + 0.008)
      .exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
