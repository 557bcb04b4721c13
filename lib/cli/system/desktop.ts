import { resolve } from "node:path";
import { InputError } from "../../input_error.ts";
import { unlessMissing } from "./errors.ts";

/** How long an opener has to fail. One that is still running has become the browser. */
const OPENER_MS = 1500;

/** The name of the snap that opens pages, if the browser is one, as it is on Ubuntu. */
function snapBrowser(): string | undefined {
  if (!Deno.env.get("XDG_DATA_DIRS")?.includes("snapd/desktop")) return undefined;
  const query = new Deno.Command("xdg-mime", { args: ["query", "default", "text/html"] });
  const launcher = new TextDecoder().decode(unlessMissing(() => query.outputSync().stdout));
  return /^([a-z\d-]+)_[\w-]+\.desktop$/m.exec(launcher)?.[1];
}

/** The folder for the copy of the viewer: in the user's cache, unless the browser cannot read that. */
export function viewerFolder(): string {
  const { os } = Deno.build;
  const snap = snapBrowser();
  const chosen = Deno.env.get(os === "windows" ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
  if (chosen && !snap) return resolve(chosen, "gridgames");
  const home = Deno.env.get("HOME");
  if (!home) throw new InputError("There is no home folder to keep the viewer in. Use --out FILE.");
  // A snap may read no hidden folder, but has one of its own.
  if (snap) return resolve(home, "snap", snap, "common", "gridgames");
  return resolve(home, os === "darwin" ? "Library/Caches" : ".cache", "gridgames");
}

function opener(): string[] | undefined {
  if (Deno.build.os === "windows") return ["rundll32", "url.dll,FileProtocolHandler"];
  if (Deno.build.os === "darwin") return ["open"];
  return Deno.env.get("DISPLAY") || Deno.env.get("WAYLAND_DISPLAY") ? ["xdg-open"] : undefined;
}

/** Opens a page in the user's browser. Returns false where there is no desktop to show it. */
export async function openInBrowser(file: string): Promise<boolean> {
  const [program, ...args] = opener() ?? [];
  if (program === undefined) return false;
  try {
    const child = new Deno.Command(program, {
      args: [...args, resolve(file)],
      stdin: "null",
      stdout: "null",
      stderr: "null",
      detached: true,
    }).spawn();
    child.unref();
    const stillRunning = new Promise<boolean>((done) => setTimeout(done, OPENER_MS, true));
    return await Promise.race([child.status.then(({ success }) => success), stillRunning]);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}
