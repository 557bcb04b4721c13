// The only script in the built page that is not compressed: it unpacks the rest and runs it.

/** The viewer's script as gzip in base 64, put here by `build/page.ts`. */
declare const PACKED_SCRIPT: string;

async function unpack(packed: string): Promise<string> {
  const binary = atob(packed), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);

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
  unpack(PACKED_SCRIPT).then((text) => {
    document.body.append(Object.assign(document.createElement("script"), { text }));
  });
} else document.getElementById("too-old")!.hidden = false;
