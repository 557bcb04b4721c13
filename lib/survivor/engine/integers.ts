/** Zeroed whole numbers. With a buffer of its own, even a short array has a fixed address. */
export function integers(length: number): Int32Array {
  return new Int32Array(new ArrayBuffer(4 * length));
}
