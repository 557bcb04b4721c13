// The solver's vocabulary is plain numbers. A direction is 0 to 3: up, right, down, left.
// A side is 4 * piece + the direction that it faces in the scrambled picture.
// A pose is 4 * piece + the clockwise quarter turns that the piece is given.

/** Directions. */
export const UP = 0, RIGHT = 1, DOWN = 2;

/** In place of a pose or a side, where there is none. */
export const EMPTY = -1;

/** The side that a pose shows in a direction. */
export function sideFacing(pose: number, direction: number): number {
  return pose & ~3 | direction - pose & 3;
}

/** The pose that shows a side in a direction. */
export function poseShowing(side: number, direction: number): number {
  return side & ~3 | direction - side & 3;
}

/** Whether two sides could lie against each other. Without turns, only opposite sides can. */
export function canMeet(a: number, b: number, turns: boolean): boolean {
  return turns ? (a ^ b) > 3 : (a ^ b) > 3 && ((a ^ b) & 3) === 2;
}

/** The same piece, given one more clockwise quarter turn. */
export function turnedPose(pose: number): number {
  return nextSide(pose);
}

/** The side that comes next, clockwise round the same piece. */
export function nextSide(side: number): number {
  return side & ~3 | side + 1 & 3;
}
