// Packs Pyodide, and the worker that runs solutions on it, into the one file that the viewer loads
// as a frame. That takes seconds, so a file that was made from the same sources is left as it is.

import type { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { version } from "pyodide";
import { framePage } from "../blunder/code/sandbox/frame_page.ts";
import { bundleScript, pathOf } from "./bundle.ts";

const WORKER = pathOf("viewer/blunder/code/python/python_worker.ts");
const BINARY_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];

const CREDIT = `<title>Python for gridgames</title>
<p>Keep this file beside the gridgames viewer, which uses it to judge Python solutions.
<p>It holds <a href="https://github.com/pyodide/pyodide">Pyodide ${version}</a>, unchanged, under the
<a href="https://mozilla.org/MPL/2.0/">Mozilla Public License 2.0</a>; its source is at the first link.
Pyodide holds CPython, copyright 2001 Python Software Foundation, all rights reserved, under
<a href="https://docs.python.org/3/license.html">the PSF License</a>.`;

function readPackaged(name: string): Buffer {
  return readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));
}

/** A comment that changes whenever the file would. */
async function sourcesComment(): Promise<string> {
  const ownCode = await bundleScript(WORKER, { external: ["pyodide", "pyodide/pyodide.asm.mjs"] });
  const hash = createHash("sha256").update(framePage(ownCode, CREDIT));
  return `<!-- ${hash.update(readFileSync(import.meta.filename!)).digest("hex")} -->\n`;
}

/** Writes the Python file to `path`, unless it is there. */
export async function buildPython(path: string): Promise<void> {
  const comment = await sourcesComment();
  if (existsSync(path) && readFileSync(path).subarray(-comment.length).toString() === comment) {
    return;
  }

  const files = Object.fromEntries(
    BINARY_FILES.map((name) => [name, gzipSync(readPackaged(name)).toString("base64")]),
  );
  const { info } = JSON.parse(readPackaged("pyodide-lock.json").toString());
  const worker = await bundleScript(WORKER, {
    // Pyodide refuses a classic worker, which it knows by `importScripts`, though it runs in one.
    banner: {
      js: `self.importScripts = null; const PYODIDE = ${JSON.stringify({ files, info })};`,
    },
    // Pyodide asks for these only under Node.
    external: ["node:*", "ws"],
    logLevel: "error",
    define: { "import.meta.url": '"file:///"' },
  });
  const html = framePage(worker, CREDIT) + comment;
  Deno.writeTextFileSync(path, html);
  console.error(`Built ${path} (${(html.length / 1e6).toFixed(1)} MB)`);
}
