import { resolve } from "node:path";
import { InputError } from "../../input_error.ts";

/** How long an opener has to fail. One that is still running has become the browser. */
const OPENER_MS = 1500;

/** The folder where gridgames keeps its copy of the viewer, by each system's convention. */
export function userCacheFolder(): string {
  const { os } = Deno.build;
  const chosen = Deno.env.get(os === "windows" ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
  if (chosen) return resolve(chosen, "gridgames");
  const home = Deno.env.get("HOME");
  if (!home) throw new InputError("There is no home folder to keep the viewer in. Use --out FILE.");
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
