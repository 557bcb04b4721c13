// Where a board lies in its window. The board has its own units, such as cells, and the window is
// measured in CSS pixels.

/** A width and a height. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** A place on the board or in the window. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The board's corner is at `x` and `y` in the window, and each of its units is `scale` long. */
export interface Camera extends Point {
  readonly scale: number;
}

/** What a camera stays within. */
export interface CameraBounds {
  readonly board: Extent;
  readonly window: Extent;
  /** The largest `scale`, unless the whole board fits at a larger one. */
  readonly largest: number;
}

/** The scale at which the whole board just fits. */
export function fittingScale({ board, window }: CameraBounds): number {
  return Math.min(window.width / board.width, window.height / board.height) || 1;
}

function boundedScale(scale: number, bounds: CameraBounds): number {
  return Math.max(fittingScale(bounds), Math.min(scale, bounds.largest));
}

/** A board that is shorter than the window is centred. A longer one leaves no gap at either end. */
function boundedOffset(offset: number, board: number, window: number): number {
  return board <= window ? (window - board) / 2 : Math.max(window - board, Math.min(offset, 0));
}

/** The nearest camera within bounds. */
export function bounded(camera: Camera, bounds: CameraBounds): Camera {
  const { board, window } = bounds;
  const scale = boundedScale(camera.scale, bounds);
  return {
    scale,
    x: boundedOffset(camera.x, board.width * scale, window.width),
    y: boundedOffset(camera.y, board.height * scale, window.height),
  };
}

/** The place on the board that shows at a point of the window. */
export function boardPointAt({ scale, x, y }: Camera, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

/** Zooms by `factor`, and has what showed at `from` in the window show at `to`. */
export function moved(
  camera: Camera,
  { factor, from, to }: { factor: number; from: Point; to: Point },
  bounds: CameraBounds,
): Camera {
  const scale = boundedScale(camera.scale * factor, bounds);
  const { x, y } = boardPointAt(camera, from);
  return bounded({ scale, x: to.x - x * scale, y: to.y - y * scale }, bounds);
}
