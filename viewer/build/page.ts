// Bundles the viewer into one file, which opens from disk and asks for nothing.

import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GAMES } from "../../lib/link.ts";
import { toBase91 } from "../shared/page/base91.ts";
import { fillTemplate } from "../shared/page/template.ts";
import { bundle, bundleScript, pathOf } from "./bundle.ts";

const SIZE_LIMIT = 400_000;

/** Every style sheet, the shared ones first so that a game's may override them. */
function bundleStyles(): Promise<string> {
  const sheets = ["styles", "shared", ...GAMES].flatMap((folder) =>
    readdirSync(pathOf(`viewer/${folder}`), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".css"))
      .map((name) => `@import "./${folder}/${name.replaceAll("\\", "/")}";`)
      .sort()
  );
  return bundle({
    stdin: { contents: sheets.join(""), loader: "css", resolveDir: pathOf("viewer") },
  });
}

/** A script that unpacks and runs `script`. A file opened from disk has no server to compress it. */
async function selfUnpacking(script: string): Promise<string> {
  const packed = gzipSync(script, { level: 9, memLevel: 9 });
  const define = { PACKED_BYTES: String(packed.length) };
  const unpack = await bundleScript(pathOf("viewer/unpack.ts"), { define });
  return unpack.replace("PACKED_SCRIPT", () => `"${toBase91(packed)}"`);
}

/** Writes the viewer to `path`. */
export async function buildPage(path: string): Promise<void> {
  const define = { STYLES: JSON.stringify(await bundleStyles()) };
  const script = await selfUnpacking(await bundleScript(pathOf("viewer/main.tsx"), { define }));
  const template = Deno.readTextFileSync(pathOf("viewer/index.html"));
  const html = new TextEncoder().encode(fillTemplate(template, script));
  const size = `${Math.ceil(html.length / 1000)} KB`;
  if (html.length > SIZE_LIMIT) throw new Error(`The viewer is ${size}, which is over its limit.`);
  Deno.writeFileSync(path, html);
  console.error(`Built ${path} (${size})`);
}
