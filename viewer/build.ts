// Bundles the viewer into one file, dist/index.html, which opens from disk and asks for nothing.

import * as esbuild from "esbuild";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
// Imported so that Deno has Preact on disk by the time esbuild looks for it.
import "preact";
import { GAMES } from "../lib/link.ts";

const SIZE_LIMIT = 250_000;

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

const resolvePreact: esbuild.Plugin = {
  name: "preact",
  setup(build): void {
    build.onResolve({ filter: /^preact/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
    }));
  },
};

/**
 * From disk, a browser starts only classic workers made from text. So that no code is carried twice,
 * a worker's text is the page's own script, after a line that names the module to run.
 */
const workerTexts: esbuild.Plugin = {
  name: "workers",
  setup(build): void {
    build.onLoad({ filter: /worker\.ts$/ }, ({ path, with: { type } }) => {
      if (type !== "text") return;
      const naming = JSON.stringify(`self.entry = "${basename(path)}";`);
      return { contents: `export default ${naming} + document.currentScript.text` };
    });
  },
};

/** The files of some folders whose names end so, as paths from here. */
function filesIn(folders: readonly string[], ending: string): string[] {
  return folders.flatMap((folder) =>
    [...Deno.readDirSync(pathOf(folder))]
      .filter(({ name }) => name.endsWith(ending))
      .map(({ name }) => `./${folder}/${name}`)
      .sort()
  );
}

async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
  });
  return outputFiles[0].text.trim();
}

function bundleScript(): Promise<string> {
  const workers = filesIn(GAMES, "worker.ts")
    .map((path) => `if (self.entry === "${basename(path)}") require("${path}"); else `);
  return bundle({
    stdin: { contents: `${workers.join("")} require("./main.tsx");`, resolveDir: pathOf(".") },
    format: "iife",
    banner: { js: '"use strict";' },
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [resolvePreact, workerTexts],
  });
}

/** Every style sheet, the shared ones first so that a game's may override them. */
function bundleStyles(): Promise<string> {
  const imports = filesIn(["styles", ...GAMES], ".css").map((path) => `@import "${path}";`);
  return bundle({ stdin: { contents: imports.join(""), loader: "css", resolveDir: pathOf(".") } });
}

const [script, styles] = await Promise.all([bundleScript(), bundleStyles()]);
await esbuild.stop();

const html = new TextEncoder().encode(
  Deno.readTextFileSync(pathOf("index.html"))
    .replace("<style></style>", () => `<style>${styles}</style>`)
    .replace("<script></script>", () => `<script>${script}</script>`),
);
const size = `${Math.ceil(html.length / 1000)} KB`;
if (html.length > SIZE_LIMIT) throw new Error(`The viewer is ${size}, which is over its limit.`);

Deno.mkdirSync(pathOf("../dist"), { recursive: true });
Deno.writeFileSync(pathOf("../dist/index.html"), html);
console.error(`Built ${pathOf("../dist/index.html")} (${size})`);
