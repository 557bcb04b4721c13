// Keeps the address and the draft in step, whichever of them changes.

import { useLayoutEffect, useState } from "preact/hooks";
import { formatView, parseView } from "../../lib/blunder/link.ts";
import type { CityMap } from "../../lib/blunder/map/map.ts";
import { InputError, outcomeOf } from "../../lib/input_error.ts";
import type { Fields, Link } from "../../lib/link.ts";
import { navigate } from "../shared/address.ts";
import { cue } from "./walk/seek.ts";
import { currentDraft, setMap } from "./map/edited_map.ts";

/** A map with more cells than this would make an address that browsers refuse. */
const LINKABLE_CELLS = 250_000;

/** The link to a map, unless it is too large to have one. */
export function linkTo(map: CityMap, move?: number): Link | undefined {
  return map.tiles.length > LINKABLE_CELLS ? undefined : formatView({ map, move });
}

function isSame(one: CityMap, other: CityMap): boolean {
  return one.columns === other.columns && one.tiles === other.tiles;
}

function show(map: CityMap, { replace }: { replace: boolean }): void {
  navigate(linkTo(map) ?? { game: "blunder", fields: {} }, { replace });
}

/** Opens another map and plays it. Back and Undo both return to the one before. */
export function openMap(map: CityMap): void {
  setMap(map);
  show(map, { replace: false });
  cue.set({});
}

/** A hook: opens what the address names, and writes each edit back. Returns why a link failed. */
export function useAddress(fields: Fields, map: CityMap): string | undefined {
  const [problem, setProblem] = useState<string>();
  // What each side was when they last agreed tells which of them has changed since.
  const [seen] = useState<{ fields?: Fields; map?: CityMap }>({});

  useLayoutEffect(() => {
    const edited = seen.map !== undefined && map !== seen.map, moved = fields !== seen.fields;
    Object.assign(seen, { fields, map });
    if (edited) {
      setProblem(undefined);
      return show(map, { replace: true });
    }
    if (!moved) return;

    const view = outcomeOf(() => parseView(fields));
    setProblem(view instanceof InputError ? view.message : undefined);
    if (view instanceof InputError) return;
    if (!view) return show(map, { replace: true });
    const isNew = !isSame(view.map, map);
    if (isNew) setMap(view.map);
    seen.map = currentDraft().map;
    if (isNew || view.move !== undefined) cue.set({ move: view.move });
  }, [fields, map]);
  return problem;
}
