// The files that the build made, and that every install carries.

import { InputError } from "../input_error.ts";

async function built(file: Promise<{ default: string }>): Promise<string> {
  try {
    return (await file).default;
  } catch {
    throw new InputError('The viewer has not been built. Run "deno task build" first.');
  }
}

/** The HTML of the viewer. */
export function builtViewer(): Promise<string> {
  return built(import("../../dist/index.html", { with: { type: "text" } }));
}

/** The HTML of the file that gives the viewer Python. */
export function builtPython(): Promise<string> {
  return built(import("../../dist/gridgames_python.html", { with: { type: "text" } }));
}
