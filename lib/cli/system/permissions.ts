import { InputError } from "../../input_error.ts";
import { listOf } from "../../text.ts";

/** Whether a permission is held already. It never prompts. */
export function isGranted(permission: Deno.PermissionDescriptor): boolean {
  return Deno.permissions.querySync(permission).state === "granted";
}

/**
 * Makes sure of every permission that a `purpose` ("Reading map.txt") needs, so that one refusal
 * names all the flags to add. On a terminal, Deno asks the user first.
 */
export function requirePermissions(
  purpose: string,
  permissions: readonly Deno.PermissionDescriptor[],
): void {
  const missing = permissions.filter((each) =>
    Deno.permissions.requestSync(each).state !== "granted"
  );
  if (missing.length === 0) return;
  const names = [...new Set(missing.map(({ name }) => name))];
  const flags = names.map((name) => `--allow-${name}`).join(" ");
  throw new InputError(
    `${purpose} needs ${listOf(names, "and")} permission. Add ${flags} after "deno run".`,
  );
}
