import { parseView } from "../blunder/link.ts";
import { PYTHON_FILE } from "../blunder/python_file.ts";
import { type Fields, formatLink, type GameName, parseLink } from "../link.ts";
import { parsePuzzleLink } from "../puzzle/stored/link.ts";
import { parseLab } from "../survivor/link.ts";
import { builtPython, builtViewer } from "./built_viewer.ts";
import { type Command, defineCommand } from "./framework/command.ts";
import { makeFolder, writeFile, writeFileSets } from "./system/output_files.ts";
import { FORCE, path, toggle } from "./framework/flags.ts";
import { openInBrowser, viewerFolder } from "./system/desktop.ts";
import { print, printNote } from "./terminal/output.ts";
import { requirePermissions } from "./system/permissions.ts";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** How each page reads its link. A link that it would refuse is refused before a browser opens. */
const READERS: Record<GameName, (fields: Fields) => unknown> = {
  blunder: parseView,
  survivor: parseLab,
  puzzle: parsePuzzleLink,
};

/** Writes the viewer and, with `python`, the file beside it: both or neither. */
async function writeViewer(
  file: string,
  { python, force }: { python?: boolean; force?: boolean },
): Promise<void> {
  const beside = python ? { [join(dirname(file), PYTHON_FILE)]: await builtPython() } : {};
  await writeFileSets([{ [file]: await builtViewer(), ...beside }], { force });
}

/** `gridgames viewer` */
export const command: Command = defineCommand({
  about: `Opens the viewer in your browser, and prints its address. It is one file that works
    offline. FRAGMENT is where to open it: a game's name, or a link from any copy of the viewer.`,
  operands: { usage: "[FRAGMENT]", min: 0, max: 1 },
  flags: {
    out: path("FILE", "Only write the viewer, to this file"),
    python: toggle(`With --out, also write ${PYTHON_FILE} beside it, to judge Python solutions`),
    force: FORCE,
  },
  examples: [
    "gridgames viewer",
    "gridgames viewer survivor/scenario=wild/seed=7",
    "gridgames viewer --out index.html --python",
  ],
  async run({ out, python, force }, [place = ""]) {
    const link = parseLink(place), fragment = formatLink(link);
    if (link.game) READERS[link.game](link.fields);
    const addressOf = (file: string): string =>
      pathToFileURL(file).href + (fragment && `#${fragment}`);
    if (out !== undefined) {
      await writeViewer(out, { python, force });
      return print(addressOf(out));
    }

    const names = ["read", "write", "env", "run"] as const;
    requirePermissions("Opening the viewer", names.map((name) => ({ name })));
    // Always the same path, since some browsers keep saved games by the page's path.
    const folder = viewerFolder();
    makeFolder(folder);
    await writeViewer(`${folder}/index.html`, { python: true, force: true });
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
