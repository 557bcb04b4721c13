// A realm is a global object with its built-ins. A species' realm is disarmed, and either new for
// each game or frozen, so that nothing can be kept in it. `disarm` and `freeze` may be run from
// their source text, so they use nothing from outside their bodies.

import type { Host } from "./program.ts";

/**
 * Takes from the realm that it runs in all that reaches outside or differs from run to run: only
 * the language's own computing built-ins stay, and the clock stands still.
 */
export function disarm(): void {
  const kept = new Set(
    `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt
    Math JSON Date RegExp Map Set WeakMap WeakSet Promise Proxy Reflect Iterator Error
    AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError SuppressedError
    ArrayBuffer
    DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
    Float32Array Float64Array BigInt64Array BigUint64Array parseInt parseFloat isNaN isFinite
    encodeURI encodeURIComponent decodeURI decodeURIComponent`.split(/\s+/),
  );
  for (let home = globalThis; home && home !== Object.prototype;) {
    for (const name of Object.getOwnPropertyNames(home)) {
      if (!kept.has(name)) Reflect.deleteProperty(home, name);
    }
    home = Object.getPrototypeOf(home);
  }
  Reflect.deleteProperty(Math, "random");

  const Clock = Date;
  function StoppedDate(...values: [number] | []): Date | string {
    if (!new.target) return new Clock(0).toUTCString();
    return Reflect.construct(Clock, values.length > 0 ? values : [0], new.target);
  }
  const { prototype, parse, UTC } = Clock;
  globalThis.Date = Object.assign(StoppedDate, { prototype, parse, UTC, now: () => 0 }) as never;
  prototype.constructor = StoppedDate;
  Reflect.deleteProperty(prototype, "toTemporalInstant");

  // A hook on stack traces would be handed the frames of the species' callers.
  Object.defineProperty(Error, "prepareStackTrace", { writable: false, configurable: false });
  Object.defineProperty(globalThis, "Error", { writable: false, configurable: false });
}

/** Makes the realm that it runs in unchangeable, once that is disarmed. */
export function freeze(): void {
  const functions = [() => {}, function* () {}, async () => {}, async function* () {}];
  // Every function leads to a compiler, whose code would see the real global object.
  for (const each of functions) Reflect.deleteProperty(Object.getPrototypeOf(each), "constructor");
  // These hold the last match, which would carry from one game or species to the next.
  for (const key of Object.getOwnPropertyNames(RegExp)) {
    if (Object.getOwnPropertyDescriptor(RegExp, key)!.get) Reflect.deleteProperty(RegExp, key);
  }

  /** Lets objects still be given their own `key`, which a frozen prototype would forbid. */
  function allowOverride(prototype: object, key: string): void {
    const value = Reflect.get(prototype, key);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(own) {
        const property = { value: own, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, key, property);
      },
    });
  }
  for (const key of ["constructor", "toString", "valueOf"]) allowOverride(Object.prototype, key);
  for (const key of ["name", "message"]) allowOverride(Error.prototype, key);

  const seen = new Set<unknown>([globalThis]);
  function freezeAll(value: unknown): void {
    if (Object(value) !== value || seen.has(value)) return;
    seen.add(Object.freeze(value));
    freezeAll(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key)!;
      [held, get, set].forEach(freezeAll);
    }
  }
  // The prototypes of these have no global name.
  const iterators = [[], "", new Map(), new Set()].map((each) => each[Symbol.iterator]());
  const helpers = [[].values().drop(0), Iterator.from({ next: () => ({ value: 0 }) })];
  freezeAll([functions, iterators, helpers, "".matchAll(/./g)]);
  for (const key of Reflect.ownKeys(globalThis)) {
    if (typeof key === "string") freezeAll(Reflect.get(globalThis, key));
    else Reflect.deleteProperty(globalThis, key);
  }
  for (let home = globalThis; home; home = Object.getPrototypeOf(home)) Object.freeze(home);
}

function hostWith(evaluate: (script: string) => unknown): Host {
  return {
    sharesGlobals: true,
    compile(script) {
      const start = evaluate(script);
      return () => start;
    },
  };
}

/** Runs species in the caller's own realm, with all its rights. It suits only code you trust. */
export const TRUSTING_HOST: Host = hostWith(eval);

/**
 * Disarms and freezes the caller's own realm for good, and returns a host that runs species in it.
 * It is meant for a browser's worker, which must first take what it needs, such as `postMessage`.
 */
export function lockRealm(): Host {
  const host = hostWith(eval), Compiler = Function;
  disarm();
  // Checking a species' syntax still needs a compiler, but nothing needs what it makes.
  globalThis.Function = Object.assign(function (body: string): void {
    new Compiler(body);
  }, { prototype: Compiler.prototype }) as never;
  freeze();
  return host;
}
