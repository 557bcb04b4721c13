// Bundles the viewer into one file, dist/index.html, which opens from disk and asks for nothing.

import * as esbuild from "esbuild";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
// Imported so that Deno has these packages on disk by the time esbuild looks for them.
import "preact";
import "prism-code-editor/prism";
import "sucrase";
import { checkDenoVersion } from "../lib/cli/system/deno_version.ts";
import { GAMES } from "../lib/link.ts";
import { fillTemplate } from "./shared/page/template.ts";

const SIZE_LIMIT = 400_000;

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

/** Finds packages in Deno's cache: ours by `deno.json`, and theirs as Node would. */
const resolvePackages: esbuild.Plugin = {
  name: "packages",
  setup(build): void {
    build.onResolve({ filter: /^[a-z@][\w/.-]*$/ }, ({ path, importer }) => ({
      path: importer.startsWith(pathOf("."))
        ? fileURLToPath(import.meta.resolve(path))
        : createRequire(importer).resolve(path),
    }));
  },
};

/** From disk, a browser starts only classic workers made from text, so each is bundled to text. */
const inlineWorkers: esbuild.Plugin = {
  name: "workers",
  setup(build): void {
    build.onLoad({ filter: /worker\.ts$/ }, async ({ path, with: { type } }) => {
      if (type === "text") return { contents: await bundleScript(path), loader: "text" };
    });
  },
};

async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    loader: { ".html": "text" },
    legalComments: "none",
  });
  return outputFiles[0].text.trim();
}

function bundleScript(entry: string): Promise<string> {
  return bundle({
    entryPoints: [entry],
    format: "iife",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [resolvePackages, inlineWorkers],
  });
}

/** Every style sheet, the shared ones first so that a game's may override them. */
function bundleStyles(): Promise<string> {
  const sheets = ["styles", "shared", ...GAMES].flatMap((folder) =>
    readdirSync(pathOf(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".css"))
      .map((name) => `@import "./${folder}/${name.replaceAll("\\", "/")}";`)
      .sort()
  );
  return bundle({
    stdin: { contents: sheets.join(""), loader: "css", resolveDir: pathOf(".") },
    plugins: [resolvePackages],
  });
}

/** A script that unpacks and runs `script`. A file opened from disk has no server to compress it. */
async function selfUnpacking(script: string): Promise<string> {
  const unpack = await bundleScript(pathOf("unpack.ts"));
  return unpack.replace("PACKED_SCRIPT", `"${gzipSync(script, { level: 9 }).toString("base64")}"`);
}

checkDenoVersion();
const [script, styles] = await Promise.all([
  bundleScript(pathOf("main.tsx")).then(selfUnpacking),
  bundleStyles(),
]);
await esbuild.stop();

const template = Deno.readTextFileSync(pathOf("index.html"));
const html = new TextEncoder().encode(fillTemplate(template, { styles, script }));
const size = `${Math.ceil(html.length / 1000)} KB`;
if (html.length > SIZE_LIMIT) throw new Error(`The viewer is ${size}, which is over its limit.`);

Deno.mkdirSync(pathOf("../dist"), { recursive: true });
Deno.writeFileSync(pathOf("../dist/index.html"), html);
console.error(`Built ${pathOf("../dist/index.html")} (${size})`);
