// Each screen has an address, so Back works and a deal can be shared.

import type { Link } from "../../lib/link.ts";
import { formatPuzzleLink, type Setup } from "../../lib/puzzle/stored/link.ts";

export const START: Link = { game: "puzzle", fields: {} };

export const RESTORE: Link = { game: "puzzle", fields: { restore: "on" } };

export function linkTo(setup: Setup, { watch = false } = {}): Link {
  return { game: "puzzle", fields: formatPuzzleLink({ setup, watch }) };
}
