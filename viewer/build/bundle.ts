// esbuild, set up for the viewer's source.

import * as esbuild from "esbuild";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
// Imported so that Deno has these packages on disk by the time esbuild looks for them.
import "preact";
import "prism-code-editor/prism";
import "sucrase";

/** The whole path of a file, from its path in the project. */
export function pathOf(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

/** Finds packages in Deno's cache: ours by `deno.json`, and theirs as Node would. */
const resolvePackages: esbuild.Plugin = {
  name: "packages",
  setup(build): void {
    build.onResolve(
      { filter: /^[a-z@][\w/.-]*$/ },
      ({ path, importer }) => {
        if (build.initialOptions.external?.includes(path)) return undefined;
        const isOurs = importer.startsWith(pathOf("viewer"));
        if (isOurs) return { path: fileURLToPath(import.meta.resolve(path)) };
        return { path: createRequire(importer).resolve(path) };
      },
    );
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

/** The minified text of a script or a style sheet, with all that it imports. */
export async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({
    plugins: [resolvePackages, inlineWorkers],
    ...options,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    loader: { ".html": "text", ".py": "text" },
    legalComments: "none",
  });
  return outputFiles[0].text.trim();
}

/** A classic script, for a page or a worker. */
export function bundleScript(entry: string, options: esbuild.BuildOptions = {}): Promise<string> {
  return bundle({
    entryPoints: [entry],
    format: "iife",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    ...options,
  });
}
