// The one owner of the lab's scenarios, notes and history. Panels read a `Lab`, and change it only
// through its methods, each of which refuses what cannot be played with an `InputError`.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import type { Fields } from "../../../lib/link.ts";
import { isSameData } from "../../../lib/same_data.ts";
import { builtInName, type LabLink, type LinkedProgram } from "../../../lib/survivor/link.ts";
import { readScenario, type Scenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { checkSetup, rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { navigate, useSavedId } from "../../shared/address.ts";
import { goTo, keepState, type LabState, lastState, linkOf, stateOf } from "./history.ts";
import { migrate } from "./migrate.ts";
import { NO_NOTES, type Notes } from "./notes.ts";
import { findProgram, type FoundProgram, programOf, withDigests } from "./programs.ts";
import { savedNotes, saveNotes } from "./saved_notes.ts";
import { deleteScenario, nextNumber } from "./saved_scenarios.ts";
import { useStorageChanges } from "./storage.ts";

/** What the lab's panels read and change. */
export interface Lab extends LabState {
  /** What is played. It keeps its identity for as long as it stays the same. */
  readonly setup: Required<Setup>;
  /** The link's programmed species that play, in the order of `setup.programs`. */
  readonly playing: readonly FoundProgram[];
  /** The others, whose code is not on this device. */
  readonly missing: readonly LinkedProgram[];
  /** Whether the setup has no species at all, and so cannot be played yet. */
  readonly isEmpty: boolean;
  readonly notes: Notes;
  /** Why the link in the address could not be followed. */
  readonly problem: string | undefined;
  /** Changes anything but the scenario. Back undoes quick changes by one `control` together. */
  change(changes: Partial<Omit<LabLink, "scenario">>, options?: { control: string }): void;
  /** Shows another scenario: a built-in one, or the `saved` one. */
  open(scenario: Scenario, saved?: number): void;
  /** Saves a scenario beside the others, and shows it. */
  add(scenario: Scenario): void;
  /** Changes the saved scenario, or else saves the result as a new one. */
  edit(scenario: Scenario, options?: { control?: string; notes?: Notes }): void;
  /** Deletes the saved scenario. */
  remove(): void;
  setNotes(notes: Notes): void;
}

type Playable = Pick<Lab, "setup" | "playing" | "missing" | "isEmpty">;
type Shown = LabState & Playable & Pick<Lab, "problem">;

function playable(link: LabLink): Playable {
  const playing = link.programs.flatMap((each) => findProgram(each) ?? []);
  const missing = link.programs.filter(({ name }) => !playing.some((each) => each.name === name));
  const setup = { scenario: link.scenario, seed: link.seed, programs: playing.map(programOf) };
  const isEmpty = rosterOf(setup).length === 0;
  return { playing, missing, isEmpty, setup: isEmpty ? setup : checkSetup(setup) };
}

/** The state, or as near to it as can be played. */
function shownOf({ link, saved }: LabState, problem?: string): Shown {
  const outcome = outcomeOf(() => playable(link));
  if (!(outcome instanceof InputError)) return { link, saved, problem, ...outcome };
  return shownOf({ link: { ...link, programs: [] }, saved }, outcome.message);
}

function labOf(shown: Shown): Lab {
  const { link, saved } = shown;
  const owner = { saved, scenario: link.scenario };
  const notes = savedNotes(owner);

  function go(changes: Partial<LabLink>, to: { saved?: number; control?: string }): void {
    const changed = { ...link, ...changes };
    playable(changed);
    // After Back, this is what makes the earlier version the saved one.
    keepState(shown);
    const programs = withDigests(changed.programs);
    goTo({ link: { ...changed, programs }, saved: to.saved }, to.control);
  }

  return {
    ...shown,
    notes,
    change: (changes, options) => go(changes, { saved, ...options }),
    open: (scenario, saved) => go({ scenario }, { saved }),
    add: (scenario) =>
      go({ scenario }, { saved: builtInName(scenario) ? undefined : nextNumber() }),
    edit(edited, { control, notes: changed = notes } = {}): void {
      const scenario = readScenario(edited);
      if (isSameData(scenario, link.scenario)) return saveNotes(owner, changed);
      const number = saved ?? nextNumber();
      go({ scenario }, { saved: number, control: control && `${number} ${control}` });
      if (saved === undefined) saveNotes(owner, NO_NOTES);
      saveNotes({ saved: number, scenario }, changed);
    },
    remove(): void {
      go({ scenario: SCENARIOS.classic, programs: [] }, {});
      saveNotes(owner, NO_NOTES);
      deleteScenario(saved!);
    },
    setNotes: (notes) => saveNotes(owner, notes),
  };
}

/** A hook: the lab that the address describes. An address with no fields returns to the last. */
export function useLab(fields: Fields): Lab {
  useMemo(migrate, []);
  const saved = useSavedId();
  const storageChanges = useStorageChanges();
  const last = useMemo(lastState, [fields]);
  const isBare = Object.keys(fields).length === 0;
  const lab = useMemo(() => {
    const state = isBare ? last : outcomeOf(() => stateOf(fields, saved));
    return labOf(state instanceof InputError ? shownOf(last, state.message) : shownOf(state));
  }, [fields, saved, storageChanges]);

  useLayoutEffect(() => {
    if (!isBare) return;
    keepState(last);
    navigate(linkOf(last.link), { replace: true, saved: last.saved });
  }, [fields]);
  const setup = useMemo(() => lab.setup, [JSON.stringify(lab.setup)]);
  return { ...lab, setup };
}
