// @ts-nocheck: tests carry no types.
import * as fc from "fast-check";
import { InputError } from "../../lib/input_error.ts";

export { fc };

/** The checks that the present test began. They are awaited here, so that no test can forget one. */
const started = [];
Deno.test.afterEach(() => Promise.all(started.splice(0)));

/** Checks a property on seeded inputs: `check([fc.nat()], (n) => { ... })`. */
export function check(arbitraries, predicate, numRuns = 200) {
  const outcome = fc.assert(fc.property(...arbitraries, predicate), { seed: 1, numRuns });
  outcome.catch(() => {});
  started.push(outcome);
  return outcome;
}

/** Texts from `clean` with a few pieces cut out, put in, or cut off the end. */
export function damaged(clean) {
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.constantFrom(0, 1, 1, 5, Infinity),
    put: fc.oneof(fc.string({ maxLength: 2 }), fc.string({ unit: "binary", maxLength: 2 })),
  });
  return fc.tuple(clean, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((text, { at, cut, put }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + put + text.slice(start + cut);
    }, text)
  );
}

/** Checks that `parse` answers arbitrary and damaged text with a value or our own error. */
export function checkParserIsTotal(parse, clean) {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.json(), damaged(clean), damaged(clean));
  check([texts], (text) => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }, 1000);
}
