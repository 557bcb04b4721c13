// Messages on a pipe between two processes: each is four bytes of length, and then its bytes.

import { Buffer } from "node:buffer";
import v8 from "node:v8";
import type { JobReply, JobRequest } from "../../../jobs.ts";
import type { RelayReply, RelayRequest } from "../foreign/messages.ts";

/** What a player's process is sent. */
export type ToPlayer = JobRequest | { readonly relay: RelayReply };

/** What a player's process sends. */
export type FromPlayer = JobReply | { readonly relay: RelayRequest };

const HEADER = 4;
const JSON_START = "{".charCodeAt(0);

/** A message's bytes. Jobs hold big integers and typed arrays, but JSON is quicker for the rest. */
export function encodeFrame(message: ToPlayer | FromPlayer): Uint8Array {
  const isPlain = "relay" in message || "progress" in message;
  const body = isPlain ? Buffer.from(JSON.stringify(message)) : v8.serialize(message);
  const frame = Buffer.allocUnsafe(HEADER + body.length);
  frame.writeUInt32LE(body.length);
  frame.set(body, HEADER);
  return frame;
}

/** Turns a pipe's bytes, as they come, back into messages. */
export class FrameDecoder<Message> {
  #chunks: Uint8Array[] = [];
  #length = 0;
  #needed = HEADER;

  /** The messages that `chunk` completes. The caller may use its memory again. */
  decode(chunk: Uint8Array): Message[] {
    this.#chunks.push(Buffer.from(chunk));
    this.#length += chunk.length;
    if (this.#length < this.#needed) return [];
    const messages: Message[] = [];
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
