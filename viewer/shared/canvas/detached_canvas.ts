/** A canvas that is not yet on the page. */
export function detachedCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** A canvas in main memory, whose pixels are quick to read and to copy. */
export function plainCanvas(width: number, height: number): CanvasRenderingContext2D {
  return detachedCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
}
