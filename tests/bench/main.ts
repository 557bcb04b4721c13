// @ts-nocheck: tests carry no types.
// deno task bench                 every suite
// deno task bench SUITE [ARG...]  one suite, with its own arguments
//
// A suite is a file in suites/ whose default export takes the arguments.

import { suggest } from "../../lib/suggest.ts";

const folder = new URL("suites/", import.meta.url);
const suites = [...Deno.readDirSync(folder)].map(({ name }) => name.replace(/\.ts$/, "")).sort();
const [chosen, ...args] = Deno.args;

if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". ${suggest(chosen, suites)}`);
  Deno.exit(2);
}
for (const suite of chosen ? [chosen] : suites) {
  console.log(suite);
  await (await import(new URL(`${suite}.ts`, folder).href)).default(args);
}
