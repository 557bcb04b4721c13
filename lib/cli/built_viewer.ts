import { InputError } from "../input_error.ts";

/** The HTML of the viewer, which the build made and every install carries. */
export async function builtViewer(): Promise<string> {
  try {
    return (await import("../../dist/index.html", { with: { type: "text" } })).default;
  } catch {
    throw new InputError('The viewer has not been built. Run "deno task build" first.');
  }
}
