/**
 * The gridgames command line. Run it with no arguments for help.
 *
 * @module
 */

import { main } from "./lib/cli/framework/main.ts";

if (import.meta.main) {
  const exit = await main(Deno.args);
  if (exit !== "running") Deno.exit(exit);
}
