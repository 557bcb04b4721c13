const BUFFER_BYTES = 1 << 16;

/**
 * Reads a process's output into one buffer. A stream's usual reader makes a new buffer for each
 * read, which costs more than a short message does.
 */
export class PipeReader {
  readonly #reader: ReadableStreamBYOBReader;
  #buffer = new ArrayBuffer(BUFFER_BYTES);

  constructor(pipe: ReadableStream<Uint8Array>) {
    this.#reader = pipe.getReader({ mode: "byob" });
  }

  /** The next bytes, which are valid until the next call, or nothing at the end. */
  async read(): Promise<Uint8Array | undefined> {
    const { done, value } = await this.#reader.read(new Uint8Array(this.#buffer));
    if (done) return undefined;
    this.#buffer = value.buffer;
    return value;
  }

  /** Stops reading. A read that is waiting gives nothing. */
  cancel(): void {
    this.#reader.cancel().catch(() => {});
  }
}
