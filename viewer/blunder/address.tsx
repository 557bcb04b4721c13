// Keeps the address in step with the edited map and the paused move, whichever of them changes.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatView, parseView } from "../../lib/blunder/link.ts";
import type { CityMap } from "../../lib/blunder/map/map.ts";
import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { type Fields, formatLink, type Link } from "../../lib/link.ts";
import { navigate, useTimesOpened } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { keepForTab, recallForTab } from "../shared/storage.ts";
import { prefersStillness } from "../shared/theme.ts";
import { editedMap, isSameMap, setMap } from "./map/edited_map.ts";
import { pausedAt, seek } from "./walk/seek.ts";

/** A map with more cells than this would make an address that browsers refuse. */
const LINKABLE_CELLS = 250_000;
/** Where the paused move of such a map is kept. */
const MOVE_KEY = "blunder.move";
/** A map with more cells than this has an address that is slow to rewrite. */
const QUICK_CELLS = 2500;
/** On such a map, moves that come faster than this wait for a rest. */
const REST_MS = 300;

let timesOpenedBefore = 0;

/** The link to a map, unless it is too large to have one. */
export function linkTo(map: CityMap, move?: number): Link | undefined {
  return map.tiles.length > LINKABLE_CELLS ? undefined : formatView({ map, move });
}

/** Puts the edited map and the paused move in the address, and returns its fragment. */
function writeAddress({ replace }: { replace: boolean }): string {
  const move = pausedAt.get();
  // With reduced motion every walk opens paused at its start, so that needs no mention.
  const link = linkTo(editedMap().map, move === 0 && prefersStillness() ? undefined : move);
  if (!link) keepForTab(MOVE_KEY, String(move ?? ""));
  const shown = link ?? { game: "blunder", fields: {} };
  navigate(shown, { replace });
  return formatLink(shown);
}

/** Opens another map, and plays it or pauses at `move`. Back and Undo return to the one before. */
export function openMap(map: CityMap, move?: number): void {
  setMap(map);
  seek(move);
  writeAddress({ replace: false });
}

/** Shows what `fields` name. On a mere return to the page, text that is half edited stays. */
function readAddress(fields: Fields, { isReturn }: { isReturn: boolean }): void {
  const view = parseView(fields);
  const { map, readable } = editedMap();
  if (view) {
    if (!isSameMap(view.map, map) || !(readable || isReturn)) setMap(view.map);
    seek(view.move);
  } else if (isReturn) {
    const move = linkTo(map) ? undefined : recallForTab(MOVE_KEY);
    seek(move ? Number(move) : undefined);
  }
}

/** Calls `act` after a rest, or before the page is left. Returns a function that calls it off. */
function afterRest(act: () => void): () => void {
  const timer = setTimeout(act, REST_MS);
  addEventListener("beforeunload", act);
  return () => {
    clearTimeout(timer);
    removeEventListener("beforeunload", act);
  };
}

/** Opens what the address names, and writes each change back. It shows only why a link failed. */
export function Address({ fields, map }: { fields: Fields; map: CityMap }): JSX.Element | null {
  const [problem, setProblem] = useState<string>();
  const move = pausedAt.use();
  const timesOpened = useTimesOpened();
  // What each side was when they last agreed tells which of them has changed since.
  const [agreed] = useState<{ fields?: Fields; fragment?: string; map?: CityMap }>({});
  const movedAt = useRef(-Infinity);

  function write(): void {
    agreed.fragment = writeAddress({ replace: true });
  }

  useLayoutEffect(() => {
    const hasNavigated = fields !== agreed.fields &&
      formatLink({ game: "blunder", fields }) !== agreed.fragment;
    const isEdited = map !== agreed.map;
    const isReturn = !agreed.fields && timesOpened === timesOpenedBefore;
    timesOpenedBefore = timesOpened;
    const outcome = hasNavigated && outcomeOf(() => readAddress(fields, { isReturn }));
    Object.assign(agreed, { fields, map: editedMap().map });
    // A damaged link stays in the address, beside its message, until the map is edited.
    if (outcome instanceof InputError) {
      agreed.fragment = undefined;
      setProblem(outcome.message);
    } else if (hasNavigated || isEdited) {
      setProblem(undefined);
      write();
    }
  }, [fields, map]);

  useLayoutEffect(() => {
    if (problem || agreed.fragment === undefined) return;
    const isHurried = map.tiles.length > QUICK_CELLS &&
      performance.now() - movedAt.current < REST_MS;
    movedAt.current = performance.now();
    return isHurried ? afterRest(write) : write();
  }, [move, problem]);

  return problem ? <Notice tone="error">{problem}</Notice> : null;
}
