// Tests of the shape of data that was read from JSON.

import { isObject } from "../scenario/json.ts";

/** Whether a value has a shape. */
export type Shape = (value: unknown) => boolean;

export const number: Shape = (value) => typeof value === "number";
export const text: Shape = (value) => typeof value === "string";

/** One of these values. */
export function oneOf(values: readonly unknown[]): Shape {
  return (value) => values.includes(value);
}

/** That shape, or null, or missing. */
export function optional(shape: Shape): Shape {
  return (value) => value === undefined || value === null || shape(value);
}

/** A list of items of one shape, and of this `length` if one is given. */
export function list(item: Shape, length?: number): Shape {
  return (value) =>
    Array.isArray(value) && value.length === (length ?? value.length) && value.every(item);
}

/** An object with these fields. */
export function record(fields: Readonly<Record<string, Shape>>): Shape {
  return (value) =>
    isObject(value) && Object.entries(fields).every(([key, shape]) => shape(value[key]));
}
