import * as fc from "fast-check";
import { InputError } from "../../lib/input_error.ts";

export { fc };

/** The checks that the present test began. They are awaited here, so that no test can forget one. */
const started: Promise<void>[] = [];
Deno.test.afterEach(async () => void await Promise.all(started.splice(0)));

/** Checks a property on seeded inputs: `check([fc.nat()], (n) => { ... })`. */
export function check<Values extends [unknown, ...unknown[]]>(
  arbitraries: { [I in keyof Values]: fc.Arbitrary<Values[I]> },
  predicate: (...values: [...Values, unknown]) => void | Promise<void>,
  numRuns = 200,
): Promise<void> {
  const outcome = fc.assert(fc.property<Values>(...arbitraries, predicate), { seed: 1, numRuns });
  outcome.catch(() => {});
  started.push(outcome);
  return outcome;
}

/** Texts from `clean` with a few pieces cut out, put in, or cut off the end. */
export function damaged(clean: fc.Arbitrary<string>): fc.Arbitrary<string> {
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
export function checkParserIsTotal(
  parse: (text: string) => unknown,
  clean: fc.Arbitrary<string>,
): void {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.json(), damaged(clean), damaged(clean));
  check([texts], (text) => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }, 1000);
}
