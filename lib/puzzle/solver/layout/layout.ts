// Where the tiles lie in a scrambled picture.

import { formatCount, listOf, plural } from "../../../text.ts";
import type { Grid } from "../../board.ts";
import { type Box, formatGrid, type Size } from "../../image/cut.ts";

/** A grid of tiles, measured in pixels. In a picture that was resized, these are no whole numbers. */
export interface Layout extends Grid {
  /** Where the first column starts. */
  readonly left: number;
  /** Where the first row starts. */
  readonly top: number;
  /** The width of what shows of a tile. */
  readonly tileWidth: number;
  /** The height of what shows of a tile. */
  readonly tileHeight: number;
  /** The gap between two columns. */
  readonly gapX: number;
  /** The gap between two rows. */
  readonly gapY: number;
  /** Whether the gaps are lines, which hide the tiles' rims. Otherwise they are gutters. */
  readonly drawnLines: boolean;
  /** The part of the picture that was never cut: its width at the right, and its height below. */
  readonly leftover: Size;
}

/** The layout of tiles that start in the top left corner, with nothing between or around them. */
export function plainLayout({ rows, columns }: Grid, { width, height }: Size): Layout {
  return {
    rows,
    columns,
    left: 0,
    top: 0,
    tileWidth: width,
    tileHeight: height,
    gapX: 0,
    gapY: 0,
    drawnLines: false,
    leftover: { width: 0, height: 0 },
  };
}

/** The whole pixels that are taken from every tile. Resized tiles that were square stay so. */
export function boxSize({ tileWidth, tileHeight }: Layout): Size {
  const width = Math.floor(tileWidth);
  const height = Math.floor(tileHeight);
  if (Math.abs(tileWidth - tileHeight) >= 1) return { width, height };
  return { width: Math.min(width, height), height: Math.min(width, height) };
}

/** Where a tile lies, which may be between pixels. Pieces count from 0, row by row. */
export function exactBox(layout: Layout, piece: number): Box {
  const { columns, tileWidth, tileHeight } = layout;
  return {
    left: layout.left + (piece % columns) * (tileWidth + layout.gapX),
    top: layout.top + Math.floor(piece / columns) * (tileHeight + layout.gapY),
    width: tileWidth,
    height: tileHeight,
  };
}

/** The pixels of a piece, from the middle of its tile. */
export function tileBox(layout: Layout, piece: number): Box {
  const exact = exactBox(layout, piece);
  const { width, height } = boxSize(layout);
  return {
    left: Math.round(exact.left + (exact.width - width) / 2),
    top: Math.round(exact.top + (exact.height - height) / 2),
    width,
    height,
  };
}

function formatLength(pixels: number): string {
  return Number.isInteger(pixels) ? formatCount(pixels) : pixels.toFixed(1);
}

/** A layout in words: "12 pieces of 40 by 60 px (3x4), with gutters of 2 px and a margin". */
export function describeLayout(layout: Layout, picture?: Size): string {
  const { rows, columns, gapX, gapY, drawnLines, leftover } = layout;
  const width = formatLength(layout.tileWidth + (drawnLines ? gapX : 0));
  const height = formatLength(layout.tileHeight + (drawnLines ? gapY : 0));
  const size = width === height ? width : `${width} by ${height}`;
  const pieces = `${plural(rows * columns, "piece")} of ${size} px (${formatGrid(layout)})`;

  const gap = Math.max(gapX, gapY);
  const spare = (picture?.width ?? 0) - columns * (layout.tileWidth + gapX) - leftover.width;
  const extras = [
    gap > 0 && `${drawnLines ? "lines" : "gutters"} of ${formatLength(gap)} px`,
    Math.max(layout.left, layout.top, spare) > gap + 1 && "a margin",
    leftover.width + leftover.height > 0 && "a leftover edge",
  ].filter((extra) => extra !== false);
  return extras.length === 0 ? pieces : `${pieces}, with ${listOf(extras, "and")}`;
}
