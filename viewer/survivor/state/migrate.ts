// Release 0.1.0 knew a saved scenario by its content, and a draft by its species' name alone. This
// gives each its owner, once. Its scenarios and its code are stored as they still are.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { parseLink } from "../../../lib/link.ts";
import { isSameData } from "../../../lib/same_data.ts";
import { parseLab } from "../../../lib/survivor/link.ts";
import { formatScenario, type Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import { forget, recall } from "../../shared/storage.ts";
import { moveKind, moveText } from "../design/moves.ts";
import { keepState } from "./history.ts";
import type { Draft, Notes } from "./notes.ts";
import { withDigests } from "./programs.ts";
import { saveNotes } from "./saved_notes.ts";
import { savedScenarios } from "./saved_scenarios.ts";
import { keptNames, read, write } from "./storage.ts";

const LAST_LINK = "survivor.link";

function draftOf(key: string, over: string): Draft | undefined {
  const text = read("draft", key);
  return text === undefined ? undefined : { ...JSON.parse(text), over };
}

function speciesDrafts({ species }: Scenario): Notes["species"] {
  return species.map(({ name, move }) => ({
    name,
    nameDraft: draftOf(`name.${name}`, name),
    moveDraft: draftOf(`${moveKind(move)}.${name}`, moveText(move)),
  })).filter(({ nameDraft, moveDraft }) => nameDraft || moveDraft);
}

/** Brings what 0.1.0 stored up to date. */
export function migrate(): void {
  const text = recall(LAST_LINK);
  if (text === undefined) return;
  const link = outcomeOf(() => parseLab(parseLink(text).fields));
  if (link instanceof InputError) return;

  const { scenario } = link;
  const all = savedScenarios();
  const saved = all.findLast((each) => isSameData(each.scenario, scenario))?.number;
  const others = all.filter(({ number }) => number !== saved)
    .map(({ number, scenario }) => ({ saved: number, scenario, species: speciesDrafts(scenario) }))
    .filter(({ species }) => species.length > 0);
  const fileDraft = draftOf("scenario", formatScenario(scenario));
  const notes = { fileDraft, species: speciesDrafts(scenario) };

  // The old texts go first, to make room in storage that is nearly full.
  for (const key of keptNames("draft")) write("draft", key, undefined);
  forget(LAST_LINK);
  for (const { species, ...owner } of others) saveNotes(owner, { species });
  saveNotes({ saved, scenario }, notes);
  keepState({ link: { ...link, programs: withDigests(link.programs) }, saved });
}
