// Colour as JPEG splits it: a brightness, and how much bluer and redder than grey it is (YCbCr).

/** Brightness, from 0 to 255. */
export function brightnessOf(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** How much bluer a colour is than the grey of its brightness, from -128 to 128. */
export function bluenessOf(blue: number, brightness: number): number {
  return 0.564 * (blue - brightness);
}

/** How much redder a colour is than the grey of its brightness, from -128 to 128. */
export function rednessOf(red: number, brightness: number): number {
  return 0.713 * (red - brightness);
}

/** The sum of two pixels' differences in red, green, blue and alpha. */
export function colourDistance(a: number, b: number): number {
  return Math.abs((a & 255) - (b & 255)) +
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)) +
    Math.abs((a >>> 24) - (b >>> 24));
}
