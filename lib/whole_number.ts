import { InputError } from "./input_error.ts";
import { formatCount, quote } from "./text.ts";

/** The numbers allowed, both ends included, and what a refusal calls the value. */
export interface Bounds {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

function refusal(shown: string, { name, min, max }: Bounds): InputError {
  const range = `from ${formatCount(min)} to ${formatCount(max)}`;
  return new InputError(`${name} must be a whole number ${range}, not ${shown}.`);
}

/** Returns `value` if it is a whole number within `bounds`, and refuses it otherwise. */
export function checkWholeNumber(value: unknown, bounds: Bounds): number {
  if (typeof value === "number") {
    if (Number.isInteger(value) && value >= bounds.min && value <= bounds.max) return value;
    throw refusal(String(value), bounds);
  }
  if (typeof value === "string") throw refusal(`the text ${quote(value)}`, bounds);
  if (typeof value !== "object" || value === null) throw refusal(String(value), bounds);
  throw refusal(Array.isArray(value) ? "a list" : "an object", bounds);
}

/** Reads a typed whole number, plain or grouped in thousands by `,` or `_`. */
export function parseWholeNumber(text: string, bounds: Bounds): number {
  const digits = text.trim();
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(digits) ? +digits.replace(/[,_]/g, "") : NaN;
  if (value >= bounds.min && value <= bounds.max) return value;
  throw refusal(quote(text), bounds);
}
