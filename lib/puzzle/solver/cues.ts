// The numbers here were fitted to dozens of photographs at once, to make each side's true partner
// as likely as possible among its rivals.

import { BLUENESS, BRIGHTNESS, REDNESS, type Rims } from "./strips.ts";

/** One thing that carries on across a true seam. */
export interface Cue {
  readonly channel: number;
  readonly strips: keyof Rims;
  /** The samples themselves, their steps along the side, or their slopes toward it. */
  readonly compares: "levels" | "steps" | "slopes";
  /** How much the forecast carries on the outer and the inner change toward the seam. */
  readonly trend: Readonly<Record<"outer" | "inner", number>>;
  /** The forecast's variance: its least, and what the square of each nearby change adds. */
  readonly doubt: Readonly<Record<"least" | "outer" | "inner" | "along", number>>;
  /** The weight of a miss, of the two sides' joint doubt, and of each one's own, which offsets it. */
  readonly weight: Readonly<Record<"miss" | "joint" | "own", number>>;
}

/** How to read one kind of picture. */
export interface Reading {
  readonly cues: readonly Cue[];
  /** For a sketch, by channel: its weight, and how much it carries on the outer change. */
  readonly sketch: { readonly weights: readonly number[]; readonly trends: readonly number[] };
}

function inBothColours(cue: Omit<Cue, "channel">): Cue[] {
  return [{ ...cue, channel: BLUENESS }, { ...cue, channel: REDNESS }];
}

/** For pieces that are as they were cut. Their finest grain, colour above all, tells the most. */
export const CRISP: Reading = {
  cues: [
    {
      channel: BRIGHTNESS,
      strips: "fine",
      compares: "levels",
      trend: { outer: 0.5, inner: -0.1 },
      doubt: { least: 3, outer: 0.2, inner: 0.08, along: 0.01 },
      weight: { miss: 0.28, joint: 0.045, own: 0 },
    },
    {
      channel: BRIGHTNESS,
      strips: "fine",
      compares: "steps",
      trend: { outer: 0, inner: -0.25 },
      doubt: { least: 0.002, outer: 0.04, inner: 0.02, along: 0.04 },
      weight: { miss: 0.13, joint: 0.065, own: 0.046 },
    },
    ...inBothColours({
      strips: "fine",
      compares: "levels",
      trend: { outer: 0.7, inner: -0.1 },
      doubt: { least: 1.8, outer: 0.2, inner: 0.05, along: 0.04 },
      weight: { miss: 0.36, joint: 0.09, own: 0.028 },
    }),
    ...inBothColours({
      strips: "fine",
      compares: "steps",
      trend: { outer: -0.05, inner: -0.15 },
      doubt: { least: 0.002, outer: 0.45, inner: 0.1, along: 0.17 },
      weight: { miss: 0.5, joint: 0.07, own: 0.06 },
    }),
    {
      channel: BRIGHTNESS,
      strips: "coarse",
      compares: "levels",
      trend: { outer: 0.1, inner: 0.23 },
      doubt: { least: 0.04, outer: 0.044, inner: 0.2, along: 0 },
      weight: { miss: 0.24, joint: 0.007, own: 0.003 },
    },
    {
      channel: BRIGHTNESS,
      strips: "coarse",
      compares: "slopes",
      trend: { outer: 1, inner: 0.8 },
      doubt: { least: 0.1, outer: 0.28, inner: 0.18, along: 0.08 },
      weight: { miss: 0.35, joint: 0.004, own: 0.002 },
    },
  ],
  sketch: { weights: [1, 7, 7], trends: [0.4, 0.4, 0.4] },
};

/**
 * For a picture that was compressed after it was scrambled. Colour has bled between the pieces that
 * lay side by side, so it is read from further in, and the grain is not trusted.
 */
export const SMUDGED: Reading = {
  cues: [
    {
      channel: BRIGHTNESS,
      strips: "fine",
      compares: "levels",
      trend: { outer: 0.18, inner: 0.21 },
      doubt: { least: 15, outer: 0.17, inner: 0.11, along: 0.023 },
      weight: { miss: 0.52, joint: 0.086, own: 0 },
    },
    {
      channel: BRIGHTNESS,
      strips: "fine",
      compares: "steps",
      trend: { outer: -0.36, inner: -0.24 },
      doubt: { least: 3.8, outer: 0.11, inner: 0.01, along: 0.64 },
      weight: { miss: 0.32, joint: 0.032, own: 0.04 },
    },
    ...inBothColours({
      strips: "fine",
      compares: "levels",
      trend: { outer: -1.1, inner: 0.1 },
      doubt: { least: 9, outer: 0, inner: 4.8, along: 0.73 },
      weight: { miss: 0.14, joint: 0.005, own: 0 },
    }),
    {
      channel: BRIGHTNESS,
      strips: "coarse",
      compares: "levels",
      trend: { outer: 0.25, inner: 0.17 },
      doubt: { least: 0.26, outer: 0.18, inner: 0.05, along: 0.006 },
      weight: { miss: 0.23, joint: 0.044, own: 0.035 },
    },
    {
      channel: BRIGHTNESS,
      strips: "coarse",
      compares: "slopes",
      trend: { outer: 1, inner: 1 },
      doubt: { least: 0.8, outer: 0.17, inner: 0.22, along: 0.2 },
      weight: { miss: 0.2, joint: 0.004, own: 0.002 },
    },
    ...inBothColours({
      strips: "coarse",
      compares: "levels",
      trend: { outer: -0.39, inner: 0.3 },
      doubt: { least: 0.1, outer: 0.3, inner: 0.3, along: 0.06 },
      weight: { miss: 0.18, joint: 0.02, own: 0.007 },
    }),
  ],
  sketch: { weights: [1, 1, 1], trends: [0.1, -1, -1] },
};
