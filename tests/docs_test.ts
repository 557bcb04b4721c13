// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { projectPath } from "./support/cli.ts";
import { permittedTest } from "./support/permitted.ts";

function anchorsOf(path) {
  return [...Deno.readTextFileSync(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
  );
}

permittedTest("each link of the manual leads to a file, and to a heading in it", () => {
  const docs = readdirSync(projectPath("docs")).filter((name) => name.endsWith(".md"));
  const pages = ["README.md", ...docs.map((name) => `docs/${name}`)].map(projectPath);
  const broken = pages.flatMap((page) =>
    [...Deno.readTextFileSync(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});
