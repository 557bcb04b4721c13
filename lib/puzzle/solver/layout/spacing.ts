// Tiles repeat at one pitch along an axis. Every spacing that could fill the axis is scored by the
// contrast that the picture has at the places where it would put cuts (a matched filter).

import type { Profile } from "./cut_contrast.ts";

/** The smallest tile that is found with no hint. */
const SMALLEST_TILE = 5;
/** The widest gutter: in pixels, and as a share of the pitch. */
const WIDEST_GUTTER = 64;
const GUTTER_SHARE = 0.3;
const WIDEST_LINE = 6;
/** A cut with less contrast than this counts against its spacing. */
const LEAST_CONTRAST = 0.08;
/** Textures are compared with this added, and may differ by this factor across a cut. */
const FAINT_TEXTURE = 2;
const MOST_IMBALANCE = 2;
/** Past that a cut still counts for this share, unless on a page: a few tiles of sky may line up. */
const LEAST_BALANCE = 0.6;
/** A gap has at most this much of the texture of the tiles beside it, even when it is blurred. */
const GAP_TEXTURE = 0.8;
/** A gap with no texture at all adds this share to its cut's contrast, since nothing else explains it. */
const PLAIN_GAP_BONUS = 0.4;
/** What remains of the score of a spacing with gaps or a leftover, so that the simpler wins a tie. */
const UNUSUAL = 0.92;

/** Tiles along one axis, in pixels. */
export interface Spacing {
  readonly count: number;
  /** Where the first tile starts. */
  readonly start: number;
  readonly size: number;
  readonly gap: number;
  readonly drawnLines: boolean;
  readonly leftover: number;
}

/** The stretch of an axis that holds the tiles. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/** As many tiles of `size` pixels as fit side by side, or `count` of them. */
export function plainSpacing(
  { start, length }: Span,
  size: number,
  count = Math.floor(length / size),
): Spacing {
  const leftover = Math.round(length - count * size);
  return { count, start, size, gap: 0, drawnLines: false, leftover };
}

/** Calls `visit` with a plain spacing, and with each way to draw lines over its cuts. */
function visitWithLines(plain: Spacing, visit: (spacing: Spacing) => void): void {
  visit(plain);
  for (let gap = 1; gap <= Math.min(WIDEST_LINE, GUTTER_SHARE * plain.size); gap++) {
    // A line of odd width has its middle pixel before the cut, or after it.
    for (let after = gap >> 1; after <= (gap + 1) >> 1; after++) {
      const { count, start, size, leftover } = plain;
      visit({ count, start: start + after, size: size - gap, gap, drawnLines: true, leftover });
    }
  }
}

/** Calls `visit` with every way to space two or more tiles along a span. */
export function visitSpacings(span: Span, visit: (spacing: Spacing) => void): void {
  const { start, length } = span;
  for (let count = 2; count <= length / SMALLEST_TILE; count++) {
    visitWithLines(plainSpacing(span, length / count, count), visit);
    // Gutters were resized with the rest, so they may end half way through a pixel.
    for (let gap = 1; gap <= Math.min(WIDEST_GUTTER, GUTTER_SHARE * length / count); gap += 0.5) {
      const size = (length + gap) / count - gap;
      visit({ count, start, size, gap, drawnLines: false, leftover: 0 });
    }
  }
  // On a page, what the tiles leave over is margin.
  for (let size = SMALLEST_TILE; start === 0 && size < length / 2; size++) {
    if (length % size !== 0) visitWithLines(plainSpacing(span, size), visit);
  }
}

function interpolate(values: Float32Array, at: number): number {
  const whole = Math.floor(at);
  return at === whole
    ? values[at]
    : values[whole] + (at - whole) * (values[whole + 1] - values[whole]);
}

/** How far a stretch between two tiles looks like one, by its texture and theirs. It is about 1 if so. */
function textureFactor({ texture, isPage }: Profile, end: number, start: number): number {
  const before = texture[Math.max(Math.floor(end) - 2, 0)] + FAINT_TEXTURE;
  const after = texture[Math.min(Math.ceil(start) + 1, texture.length - 1)] + FAINT_TEXTURE;
  // Shuffled tiles are about as busy on both sides of a cut. The foot of a line of text is not.
  const evenness = MOST_IMBALANCE * Math.min(before, after) / Math.max(before, after);
  const balance = Math.min(Math.max(evenness, isPage ? 0 : LEAST_BALANCE), 1);
  if (end === start) return balance;
  const middle = Math.min(texture[Math.floor((end + start) / 2)], texture[Math.round(end)]);
  const share = 2 * middle / (before + after) / GAP_TEXTURE;
  return share > 1 ? 0 : balance * (1 + PLAIN_GAP_BONUS * (1 - share));
}

/** How plainly a profile shows the cuts of a spacing. It is about 0 or less where it shows none. */
export function scoreOf(spacing: Spacing, profile: Profile): number {
  const { count, size, gap, leftover } = spacing;
  const cuts = leftover > gap ? count : count - 1;
  let sum = 0;
  let best = 0;
  for (let cut = 1; cut <= cuts; cut++) {
    const start = spacing.start + cut * (size + gap);
    const end = start - gap;
    let contrast = Math.min(interpolate(profile.ends, end), interpolate(profile.starts, start));
    if (contrast > 0) contrast *= textureFactor(profile, end, start);
    sum += contrast - LEAST_CONTRAST;
    best = Math.max(best, contrast);
  }
  // With a leftover the pitch is free, so that one cut can be put on any edge. That cut proves little.
  if (leftover > 0) sum -= best * 0.75;
  return (gap > 0 || leftover > 0 ? UNUSUAL : 1) * sum / Math.sqrt(cuts);
}
