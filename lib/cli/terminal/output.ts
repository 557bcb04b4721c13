const encoder = new TextEncoder();

function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  data: string | Uint8Array,
): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  try {
    for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
  } catch (error) {
    // The reader has seen enough, as with `| head`.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    throw error;
  }
}

/** Writes to standard output as it is. Each call is a system call, so pass large pieces. */
export function write(data: string | Uint8Array): void {
  writeAll(Deno.stdout, data);
}

/** Writes a result and a newline to standard output. */
export function print(text: string): void {
  write(`${text}\n`);
}

/** Writes many lines to standard output, in pieces, so that memory stays flat. */
export function printLines(lines: Iterable<string>): void {
  let pending = "";
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < 1 << 16) continue;
    write(pending);
    pending = "";
  }
  write(pending);
}

/** Writes to standard error as it is. */
export function writeNote(text: string): void {
  writeAll(Deno.stderr, text);
}

/** Writes what is not a result, such as a timing or a picked seed, to standard error. */
export function printNote(text: string): void {
  writeNote(`${text}\n`);
}
