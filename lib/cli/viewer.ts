import { parseView } from "../blunder/link.ts";
import { type Fields, formatLink, type GameName, parseLink } from "../link.ts";
import { parsePuzzleLink } from "../puzzle/stored/link.ts";
import { parseLab } from "../survivor/link.ts";
import { builtViewer } from "./built_viewer.ts";
import { type Command, defineCommand } from "./framework/command.ts";
import { makeFolder, writeFile } from "./system/output_files.ts";
import { FORCE, path } from "./framework/flags.ts";
import { openInBrowser, viewerFolder } from "./system/desktop.ts";
import { print, printNote } from "./terminal/output.ts";
import { requirePermissions } from "./system/permissions.ts";
import { pathToFileURL } from "node:url";

/** How each page reads its link. A link that it would refuse is refused before a browser opens. */
const READERS: Record<GameName, (fields: Fields) => unknown> = {
  blunder: parseView,
  survivor: parseLab,
  puzzle: parsePuzzleLink,
};

/** `gridgames viewer` */
export const command: Command = defineCommand({
  about: `Opens the viewer in your browser, and prints its address. It is one file that works
    offline. FRAGMENT is where to open it: a game's name, or a link from any copy of the viewer.`,
  operands: { usage: "[FRAGMENT]", min: 0, max: 1 },
  flags: { out: path("FILE", "Only write the viewer, to this file"), force: FORCE },
  examples: [
    "gridgames viewer",
    "gridgames viewer survivor/scenario=wild/seed=7",
    "gridgames viewer --out index.html",
  ],
  async run({ out, force }, [place = ""]) {
    const link = parseLink(place), fragment = formatLink(link);
    if (link.game) READERS[link.game](link.fields);
    const addressOf = (file: string): string =>
      pathToFileURL(file).href + (fragment && `#${fragment}`);
    const html = await builtViewer();
    if (out !== undefined) {
      writeFile(out, html, { force });
      return print(addressOf(out));
    }

    const names = ["read", "write", "env", "run"] as const;
    requirePermissions("Opening the viewer", names.map((name) => ({ name })));
    // Always the same path, since some browsers keep saved games by the page's path.
    const folder = viewerFolder();
    makeFolder(folder);
    writeFile(`${folder}/index.html`, html, { force: true });
    const address = addressOf(`${folder}/index.html`);
    print(address);

    // The system's openers drop the fragment of a file's address, so a second page forwards to it.
    const forward =
      `<!doctype html><meta http-equiv="refresh" content="0; url=index.html#${fragment}">`;
    writeFile(`${folder}/open.html`, forward, { force: true });
    if (!await openInBrowser(`${folder}/open.html`)) {
      printNote("No browser could be started here. Open that address in one.");
    }
  },
});
