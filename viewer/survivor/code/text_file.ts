import { InputError } from "../../../lib/input_error.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";

/** The text of a scenario's or a species' file. */
export async function textOfFile(file: File): Promise<string> {
  if (file.size <= LIMITS.megabytes * 2 ** 20) return await file.text();
  throw new InputError(`${file.name} is too large. It may be ${LIMITS.megabytes} MB at most.`);
}
