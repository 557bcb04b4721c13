// The numbers here were fitted to some fifty photographs at once, to make each side's true partner
// as likely as possible among its rivals.

/** One thing that carries on across a true seam. */
export interface Cue {
  /** Brightness, blueness or redness: 0 to 2. */
  readonly channel: number;
  /** 1 to compare the steps from each sample to the next, 0 to compare the samples themselves. */
  readonly step: 0 | 1;
  /** How much the forecast carries on the outer and the inner change toward the seam. */
  readonly trend: { readonly outer: number; readonly inner: number };
  /** The forecast's variance: its least, and what the square of each nearby change adds. */
  readonly doubt: {
    readonly least: number;
    readonly outer: number;
    readonly inner: number;
    readonly along: number;
  };
  /** The weight of a miss, of the two sides' joint doubt, and of each one's own, which offsets it. */
  readonly weight: { readonly miss: number; readonly joint: number; readonly own: number };
}

/** How to read one kind of picture. */
export interface Reading {
  readonly cues: readonly Cue[];
  /** For a sketch, by channel: its weight, and how much it carries on the outer change. */
  readonly sketch: { readonly weights: readonly number[]; readonly trends: readonly number[] };
}

function inBothColours(cue: Omit<Cue, "channel">): Cue[] {
  return [{ ...cue, channel: 1 }, { ...cue, channel: 2 }];
}

/** For pieces that are as they were cut. Their finest grain, colour above all, tells the most. */
export const CRISP: Reading = {
  cues: [
    {
      channel: 0,
      step: 0,
      trend: { outer: 0.48, inner: -0.08 },
      doubt: { least: 1.1, outer: 0.2, inner: 0.1, along: 0.02 },
      weight: { miss: 0.28, joint: 0.042, own: 0 },
    },
    {
      channel: 0,
      step: 1,
      trend: { outer: 0.13, inner: -0.29 },
      doubt: { least: 0.002, outer: 0.05, inner: 0.02, along: 0.044 },
      weight: { miss: 0.1, joint: 0.063, own: 0.043 },
    },
    ...inBothColours({
      step: 0,
      trend: { outer: 0.75, inner: -0.13 },
      doubt: { least: 1.8, outer: 0.15, inner: 0.05, along: 0.005 },
      weight: { miss: 0.36, joint: 0.13, own: 0.04 },
    }),
    ...inBothColours({
      step: 1,
      trend: { outer: 0.14, inner: -0.05 },
      doubt: { least: 0.004, outer: 0.25, inner: 0.1, along: 0.17 },
      weight: { miss: 0.52, joint: 0.07, own: 0.063 },
    }),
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
      channel: 0,
      step: 0,
      trend: { outer: 0.09, inner: 0.21 },
      doubt: { least: 7.6, outer: 0.11, inner: 0.11, along: 0.03 },
      weight: { miss: 0.4, joint: 0.051, own: 0 },
    },
    {
      channel: 0,
      step: 1,
      trend: { outer: -0.21, inner: -0.3 },
      doubt: { least: 5, outer: 0.1, inner: 0.02, along: 0.32 },
      weight: { miss: 0.26, joint: 0.038, own: 0.04 },
    },
    ...inBothColours({
      step: 0,
      trend: { outer: -1, inner: -0.5 },
      doubt: { least: 3, outer: 0.04, inner: 2.4, along: 1.1 },
      weight: { miss: 0.17, joint: 0.013, own: 0 },
    }),
  ],
  sketch: { weights: [1, 1, 1], trends: [0.1, -1, -1] },
};
