// Messages on a pipe between two processes: each is four bytes of length, and then its bytes.

import { Buffer } from "node:buffer";
import v8 from "node:v8";
import type { JobReply, JobRequest } from "../../../jobs.ts";
import { PipeReader } from "../../processes/pipe_reader.ts";
import type { EntryEvent, RelayOrders, RelayReply, RelayRequest } from "../foreign/messages.ts";

/** What a player's process is sent. */
export type ToPlayer = JobRequest | { readonly relay: RelayReply };

/** What a player's process sends. */
export type FromPlayer = JobReply | { readonly relay: RelayRequest };

/** What a relay's process is sent. */
export type ToRelay = JobRequest | { readonly orders: RelayOrders };

/** What a relay's process sends. After a `failure`, which the user can mend, it ends. */
export type FromRelay = JobReply | { readonly event: EntryEvent } | { readonly failure: string };

type Message = ToPlayer | FromPlayer | ToRelay | FromRelay;

const HEADER = 4;
const JSON_START = "{".charCodeAt(0);

/** A message's bytes. Jobs hold big integers and typed arrays, but JSON is quicker for the rest. */
export function encodeFrame(message: Message): Uint8Array {
  const isPlain = "relay" in message || "progress" in message;
  const body = isPlain ? Buffer.from(JSON.stringify(message)) : v8.serialize(message);
  const frame = Buffer.allocUnsafe(HEADER + body.length);
  frame.writeUInt32LE(body.length);
  frame.set(body, HEADER);
  return frame;
}

/** Turns a pipe's bytes, as they come, back into messages. */
export class FrameDecoder<Expected> {
  #chunks: Uint8Array[] = [];
  #length = 0;
  #needed = HEADER;

  /** The messages that `chunk` completes. The caller may use its memory again. */
  decode(chunk: Uint8Array): Expected[] {
    this.#chunks.push(Buffer.from(chunk));
    this.#length += chunk.length;
    if (this.#length < this.#needed) return [];
    const messages: Expected[] = [];
    let rest = Buffer.concat(this.#chunks);
    while (rest.length >= (this.#needed = frameLength(rest))) {
      const body = rest.subarray(HEADER, this.#needed);
      messages.push(body[0] === JSON_START ? JSON.parse(body.toString()) : v8.deserialize(body));
      rest = rest.subarray(this.#needed);
    }
    this.#chunks = [rest];
    this.#length = rest.length;
    return messages;
  }
}

function frameLength(bytes: Buffer): number {
  return bytes.length < HEADER ? HEADER : HEADER + bytes.readUInt32LE();
}

/** Makes the function that sends to a process. One that has died is noticed when its output ends. */
export function frameSender(pipe: WritableStream<Uint8Array>): (message: Message) => void {
  const writer = pipe.getWriter();
  return (message) => void writer.write(encodeFrame(message)).catch(() => {});
}

/** Handles each message of a pipe in turn, until it ends. */
export async function forEachFrame<Expected>(
  pipe: ReadableStream<Uint8Array>,
  handle: (message: Expected) => void | Promise<void>,
): Promise<void> {
  const decoder = new FrameDecoder<Expected>();
  const reader = new PipeReader(pipe);
  for (let chunk; (chunk = await reader.read());) {
    for (const message of decoder.decode(chunk)) await handle(message);
  }
}
