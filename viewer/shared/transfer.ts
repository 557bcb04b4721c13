// Ways for data to leave and enter the page.

import { toast } from "./announce.tsx";

/** Copies `text`, and says so: `what` is "Link" or "Map". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    prompt("This browser does not let the page copy. Copy it from here:", text);
  }
}

/** Saves `content` as a file in the user's downloads. */
export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
