import { InputError } from "../../lib/input_error.ts";
import { LIMITS } from "../../lib/survivor/scenario/limits.ts";

/** The bytes of a scenario's or a species' file. */
export async function bytesOfFile(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.megabytes * 2 ** 20) {
    throw new InputError(`It is too large. It may be ${LIMITS.megabytes} MB at most.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}
