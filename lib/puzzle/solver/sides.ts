// The solver's vocabulary is plain numbers. A direction is 0 to 3: up, right, down, left.
// A side is 4 * piece + the direction that it faces in the scrambled picture.
// A pose is 4 * piece + the clockwise quarter turns that the piece is given.

import type { Cell } from "../board.ts";

/** Directions. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;

/** In place of a piece, a pose or a side, where there is none. */
export const NONE = -1;

/** The quarter turns between one way that a piece may lie and the next. */
export type TurnStep = 1 | 2 | 4;
export const QUARTER_TURNS = 1;
export const HALF_TURNS = 2;
export const NO_TURNS = 4;

/** The piece of a side or of a pose. */
export function pieceOf(sideOrPose: number): number {
  return sideOrPose >> 2;
}

/** A pose as a board spells it. */
export function cellOf(pose: number): Cell {
  return { piece: pieceOf(pose), turns: pose & 3 };
}

/** The pose of a board's cell. */
export function poseOf({ piece, turns }: Cell): number {
  return 4 * piece + turns;
}

/** The direction that points the other way. */
export function opposite(direction: number): number {
  return (direction + 2) & 3;
}

/** From a cell's index to its neighbour's in a direction, in a grid of `columns`. */
export function stepOf(direction: number, columns: number): number {
  if (direction === UP) return -columns;
  if (direction === DOWN) return columns;
  return direction === RIGHT ? 1 : -1;
}

/** The side that a pose shows in a direction. */
export function sideFacing(pose: number, direction: number): number {
  return (pose & ~3) | ((direction - pose) & 3);
}

/** The pose that shows a side in a direction. */
export function poseShowing(side: number, direction: number): number {
  return (side & ~3) | ((direction - side) & 3);
}

/** The same piece, given more clockwise quarter turns. */
export function turnedPose(pose: number, turns = 1): number {
  return (pose & ~3) | ((pose + turns) & 3);
}

/** The side that comes next, clockwise round the same piece. */
export function nextSide(side: number): number {
  return turnedPose(side);
}
