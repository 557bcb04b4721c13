import { InputError } from "../../input_error.ts";

/** The oldest Deno that runs every command. */
const OLDEST = "2.8.2";

function ordinalOf(version: string): number {
  return version.split(".", 3).reduce((sum, part) => 1000 * sum + parseInt(part), 0);
}

/** Refuses a Deno that is too old, before it fails in some obscure way. */
export function checkDenoVersion(version: string = Deno.version.deno): void {
  if (ordinalOf(version) >= ordinalOf(OLDEST)) return;
  throw new InputError(
    `gridgames needs Deno ${OLDEST} or later, and this is ${version}. Run "deno upgrade".`,
  );
}
