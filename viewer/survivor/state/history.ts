// The lab's state lives in the browser's history, so Back undoes a change and Forward redoes it.
// A saved scenario is written only when the user acts: going Back through its edits on the way to
// another page leaves it as it last was.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { type Fields, formatLink, parseLink } from "../../../lib/link.ts";
import { isSameData } from "../../../lib/same_data.ts";
import { freshSeed } from "../../../lib/seed.ts";
import { formatLab, type LabLink, parseLab } from "../../../lib/survivor/link.ts";
import { type Scenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { navigate } from "../../shared/address.ts";
import { keep, recall } from "../../shared/storage.ts";
import { savedScenario, saveScenario } from "./saved_scenarios.ts";

/** One entry of the history. */
export interface LabState {
  readonly link: LabLink;
  /** The number of the saved scenario that the link shows. A built-in or linked one has none. */
  readonly saved: number | undefined;
}

const LAST_STATE = "survivor.last";

/** Edits of one control with less than this between them are undone together. */
const PAUSE_MS = 1500;

/** Each saved scenario as this tab last found or left it. */
const lastSeen = new Map<number, Scenario>();
let lastEdit: { control: string | undefined; time: number } | undefined;
addEventListener("popstate", () => lastEdit = undefined);

/** Forgets the number of a scenario that was deleted, or that another tab has changed since. */
function checked(state: LabState): LabState {
  const { link, saved } = state;
  if (saved === undefined) return state;
  const stored = savedScenario(saved);
  if (isSameData(stored, link.scenario)) lastSeen.set(saved, link.scenario);
  return stored && isSameData(stored, lastSeen.get(saved)) ? state : { link, saved: undefined };
}

/** Where the user last left the lab, or else its start. */
export function lastState(): LabState {
  const { link: text = "", saved } = JSON.parse(recall(LAST_STATE) ?? "{}");
  const link = outcomeOf(() => parseLab(parseLink(text).fields));
  if (text && !(link instanceof InputError)) return checked({ link, saved });
  const start = { seed: freshSeed(), game: 1, games: undefined, programs: [] };
  return { link: { ...start, scenario: SCENARIOS.classic }, saved: undefined };
}

/** The state that an entry of the history holds. A damaged link is refused. */
export function stateOf(fields: Fields, saved: number | undefined): LabState {
  return checked({ link: parseLab(fields), saved });
}

/** Makes this the state that the lab returns to, and its scenario the saved one. */
export function keepState({ link, saved }: LabState): void {
  keep(LAST_STATE, JSON.stringify({ link: formatLink(linkOf(link)), saved }));
  if (saved === undefined) return;
  saveScenario({ number: saved, scenario: link.scenario });
  lastSeen.set(saved, link.scenario);
}

/** The viewer's link for the lab's. */
export function linkOf(link: LabLink): { game: "survivor"; fields: Fields } {
  return { game: "survivor", fields: formatLab(link) };
}

/** Goes to a state, as a step that Back undoes. Quick edits by one `control` make one step. */
export function goTo(state: LabState, control?: string): void {
  const time = performance.now();
  const replace = control !== undefined && control === lastEdit?.control &&
    time - lastEdit.time < PAUSE_MS;
  lastEdit = { control, time };
  keepState(state);
  navigate(linkOf(state.link), { replace, saved: state.saved });
}
