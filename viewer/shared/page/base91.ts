// Bytes as text that may stand in a script's string: two characters for every 13 bits. It is 8%
// shorter than base 64.

const BASE = 91;
const PAIR_BITS = 13;

/** Printable ASCII, but for what could end the string or the script. */
const DIGITS = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i))
  .filter((character) => !'"\\<'.includes(character));

/** The text for `bytes`. It does not tell their number exactly, which must be kept beside it. */
export function toBase91(bytes: Uint8Array): string {
  let text = "";
  for (let bit = 0; bit < 8 * bytes.length; bit += PAIR_BITS) {
    const at = bit >> 3;
    const threeBytes = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    const value = (threeBytes >> (bit % 8)) % 2 ** PAIR_BITS;
    text += DIGITS[value % BASE] + DIGITS[Math.floor(value / BASE)];
  }
  return text;
}

/** The `length` bytes that `text` stands for. */
export function fromBase91(text: string, length: number): Uint8Array<ArrayBuffer> {
  const digitOf = new Uint8Array(128);
  DIGITS.forEach((character, digit) => digitOf[character.charCodeAt(0)] = digit);
  const bytes = new Uint8Array(length);
  for (let i = 0, bit = 0; i < text.length; i += 2, bit += PAIR_BITS) {
    const at = bit >> 3;
    const value = digitOf[text.charCodeAt(i)] + BASE * digitOf[text.charCodeAt(i + 1)];
    const threeBytes = value << (bit % 8);
    bytes[at] |= threeBytes;
    bytes[at + 1] = threeBytes >> 8;
    bytes[at + 2] = threeBytes >> 16;
  }
  return bytes;
}
