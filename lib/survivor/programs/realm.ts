// A realm is a global object with its built-ins. A species' realm is locked: it has nothing that
// reaches outside or differs from run to run, and nowhere to keep anything from game to game. The
// steps of locking are run from their source text, so they use nothing from outside their bodies.

import { fixClock, fixLocale } from "./clock_and_locale.ts";
import type { Host } from "./program.ts";

/** Leaves only the language's own computing built-ins. To use any other is a `ReferenceError`. */
function removeGlobals(): void {
  const kept = new Set(
    `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt
    Math JSON Date RegExp Map Set WeakMap WeakSet Proxy Reflect Iterator Error AggregateError
    EvalError RangeError ReferenceError SyntaxError TypeError URIError SuppressedError ArrayBuffer
    DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
    Float32Array Float64Array BigInt64Array BigUint64Array parseInt parseFloat isNaN isFinite
    encodeURI encodeURIComponent decodeURI decodeURIComponent`.split(/\s+/),
  );
  for (let home = globalThis; home && home !== Object.prototype;) {
    for (const name of Object.getOwnPropertyNames(home)) {
      if (!kept.has(name) && !Reflect.deleteProperty(home, name)) {
        Reflect.set(home, name, undefined);
      }
    }
    home = Object.getPrototypeOf(home);
  }
}

/** Makes the members that a species may not use throw, where removing them would go unnoticed. */
function forbidMembers(): void {
  const refusal = (what: string) =>
    function (): never {
      throw new TypeError(`A species cannot use ${what}`);
    };

  // Every function leads to a compiler, whose code would see the real global object.
  const compiler = Object.assign(refusal("new Function()"), { prototype: Function.prototype });
  for (const each of [() => {}, function* () {}, async () => {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(each), "constructor", { value: compiler });
  }
  globalThis.Function = compiler as never;

  // These hold the last match, which would carry from one game or species to the next.
  const Native = RegExp;
  const lastMatch = Object.entries(Object.getOwnPropertyDescriptors(Native))
    .filter(([, { get }]) => get);
  // Firefox lets none of them be redefined, so there a constructor without them takes its place.
  if (lastMatch.some(([, { configurable }]) => !configurable)) {
    const { prototype, escape } = Native;
    const standIn = function (...given: [string]): RegExp {
      return Reflect.construct(Native, given, new.target ?? Native);
    };
    globalThis.RegExp = prototype.constructor = Object.assign(standIn, {
      prototype,
      escape,
    }) as never;
  }
  for (const [key] of lastMatch) {
    const refuse = refusal(`RegExp.${key}. Use what exec() or match() returns`);
    Object.defineProperty(RegExp, key, { get: refuse, set: refuse });
  }

  // A promise's callbacks would run outside the species' turn.
  Array.fromAsync = refusal("promises");
  // The species' own `Math` has a seeded one.
  Math.random = refusal("unseeded random numbers");
}

/** Makes the realm unchangeable. To write to a built-in is then a `TypeError`. */
function freezeBuiltIns(): void {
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
  const functions = [() => {}, function* () {}];
  freezeAll([functions, iterators, helpers, "".matchAll(/./g)]);
  for (const key of Reflect.ownKeys(globalThis)) {
    if (typeof key === "string") freezeAll(Reflect.get(globalThis, key));
    else Reflect.deleteProperty(globalThis, key);
  }
  for (let home = globalThis; home; home = Object.getPrototypeOf(home)) Object.freeze(home);
}

const LOCKING_STEPS = [removeGlobals, forbidMembers, fixClock, fixLocale, freezeBuiltIns];

/** A script that locks the realm that it runs in, for good. */
export const LOCKING_SCRIPT: string = `"use strict";` +
  LOCKING_STEPS.map((step) => `(${step})();`).join("");

/** Runs species in the caller's own realm, with all its rights. It suits only code you trust. */
export const TRUSTING_HOST: Host = { evaluate: eval };
