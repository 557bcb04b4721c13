// The only script in the built page that is not compressed: it unpacks the rest and runs it.

import { fromBase91 } from "./shared/page/base91.ts";

/** The viewer's script as gzip in base 91, and its number of bytes, put here by `build/page.ts`. */
declare const PACKED_SCRIPT: string, PACKED_BYTES: number;

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // Written and read by hand: `Blob` and `Response` would wait for tasks, past the first paint.
  const { writable, readable } = new DecompressionStream("gzip");
  const writer = writable.getWriter(), reader = readable.getReader(), decoder = new TextDecoder();
  writer.write(bytes);
  writer.close();
  let text = "";
  for (let read; !(read = await reader.read()).done;) {
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}

// Of all that the viewer needs, each browser gained this last.
if ("Iterator" in globalThis) {
  unpack(fromBase91(PACKED_SCRIPT, PACKED_BYTES)).then((text) => {
    document.body.append(Object.assign(document.createElement("script"), { text }));
  });
} else document.getElementById("too-old")!.hidden = false;
