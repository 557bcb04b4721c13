// `deno task build`: makes the viewer, and Python to go beside it, in dist.

import { stop } from "esbuild";
import { PYTHON_FILE } from "../../lib/blunder/python_file.ts";
import { checkDenoVersion } from "../../lib/cli/system/deno_version.ts";
import { outcomeOf } from "../../lib/input_error.ts";
import { pathOf } from "./bundle.ts";
import { buildPage } from "./page.ts";
import { buildPython } from "./python.ts";

const refusal = outcomeOf(checkDenoVersion);
if (refusal) {
  console.error(`error: ${refusal.message}`);
  Deno.exit(2);
}

Deno.mkdirSync(pathOf("dist"), { recursive: true });
await Promise.all([
  buildPage(pathOf("dist/index.html")),
  buildPython(pathOf(`dist/${PYTHON_FILE}`)),
]);
await stop();
